// A lesson as a study holds it: moments in order, each with a note and perhaps a question.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plyground/base/shared.h"
#include "plyground/study/game.h"
#include "plyground/study/link/sections.h"

namespace plyground::study {

/// Links hold these numbers.
enum class Question : std::uint8_t { kNone, kValue, kNextEvent, kBestMove };
inline constexpr std::array<std::string_view, 4> kQuestionNames{"none", "value", "next_event",
                                                                "best_move"};

/// How a question stands with the reader. Links hold these numbers.
enum class Progress : std::uint8_t { kUnanswered, kSolved, kShown };
inline constexpr std::array<std::string_view, 3> kProgressNames{"unanswered", "solved", "shown"};

constexpr bool is_asked_in(Game game, Question question) {
  if (question == Question::kValue) return game == Game::kInvisible;
  if (question == Question::kNextEvent) return game == Game::kSpeed;
  return question == Question::kNone || game != Game::kSpeed;
}

struct LessonMoment {
  static constexpr int kMaxTextBytes = 3'000;
  static constexpr int kMaxViewKib = 256;
  static constexpr int kMaxMisses = 99;

  /// A whole study of the lesson's game, packed. No later edit of the case can belie the note.
  Shared<Sections> view;
  std::string note;
  Question question = Question::kNone;
  int horizon = 1;          // in Territory, the own turns over which a move is judged
  std::string explanation;  // kept back until the question is answered
  Progress progress = Progress::kUnanswered;
  int misses = 0;  // wrong answers

  bool operator==(const LessonMoment&) const = default;
};

/// Without moments there is no lesson, and all else is at its default.
struct Lesson {
  static constexpr int kMaxMoments = 50;
  static constexpr int kMaxTitleBytes = 300;

  std::string title;
  std::vector<LessonMoment> moments;
  int current = 0;
  /// While the current moment's question is open, the cursor at which it is asked.
  std::optional<int> asked_at;

  int size() const { return static_cast<int>(moments.size()); }
  const LessonMoment& moment() const { return moments[current]; }
  LessonMoment& moment() { return moments[current]; }

  bool operator==(const Lesson&) const = default;
};

/// Whether a packed study is within LessonMoment::kMaxViewKib.
bool fits_a_moment(const Sections& view);

/// Puts the current moment at another place, where it stays the current one.
void move_moment(Lesson& lesson, int index);

/// Removes the current moment.
void remove_moment(Lesson& lesson);

/// Makes every question unanswered again.
void forget_answers(Lesson& lesson);

}  // namespace plyground::study
