#include <emscripten/bind.h>

#include "plyground/base/checksum.h"
#include "plyground/study/link/envelope.h"
#include "plyground/study/link/link.h"
#include "web/app/answer_lines.h"
#include "web/app/examples.h"
#include "web/app/programs.h"
#include "web/page/lesson_bindings.h"
#include "web/page/page.h"
#include "web/page/translations.h"

namespace plyground::web {
namespace {

using PageClass = emscripten::class_<Page>;
using Value = emscripten::val;

Value list_examples(Page& /*page*/) {
  Value list = Value::array();
  for (const Example& example : examples()) {
    Value item = Value::object();
    item.set("game", std::string(example.game));
    item.set("titleKind", example.title_kind);
    item.set("text", std::string(example.text));
    list.call<void>("push", item);
  }
  return list;
}

/// `paint` is `paintGlyph` of web/shell/system_glyphs.ts.
void set_glyph_painter(Page& page, const Value& paint) {
  page.canvas.screen.fonts.paint_glyph = [paint](char32_t character, float em, bool bold) {
    const Value glyph = paint(static_cast<int>(character), em, bold);
    const auto number = [&glyph](const char* key) { return glyph[key].as<float>(); };
    return PaintedGlyph{.advance = number("advance"),
                        .offset = {number("left"), number("top")},
                        .width = glyph["width"].as<int>(),
                        .height = glyph["height"].as<int>(),
                        .coloured = glyph["coloured"].as<bool>(),
                        .pixels = glyph["pixels"].as<std::string>()};
  };
}

void bind_values() {
  emscripten::enum_<Fonts::Face>("Face")
      .value("regular", Fonts::Face::kRegular)
      .value("bold", Fonts::Face::kBold)
      .value("icons", Fonts::Face::kIcons)
      .value("symbols", Fonts::Face::kSymbols)
      .value("japanese", Fonts::Face::kJapanese)
      .value("viewsJapanese", Fonts::Face::kViewsJapanese)
      .value("allJapanese", Fonts::Face::kAllJapanese);
  emscripten::enum_<Display::Parts>("Parts")
      .value("all", Display::Parts::kAll)
      .value("embed", Display::Parts::kEmbed)
      .value("picture", Display::Parts::kPicture);
  emscripten::value_object<TrackState>("TrackState")
      .field("position", &TrackState::position)
      .field("length", &TrackState::length)
      .field("unitsPerSecond", &TrackState::units_per_second)
      .field("label", &TrackState::label);
  emscripten::value_object<Display>("Display")
      .field("width", &Display::width)
      .field("height", &Display::height)
      .field("pixelRatio", &Display::pixel_ratio)
      .field("dark", &Display::dark)
      .field("japanese", &Display::japanese)
      .field("reducedMotion", &Display::reduced_motion)
      .field("covered", &Display::covered)
      .field("parts", &Display::parts);
  emscripten::value_object<FrameReport>("FrameReport")
      .field("animating", &FrameReport::animating)
      .field("glyphMissing", &FrameReport::glyph_missing)
      .field("cursor", &FrameReport::cursor)
      .field("controls", &FrameReport::controls)
      .field("shortcuts", &FrameReport::shortcuts)
      .field("explanation", &FrameReport::explanation)
      .field("prose", &FrameReport::prose)
      .field("news", &FrameReport::news);
}

void bind_editor(const PageClass& page) {
  emscripten::enum_<Origin>("Origin")
      .value("default", Origin::kDefault)
      .value("example", Origin::kExample)
      .value("paste", Origin::kPaste)
      .value("file", Origin::kFile)
      .value("script", Origin::kScript);
  emscripten::register_optional<std::string>();
  emscripten::value_object<StoredDocument>("StoredDocument")
      .field("link", &StoredDocument::link)
      .field("own", &StoredDocument::own)
      .field("source", &StoredDocument::source)
      .field("unread", &StoredDocument::unread)
      .field("unreadStartsDocument", &StoredDocument::unread_starts_document)
      .field("dealsNumber", &StoredDocument::deals_number);
  page.function("load", &Page::load)
      .function("loadFiles", &Page::load_files)
      .function("problems", &Page::problems)
      .function("unread", &Page::unread)
      .function(
          "canRead", +[](Page& p, std::string text) { return p.editor.can_read(std::move(text)); })
      .function(
          "type",
          +[](Page& p, std::string text, bool replaced_all, bool continues_run) {
            p.editor.type({std::move(text), replaced_all, continues_run});
          })
      .function(
          "erase", +[](Page& p) { p.editor.erase(); })
      .function(
          "discardUnread", +[](Page& p) { p.editor.discard_unread(); })
      .function(
          "text",
          +[](Page& p, std::size_t max_bytes) { return std::string(p.editor.text(max_bytes)); })
      .function(
          "inputText",
          +[](Page& p, std::size_t max_bytes) {
            return std::string(p.workspace.input_text(max_bytes));
          })
      .function(
          "isOwn", +[](Page& p) { return p.workspace.present()->own; })
      .function(
          "store", +[](Page& p) { return p.editor.store(); })
      .function(
          "takeLeftBehind",
          +[](Page& p) {
            const std::optional<study::Study> left = p.workspace.take_left_behind();
            return left ? write_link(with_code(*left, {}), "") : "";
          })
      .function("restore", &Page::restore)
      .function(
          "textLimitMib", +[](Page&) { return kTextLimitMib; })
      .function(
          "mostCardsExplored", +[](Page&) { return invisible::kMaxCardsExplored; })
      .function("examples", &list_examples);
}

/// What web/background needs, at either end.
void bind_background(const PageClass& page) {
  emscripten::value_object<Adoption>("Adoption")
      .field("joins", &Adoption::joins)
      .field("bringsOutput", &Adoption::brings_output)
      .field("keepsCode", &Adoption::keeps_code);
  page.function("adopt", &Page::adopt)
      .function(
          "setDealsApart", +[](Page& p, int number) { return p.editor.set_deals_apart(number); })
      .function(
          "takeDeals", +[](Page& p, int number,
                           const std::string& piece) { return p.editor.take_deals(number, piece); })
      .function(
          "beginSolving", +[](Page& p, const std::string& text) { return p.solving.begin(text); })
      .function(
          "solveMore", +[](Page& p) { return p.solving.advance(); })
      .function(
          "dealsNumber", +[](Page& p) { return p.editor.deals_number(); })
      .function(
          "listNumber",
          +[](Page& p) {
            return p.list_numbers.of(std::get<study::SpeedStudy>(*p.workspace.study()));
          })
      .function(
          "fields", +[](Page& p) { return std::string(p.editor.importer().fields()); })
      .function(
          "setFields",
          +[](Page& p, std::string text) { p.editor.importer().remember(std::move(text)); })
      .function(
          "setJapanese",
          +[](Page& p, bool japanese) { p.canvas.screen.display.japanese = japanese; })
      .function(
          "isLink", +[](Page&, const std::string& text) { return study::looks_like_link(text); })
      .function(
          "beginsCase",
          +[](Page&, const std::string& text) {
            return study::looks_like_link(text) || study::detect_game(text);
          })
      .function(
          "wouldTakePaste",
          +[](Page& p, const std::string& text) { return p.workspace.would_take_paste(text); })
      .function(
          "takeOutput",
          +[](Page& p, const std::string& text) {
            return p.fault_of(p.workspace.take_output(text));
          })
      .function(
          "hasSampleOutput", +[](Page& p) {
            const auto* speed = std::get_if<study::SpeedStudy>(p.workspace.study());
            return speed != nullptr && !speed->sample_output->empty();
          });
}

void bind_code(const PageClass& page) {
  page.function("code", &Page::code)
      .function("typeCode", &Page::type_code)
      .function("openCode", &Page::open_code)
      .function("openFailure", &Page::open_failure)
      .function("readSource", &Page::read_source)
      .function("inferGame", &Page::infer_game)
      .function(
          "withdrawCode", +[](Page& p) { withdraw_code(p.workspace); })
      .function(
          "codeEdits", +[](Page& p) { return p.workspace.code_edits(); })
      .function("codeLimitBytes", +[](Page&) { return study::Code::kMaxBytes; });
}

void bind_study(const PageClass& page) {
  page.function("game", &Page::game)
      .function("state", &Page::state)
      .function(
          "countAnswerLines", +[](Page& p) { return count_answer_lines(*p.workspace.study()); })
      .function(
          "answerLines",
          +[](Page& p, int first, int count) {
            return answer_lines(*p.workspace.study(), first, count);
          })
      .function("notes", &Page::notes)
      .function("inputSummary", &Page::input_summary)
      .function("summary", &Page::summary)
      .function(
          "document",
          +[](Page& p) { return p.workspace.present() ? p.workspace.present()->document : 0; })
      .function(
          "revision", +[](Page& p) { return p.workspace.revision(); })
      .function(
          "edits", +[](Page& p) { return p.workspace.edits(); })
      .function(
          "views", +[](Page& p) { return p.workspace.views(); })
      .function(
          "canUndo", +[](Page& p) { return p.workspace.can_undo(); })
      .function(
          "canRedo", +[](Page& p) { return p.workspace.can_redo(); })
      .function(
          "undo", +[](Page& p) { p.workspace.undo(); })
      .function(
          "redo", +[](Page& p) { p.workspace.redo(); })
      .function("say", &Page::say);
}

void bind_sharing(const PageClass& page) {
  page.function("link", &Page::link)
      .function(
          "crc32", +[](Page&, const std::string& bytes) { return crc32(bytes); })
      .function("linkAdvice", &Page::link_advice)
      .function(
          "fitsInBrowser",
          +[](Page&, std::size_t characters) {
            return characters <= study::kBrowserLinkCharacters;
          })
      .function(
          "needsField",
          +[](Page& p) { return p.workspace.study() && lacks_field(*p.workspace.study()); })
      .function(
          "hasSeveralCases",
          +[](Page& p) { return p.workspace.study() && current_case_alone(*p.workspace.study()); });
}

void bind_canvas(const PageClass& page) {
  page.function(
          "startCanvas", +[](Page& p) { return p.canvas.start(); })
      .function(
          "restoreCanvas", +[](Page& p) { p.canvas.restore(); })
      .function(
          "setDisplay", +[](Page& p, Display display) { p.canvas.screen.display = display; })
      .function(
          "setFont", +[](Page& p, Fonts::Face face,
                         std::string file) { p.canvas.screen.fonts.set(face, std::move(file)); })
      .function(
          "frame",
          +[](Page& p, float seconds) {
            return p.canvas.frame(p.recorded ? *p.recorded : p.workspace, seconds);
          })
      .function(
          "beginRecording",
          +[](Page& p) {
            p.canvas.screen.host.allow_only_jobs(true);
            p.recorded.emplace().commit(*p.workspace.present());
          })
      .function(
          "endRecording",
          +[](Page& p) {
            p.recorded.reset();
            p.canvas.screen.host.allow_only_jobs(false);
          })
      .function(
          "track", +[](Page& p) { return p.canvas.screen.output().track; })
      .function(
          "playRange", +[](Page& p, int from,
                           int to) { p.canvas.screen.send({.play_from = from, .play_to = to}); })
      .function("setGlyphPainter", &set_glyph_painter)
      .function(
          "pictureRect", +[](Page& p) { return p.canvas.picture_rect(); })
      .function(
          "startProbing", +[](Page& p) { p.canvas.screen.probing = true; })
      .function("probe", +[](Page& p) { return p.canvas.probe(); });
}

void bind_input(const PageClass& page) {
  page.function(
          "movePointer", +[](Page& p, float x, float y,
                             bool touch) { p.canvas.screen.move_pointer({x, y}, touch); })
      .function(
          "leave", +[](Page& p) { p.canvas.screen.leave(); })
      .function(
          "press", +[](Page& p, bool down) { p.canvas.screen.press(down); })
      .function(
          "cancelPress", +[](Page& p) { p.canvas.screen.cancel_press(); })
      .function(
          "wheel", +[](Page& p, float x, float y) { p.canvas.screen.send({.wheel = {x, y}}); })
      .function(
          "pinch", +[](Page& p, float factor, float x,
                       float y) { p.canvas.screen.send({.pinch = factor, .pinch_pan = {x, y}}); })
      .function(
          "sendKey",
          +[](Page& p, std::string key, std::string control) {
            p.canvas.screen.send({std::move(key), std::move(control)});
          })
      .function(
          "showFocus",
          +[](Page& p, std::string control) { p.canvas.screen.show_focus(std::move(control)); })
      .function(
          "deliver",
          +[](Page& p, std::string topic, int id, std::string name, std::string body) {
            p.canvas.screen.host.deliver({std::move(topic), id, std::move(name), std::move(body)});
          })
      .function("takeMessages", &Page::take_messages);
}

}  // namespace

EMSCRIPTEN_BINDINGS(page) {
  bind_values();
  emscripten::function("addTranslation", &add_translation);
  const PageClass page("Page");
  page.constructor<>();
  bind_editor(page);
  bind_background(page);
  bind_code(page);
  bind_study(page);
  bind_lessons(page);
  bind_sharing(page);
  bind_canvas(page);
  bind_input(page);
}

}  // namespace plyground::web
