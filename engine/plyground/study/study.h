// A study is everything that a link holds, as one value: a case of one of the games, with its
// cursor, selection and variations.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "plyground/study/game.h"
#include "plyground/study/invisible/invisible_study.h"
#include "plyground/study/lesson/lesson.h"
#include "plyground/study/speed/speed_study.h"
#include "plyground/study/territory/territory_study.h"

namespace plyground::study {

/// One game's study, in the order of `Game`, and the lesson that goes with it. The lesson is kept
/// out of the games' studies, so that nothing that a view does to one can lose it.
struct Study : std::variant<SpeedStudy, InvisibleStudy, TerritoryStudy> {
  using variant::variant;

  Shared<Lesson> lesson;

  bool operator==(const Study&) const = default;
};

inline Game game_of(const Study& study) { return static_cast<Game>(study.index()); }

/// Reads a case of whichever game the text looks like, or a link. `field_csv` is for a Territory
/// record that lacks its field.
Result<Study> read_study(std::string_view text, std::string_view field_csv = {});

/// The decks of a case or a link of Invisible, without solving them.
std::optional<invisible::Decks> decks_in(std::string_view text);

/// The person's program: a solution or, in Territory, a bot.
const SharedCode& code_of(const Study& study);

/// The same study with other code, or none. O(1).
Study with_code(Study study, SharedCode code);

/// Gives a study just read from edited text all of `before` that the edit did not touch: settings,
/// selection, games, variations, notes, code and lesson. A study of another game gives nothing.
void carry_over(const Study& before, Study& edited);

/// How many things a person has made in the study besides its input: games, variations, notes,
/// code, a lesson's moments.
int count_work(const Study& study);

/// The case as a file that the commands read.
std::string input_text(const Study& study);

/// Whether two studies have the same input text. O(1) for deals or decks that they share.
bool same_input(const Study& a, const Study& b);

/// The judge's output without its last line feed or, for Territory, both totals at the cursor.
std::string answer(const Study& study);

/// Remarks on the input that did not stop it from loading.
std::vector<Message> notes(const Study& study);

/// Whether a link must wait for a Territory record's field.
bool lacks_field(const Study& study);

/// Gives its field to a Territory record. Fails for another game, or if the field does not fit.
Result<void> supply_field(Study& study, std::string_view field_csv);

/// The deal or match in view without the others, if there are others. It keeps the lesson.
std::optional<Study> current_case_alone(const Study& study);

/// The whole study as plain data, with `game` and `answer`.
Json describe(const Study& study);

}  // namespace plyground::study
