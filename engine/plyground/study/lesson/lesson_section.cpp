#include "plyground/study/lesson/lesson_section.h"

#include <algorithm>
#include <limits>

#include "plyground/study/link/deflate.h"
#include "plyground/territory/plans/plan.h"
#include "plyground/text/json.h"
#include "plyground/text/utf8.h"

namespace plyground::study {
namespace {

constexpr int kLargestNumber = std::numeric_limits<int>::max();
constexpr int kLastTag = std::numeric_limits<Tag>::max();

void write_byte_string(BitWriter& out, std::string_view bytes) {
  out.number(std::ssize(bytes));
  for (const unsigned char byte : bytes) out.bits(byte, 8);
}

std::string read_byte_string(BitReader& in) {
  std::string bytes(in.count(kLargestNumber), '\0');
  for (char& byte : bytes) byte = static_cast<char>(in.bits(8));
  return bytes;
}

std::string_view contents_of(const Sections& sections, Tag tag) {
  const auto section = sections.find(tag);
  return section == sections.end() ? std::string_view() : section->second;
}

/// Moments of one case differ only near the ends of their sections, where the cursors are.
void write_moment_view(BitWriter& out, const Sections& view, const Sections& earlier) {
  out.number(std::ssize(view));
  for (const auto& [tag, contents] : view) {
    const auto same = std::ranges::mismatch(contents, contents_of(earlier, tag)).in1;
    out.bits(tag, 8);
    out.number(same - contents.begin());
    write_byte_string(out, {same, contents.end()});
  }
}

Sections read_moment_view(BitReader& in, const Sections& earlier) {
  Sections view;
  int last = 0;
  for (int left = in.count(kLastTag); left > 0; --left) {
    const auto tag = static_cast<Tag>(in.bits(8));
    if (!in.require(tag > last)) break;
    const std::string_view model = contents_of(earlier, tag);
    view[tag] = model.substr(0, in.number(std::ssize(model)));
    view[tag] += read_byte_string(in);
    last = tag;
  }
  if (!in.require(fits_a_moment(view))) view.clear();
  return view;
}

/// Calls `visit` on each of a lesson's texts, in the order of the link.
template <typename AnyLesson, typename Visit>
void for_each_text(AnyLesson& lesson, Visit visit) {
  visit(lesson.title, Lesson::kMaxTitleBytes);
  for (auto& moment : lesson.moments) {
    visit(moment.note, LessonMoment::kMaxTextBytes);
    visit(moment.explanation, LessonMoment::kMaxTextBytes);
  }
}

void read_lesson_texts(BitReader& in, Lesson& lesson) {
  std::size_t total = 0;
  for_each_text(lesson, [&](std::string& text, int limit) {
    text.resize(in.number(limit));
    total += text.size();
  });
  const std::optional<std::string> texts = inflate(read_byte_string(in), total);
  if (!in.require(texts.has_value())) return;
  std::size_t start = 0;
  for_each_text(lesson, [&](std::string& text, int /*limit*/) {
    start += texts->copy(text.data(), text.size(), start);
    in.require(is_utf8(text));
  });
}

}  // namespace

std::string pack_lesson(const Lesson& lesson, const Sections& on_screen) {
  BitWriter out;
  out.number(lesson.size() - 1);
  out.below(lesson.current, lesson.size());
  out.flag(lesson.asked_at.has_value());
  if (lesson.asked_at) out.number(*lesson.asked_at);
  for (const Sections* earlier = &on_screen; const LessonMoment& moment : lesson.moments) {
    write_moment_view(out, *moment.view, *earlier);
    earlier = &*moment.view;
    out.number(static_cast<int>(moment.question));
    out.number(moment.horizon - 1);
    out.number(static_cast<int>(moment.progress));
    out.number(moment.misses);
  }
  std::string texts;
  for_each_text(lesson, [&](const std::string& text, int /*limit*/) {
    out.number(std::ssize(text));
    texts += text;
  });
  write_byte_string(out, deflate(texts));
  return out.bytes();
}

Result<Lesson> unpack_lesson(std::string_view section, Game game, const Sections& on_screen) {
  BitReader in(section);
  Lesson lesson;
  lesson.moments.resize(1 + in.number(Lesson::kMaxMoments - 1));
  lesson.current = in.below(lesson.size());
  if (in.flag()) lesson.asked_at = static_cast<int>(in.number(kLargestNumber));
  for (const Sections* earlier = &on_screen; LessonMoment& moment : lesson.moments) {
    moment.view = read_moment_view(in, *earlier);
    earlier = &*moment.view;
    moment.question = static_cast<Question>(in.number(kQuestionNames.size() - 1));
    moment.horizon = 1 + static_cast<int>(in.number(territory::kMaxHorizon - 1));
    moment.progress = static_cast<Progress>(in.number(kProgressNames.size() - 1));
    moment.misses = static_cast<int>(in.number(LessonMoment::kMaxMisses));
    in.require(is_asked_in(game, moment.question));
  }
  in.require(!lesson.asked_at || (lesson.moment().question != Question::kNone &&
                                  lesson.moment().progress == Progress::kUnanswered));
  read_lesson_texts(in, lesson);
  if (!in.finished()) return fail("link:damaged");
  return lesson;
}

Json describe(const Lesson& lesson) {
  Json json;
  json["title"] = lesson.title;
  json["current"] = lesson.current;
  json["asking"] = lesson.asked_at.has_value();
  Json& moments = json["moments"] = Json::array();
  for (const LessonMoment& moment : lesson.moments) {
    Json item;
    item["note"] = moment.note;
    item["question"] = std::string(kQuestionNames[static_cast<int>(moment.question)]);
    item["horizon"] = moment.horizon;
    item["explanation"] = moment.explanation;
    item["progress"] = std::string(kProgressNames[static_cast<int>(moment.progress)]);
    item["misses"] = moment.misses;
    moments.push_back(std::move(item));
  }
  return json;
}

}  // namespace plyground::study
