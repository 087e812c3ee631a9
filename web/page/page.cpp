#include "web/page/page.h"

#include "plyground/base/checksum.h"
#include "plyground/study/link/envelope.h"
#include "plyground/study/link/link.h"
#include "plyground/text/json.h"
#include "web/app/answer_start.h"

namespace plyground::web {

Page::Value Page::load(std::string name, std::string text, const std::string& field_csv,
                       bool typing) {
  const bool is_link = study::looks_like_link(text);
  const Result<bool> loaded =
      importer_.open({std::move(name), std::move(text)}, field_csv,
                     typing ? Workspace::Change::kTyping : Workspace::Change::kEdit);
  loaded_verbatim_ = loaded.value_or(false);
  if (loaded) return Value::undefined();
  Value refusal = Value::object();
  refusal.set("message", catalogue().describe(loaded.error()));
  refusal.set("line", loaded.error().where.line);
  refusal.set("column", loaded.error().where.column);
  refusal.set("isLink", is_link);
  return refusal;
}

std::string Page::load_files(const Value& files) {
  std::vector<study::NamedText> texts;
  for (const Value& file : files) {
    texts.push_back({file["name"].as<std::string>(), file["text"].as<std::string>()});
  }
  std::vector<Message> problems;
  for (const Importer::Problem& problem : importer_.open_together(std::move(texts))) {
    problems.emplace_back("file:located", problem.name, catalogue().describe(problem.error));
  }
  return lines_of(problems);
}

std::string Page::game() const {
  return workspace.study() ? std::string(name_of(game_of(*workspace.study()))) : "";
}

std::string Page::state() const {
  if (workspace.study() == nullptr) return R"({"game":null,"answer":null})";
  return write_json(describe(*workspace.study()));
}

std::string Page::answer(std::size_t max_bytes) const {
  return workspace.study() ? answer_start(*workspace.study(), max_bytes) : "";
}

std::string Page::notes() const {
  return workspace.study() ? lines_of(study::notes(*workspace.study())) : "";
}

const std::string& Page::input() {
  if (workspace.study() && std::exchange(input_edits_, workspace.edits()) != workspace.edits()) {
    input_ = study::input_text(*workspace.study());
  }
  return input_;
}

std::string Page::input_text(std::size_t max_bytes) { return input().substr(0, max_bytes); }

unsigned Page::input_digest() { return crc32(input()); }

std::string Page::link(const std::string& address, bool current_alone) const {
  const study::Study* whole = workspace.study();
  if (whole == nullptr) return "";
  return write_link(current_alone ? current_case_alone(*whole).value_or(*whole) : *whole, address);
}

std::string Page::link_advice(std::size_t characters) const {
  const std::optional<Message> advice = study::link_advice(characters);
  return advice ? catalogue()(*advice) : "";
}

std::string Page::say(const std::string& kind, const Value& values) const {
  Message message(kind.c_str());
  for (const Value& value : values) {
    message.arguments.push_back(value.isNumber() ? Argument(value.as<int>())
                                                 : Argument(value.as<std::string>()));
  }
  return catalogue()(message);
}

Page::Value Page::take_letters() {
  Value letters = Value::array();
  for (const Letter& letter : canvas.screen.host.take_outbox()) {
    const Value body(emscripten::typed_memory_view(
        letter.body.size(), reinterpret_cast<const std::uint8_t*>(letter.body.data())));
    Value copy = Value::object();
    copy.set("topic", letter.topic);
    copy.set("id", letter.id);
    copy.set("name", letter.name);
    copy.set("body", body.call<Value>("slice"));
    letters.call<void>("push", copy);
  }
  return letters;
}

const Catalogue& Page::catalogue() const {
  return Catalogue::of(canvas.screen.display.japanese ? Language::kJapanese : Language::kEnglish);
}

std::string Page::lines_of(const std::vector<Message>& messages) const {
  std::string lines;
  for (const Message& message : messages) lines += catalogue()(message) + '\n';
  return lines;
}

}  // namespace plyground::web
