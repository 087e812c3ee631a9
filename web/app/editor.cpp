#include "web/app/editor.h"

#include <utility>

#include "plyground/study/invisible/solutions.h"
#include "plyground/study/link/envelope.h"
#include "plyground/study/link/link.h"
#include "web/app/input_start.h"

namespace plyground::web {
namespace {

using Change = Workspace::Change;

/// The box cannot edit more than this, and undo would keep every long paste in memory.
constexpr std::size_t kMostSourceBytes = 1 << 20;

bool is_blank(std::string_view text) {
  return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

std::optional<SourceText> source_of(const study::Study& study, std::optional<std::string> text) {
  if (!text || text->size() > kMostSourceBytes) return std::nullopt;
  return SourceText{*std::move(text), study};
}

}  // namespace

Editor::Run::Run(study::Study study) : start(std::move(study)) {
  if (const auto* game = std::get_if<study::InvisibleStudy>(&start))
    solution = study::solution_of(*game->decks());
}

Result<void> Editor::open(study::NamedText file, std::string_view field_csv, Origin origin) {
  const Snapshot* present = workspace_.present();
  const bool adds = origin == Origin::kFile && present != nullptr && present->own;
  const bool is_example = origin == Origin::kExample || origin == Origin::kDefault;
  const study::Study* on_screen = is_example ? nullptr : workspace_.study();
  Result<Importer::Import> import = importer_.open(file, field_csv, on_screen, adds);
  if (import) {
    if (is_example ? origin == Origin::kExample : import->is_input) keep_code(import->study);
    accept(*std::move(import), std::move(file.text), !is_example);
    return {};
  }
  if (present == nullptr || study::looks_like_link(file.text)) {
    return std::unexpected(import.error());
  }
  if (origin != Origin::kScript && workspace_.offer_paste(file.text)) return {};

  Snapshot next = *present;
  next.unread = std::optional(UnreadText{std::move(file.text), import.error(), true});
  if (*present->unread && !is_blank((*present->unread)->text)) {
    workspace_.fork(std::move(next));
  } else {
    workspace_.commit(std::move(next));
  }
  return std::unexpected(import.error());
}

std::vector<Importer::Problem> Editor::open_together(std::vector<study::NamedText> files) {
  const bool adds = workspace_.present() != nullptr && workspace_.present()->own;
  std::vector<Importer::Problem> problems;
  std::optional<Importer::Import> import =
      importer_.open_together(std::move(files), workspace_.study(), adds, problems);
  if (!import) return problems;
  if (!*code_of(import->study)) keep_code(import->study);
  accept(*std::move(import), {}, true);
  return problems;
}

void Editor::type(Keystroke keystroke) {
  const Snapshot* present = workspace_.present();
  if (present == nullptr) return;
  const bool in_run = run_ && run_->revision == workspace_.revision();
  if (!in_run) run_.emplace(present->study);
  const Change change = in_run && keystroke.continues_run ? Change::kFollowUp : Change::kEdit;
  const bool blank = is_blank(keystroke.text);
  const bool another_case =
      keystroke.replaced_all || blank || (*present->unread && (*present->unread)->starts_document);

  Result<Importer::Import> import = importer_.read({"", keystroke.text});
  if (!import) {
    const std::optional<Error> error = blank ? std::nullopt : std::optional(import.error());
    hold({std::move(keystroke.text), error, another_case}, change);
  } else if (another_case || !import->is_input || import->study.index() != run_->start.index()) {
    if (import->is_input) keep_code(import->study);
    run_.emplace(import->study);
    start(std::move(import->study), true,
          import->is_input ? std::optional(std::move(keystroke.text)) : std::nullopt, change);
  } else {
    edit(std::move(import->study), std::move(keystroke.text), change);
  }
  run_->revision = workspace_.revision();
}

void Editor::erase() {
  if (workspace_.present() != nullptr) hold({.starts_document = true}, Change::kEdit);
}

void Editor::discard_unread() {
  if (workspace_.present() == nullptr) return;
  Snapshot next = *workspace_.present();
  next.unread = {};
  workspace_.commit(std::move(next));
}

std::string_view Editor::text(std::size_t most_bytes) {
  const Snapshot* present = workspace_.present();
  const std::string* own_words =
      present != nullptr && *present->unread ? &(*present->unread)->text : source();
  return own_words != nullptr ? std::string_view(*own_words).substr(0, most_bytes)
                              : workspace_.input_text(most_bytes);
}

StoredDocument Editor::store() {
  const Snapshot& present = *workspace_.present();
  StoredDocument document{
      .own = present.own, .code = *code_of(present.study), .deals_number = deals_number()};
  const study::Study bare = with_code(present.study, {});
  document.link = document.deals_number != 0 ? write_link_without(bare, present.long_deals->apart)
                                             : write_link(bare, "");
  if (const std::string* text = source()) document.source = *text;
  if (const std::optional<UnreadText>& unread = *present.unread) {
    document.unread = unread->text;
    document.unread_starts_document = unread->starts_document;
  }
  return document;
}

Result<void> Editor::restore(const StoredDocument& document) {
  PLY_TRY(Snapshot stored, read(document));
  carries_lesson = false;  // stored work comes back as it was
  start(std::move(stored.study), document.own, document.source);
  note_deals(std::move(stored.long_deals));
  if (document.unread) {
    const Result<Importer::Import> import = importer_.read({"", *document.unread});
    const bool faulty = !import && !is_blank(*document.unread);
    hold({*document.unread, faulty ? std::optional(import.error()) : std::nullopt,
          document.unread_starts_document},
         Change::kFollowUp);
  }
  return {};
}

Result<void> Editor::adopt(const StoredDocument& document, Adoption how) {
  PLY_TRY(Snapshot opened, read(document));
  if (how.keeps_code) keep_code(opened.study);
  if (how.brings_output && opened.long_deals) {
    // The deals are those on screen, and one list compares with itself at once.
    std::get<study::SpeedStudy>(opened.study).originals = opened.long_deals->apart.originals =
        std::get<study::SpeedStudy>(*workspace_.study()).originals;
  }
  accept({std::move(opened.study), document.source.has_value(), how.joins},
         document.source.value_or(""), document.own);
  note_deals(std::move(opened.long_deals));
  if (how.brings_output) workspace_.follow_output();
  return {};
}

std::string Editor::set_deals_apart(int number) {
  const auto* speed = std::get_if<study::SpeedStudy>(workspace_.study());
  if (speed == nullptr) return "";
  study::DealsApart apart{speed->originals};
  if (speed->printout) apart.printout = speed->printout->base();
  note_deals(LongDeals{apart, number});
  return write_deal_text(apart);
}

std::size_t Editor::take_deals(int number, std::string_view piece) {
  if (number >= std::ssize(arriving_deals_)) arriving_deals_.resize(number + 1);
  const std::size_t taken = arriving_deals_[number].read(piece);
  if (taken == 0) arriving_deals_[number] = {};  // so that part of a list never passes for all
  return taken;
}

int Editor::deals_number() const {
  const Snapshot* present = workspace_.present();
  const bool are_apart =
      present != nullptr && present->long_deals && present->long_deals->belong_to(present->study);
  return are_apart ? present->long_deals->number : 0;
}

Result<Snapshot> Editor::read(const StoredDocument& document) {
  Snapshot stored;
  if (const int number = document.deals_number; number == 0) {
    PLY_TRY(stored.study, study::read_link(document.link));
  } else if (number < std::ssize(arriving_deals_)) {
    stored.long_deals = {std::exchange(arriving_deals_[number], {}).finish(), number};
    PLY_TRY(stored.study, read_link_with(document.link, stored.long_deals->apart));
  } else {
    return fail("link:damaged");
  }
  if (document.code) stored.study = with_code(std::move(stored.study), document.code);
  return stored;
}

void Editor::note_deals(std::optional<LongDeals> deals) {
  if (!deals) return;
  Snapshot next = *workspace_.present();
  next.long_deals = std::move(deals);
  workspace_.commit(std::move(next), Change::kFollowUp);
}

void Editor::start(study::Study study, bool own, std::optional<std::string> source, Change change) {
  const study::Study* on_screen = workspace_.study();
  if (carries_lesson && on_screen != nullptr && game_of(*on_screen) == game_of(study) &&
      study.lesson->size() == 0) {
    study.lesson = on_screen->lesson;
  }
  Snapshot first{workspace_.new_document(), own, std::move(study)};
  first.source = source_of(first.study, std::move(source));
  workspace_.commit(std::move(first), change);
}

void Editor::accept(Importer::Import import, std::string text, bool own) {
  if (!import.extends) {
    start(std::move(import.study), own,
          import.is_input ? std::optional(std::move(text)) : std::nullopt);
    return;
  }
  Snapshot next = *workspace_.present();
  next.own = true;
  import.study.lesson = next.study.lesson;
  next.study = std::move(import.study);
  workspace_.commit(std::move(next));
}

void Editor::keep_code(study::Study& next) const {
  const study::Study* on_screen = workspace_.study();
  if (on_screen == nullptr || game_of(*on_screen) != game_of(next)) return;
  next = with_code(std::move(next), code_of(*on_screen));
}

void Editor::edit(study::Study edited, std::string text, Change change) {
  carry_over(run_->start, edited);
  Snapshot next{workspace_.present()->document, true, std::move(edited)};
  next.source = source_of(next.study, std::move(text));
  // Games and variations may no longer fit the input.
  if (count_work(next.study) < count_work(run_->start) && !std::exchange(run_->forked, true)) {
    workspace_.fork(std::move(next), change);
  } else {
    workspace_.commit(std::move(next), change);
  }
}

void Editor::hold(UnreadText unread, Change change) {
  Snapshot next = *workspace_.present();
  next.unread = std::optional(std::move(unread));
  workspace_.commit(std::move(next), change);
}

const std::string* Editor::source() const {
  const Snapshot* present = workspace_.present();
  if (present == nullptr || !*present->source) return nullptr;
  const SourceText& source = **present->source;
  return same_input(source.study, present->study) ? &source.text : nullptr;
}

}  // namespace plyground::web
