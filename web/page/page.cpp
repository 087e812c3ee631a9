#include "web/page/page.h"

#include "plyground/study/code/detect.h"
#include "plyground/study/link/envelope.h"
#include "plyground/study/link/link.h"
#include "plyground/study/territory/match_summary.h"
#include "plyground/text/json.h"
#include "web/app/programs.h"

namespace plyground::web {
namespace {

study::Code code_from(const Page::Value& code) {
  return {study::code_language_named(code["language"].as<std::string>()),
          code["text"].as<std::string>()};
}

std::optional<study::Code> stored_code_from(const Page::Value& value) {
  if (value.isUndefined()) return std::nullopt;
  study::Code code = code_from(value);
  for (const Page::Value& input : value["earlierFailures"]) {
    code.earlier_failures.push_back(input.as<std::string>());
  }
  return code;
}

Page::Value code_value(study::CodeLanguage language, const std::string& text) {
  Page::Value value = Page::Value::object();
  value.set("language", std::string(name_of(language)));
  value.set("text", text);
  return value;
}

}  // namespace

Page::Value Page::load(std::string name, std::string text, const std::string& field_csv,
                       Origin origin) {
  const bool is_link = study::looks_like_link(text);
  const Result<void> opened = editor.open({std::move(name), std::move(text)}, field_csv, origin);
  if (opened) return Value::undefined();
  problems_ = {{"", opened.error()}};
  Value refusal = to_value(opened.error());
  refusal.set("isLink", is_link);
  return refusal;
}

void Page::load_files(const Value& files) {
  std::vector<study::NamedText> texts;
  for (const Value& file : files) {
    texts.push_back({file["name"].as<std::string>(), file["text"].as<std::string>()});
  }
  problems_ = editor.open_together(std::move(texts));
}

std::string Page::problems() const {
  std::string lines;
  for (const auto& [name, error] : problems_) {
    const std::string cause = catalogue().describe(error);
    if (!lines.empty()) lines += '\n';
    lines += name.empty() ? cause : catalogue()({"file:located", name, cause});
  }
  return lines;
}

Page::Value Page::unread() const {
  if (workspace.present() == nullptr || !*workspace.present()->unread) return Value::undefined();
  const std::optional<Error>& error = (*workspace.present()->unread)->error;
  Value unread = Value::object();
  if (error) unread.set("error", to_value(*error));
  return unread;
}

Page::Value Page::code() const {
  if (workspace.study() == nullptr || !*code_of(*workspace.study())) return Value::undefined();
  const study::Code& held = **code_of(*workspace.study());
  Value failures = Value::array();
  for (const std::string& input : held.earlier_failures) failures.call<void>("push", Value(input));
  Value value = code_value(held.language, held.text);
  value.set("earlierFailures", failures);
  return value;
}

Page::Value Page::type_code(const Value& code, bool continues_run) {
  std::optional<study::Code> typed;
  if (!code.isUndefined() && workspace.study() != nullptr) {
    typed = code_from(code);
    if (const auto checked = study::check_code_text(typed->text); !checked)
      return fault_of(checked);
    if (const auto& old = *code_of(*workspace.study()))
      typed->earlier_failures = old->earlier_failures;
  }
  workspace.type_code(std::move(typed), continues_run);
  return Value::undefined();
}

Page::Value Page::open_code(const Value& code, const std::string& game, bool follows_up) {
  const auto index = std::ranges::find(study::kGameNames, game) - study::kGameNames.begin();
  return fault_of(
      web::open_code(workspace, code_from(code), static_cast<study::Game>(index),
                     follows_up ? Workspace::Change::kFollowUp : Workspace::Change::kEdit));
}

Page::Value Page::open_failure(const std::string& link) {
  return fault_of(web::open_failure(workspace, link));
}

Page::Value Page::read_source(const std::string& text, const std::string& file_name) const {
  const std::optional<study::CodeLanguage> language = study::detect_language(text, file_name);
  if (!language) return Value::undefined();
  const bool may_be_case = study::looks_like_link(text) || study::detect_game(text);
  if (may_be_case && editor.can_read(text)) return Value::undefined();
  const std::string source = study::tidy_source(text);
  return study::check_code_text(source) ? code_value(*language, source) : Value::undefined();
}

Page::Value Page::infer_game(const std::string& source) const {
  const std::optional<study::InferredGame> inferred = study::infer_game(source);
  if (!inferred) return Value::undefined();
  Value value = Value::object();
  value.set("game", std::string(name_of(inferred->game)));
  value.set("evidence", catalogue()(inferred->evidence));
  return value;
}

bool Page::restore(StoredDocument document, const Value& code) {
  document.code = stored_code_from(code);
  return editor.restore(document).has_value();
}

bool Page::adopt(StoredDocument document, const Value& code, Adoption how) {
  document.code = stored_code_from(code);
  return editor.adopt(document, how).has_value();
}

std::string Page::game() const {
  return workspace.study() ? std::string(name_of(game_of(*workspace.study()))) : "";
}

std::string Page::state() const {
  if (workspace.study() == nullptr) return R"({"game":null,"answer":null})";
  return write_json(describe(*workspace.study()));
}

std::string Page::notes() const {
  const study::Study* shown = workspace.study();
  if (shown == nullptr) return "";
  // A note may compare the answer with a sample's output.
  return hides_answer(*shown) ? catalogue()("lesson:answer_hidden")
                              : lines_of(study::notes(*shown));
}

std::string Page::input_summary() const {
  const auto* matches = std::get_if<study::TerritoryStudy>(workspace.study());
  return matches == nullptr ? "" : lines_of(study::match_summary(matches->analysis()));
}

std::string Page::link(const std::string& address, bool current_alone, bool with_its_code) const {
  const study::Study* whole = workspace.study();
  if (whole == nullptr) return "";
  const study::Study shared = current_alone ? current_case_alone(*whole).value_or(*whole) : *whole;
  return write_link(with_its_code ? shared : with_code(shared, {}), address);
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

Page::Value Page::take_messages() {
  Value messages = Value::array();
  for (const HostMessage& message : canvas.screen.host.take_outbox()) {
    const Value body(emscripten::typed_memory_view(
        message.body.size(), reinterpret_cast<const std::uint8_t*>(message.body.data())));
    Value copy = Value::object();
    copy.set("topic", message.topic);
    copy.set("id", message.id);
    copy.set("name", message.name);
    copy.set("body", body.call<Value>("slice"));
    messages.call<void>("push", copy);
  }
  return messages;
}

const Catalogue& Page::catalogue() const {
  return Catalogue::of(canvas.screen.display.japanese ? Language::kJapanese : Language::kEnglish);
}

Page::Value Page::to_value(const Error& error) const {
  Value value = Value::object();
  value.set("message", catalogue().describe(error));
  value.set("line", error.where.line);
  value.set("column", error.where.column);
  return value;
}

Page::Value Page::fault_of(const Result<void>& result) const {
  return result ? Value::undefined() : to_value(result.error());
}

std::string Page::lines_of(const std::vector<Message>& messages) const {
  std::string lines;
  for (const Message& message : messages) lines += catalogue()(message) + '\n';
  return lines;
}

}  // namespace plyground::web
