#include "plyground/text/sample.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "plyground/text/scanner.h"
#include "plyground/text/tidy_text.h"
#include "plyground/text/utf8.h"

namespace plyground {
namespace {

constexpr std::string_view kLineEnds = "\r\n";

bool is_output_heading(std::string_view line) {
  constexpr std::size_t kLongestHeading = 80;
  constexpr auto kHeadings = std::to_array<std::string_view>(
      {"outputforsampleinput", "outputforthesampleinput", "sampleoutput", "exampleoutput",
       "outputexample", "expectedoutput", "output", "出力例", "出力サンプル", "サンプル出力",
       "出力", "入力例に対する出力", "入力例に対する出力例", "サンプル入力に対する出力"});
  if (line.size() > kLongestHeading) return false;
  const TidyText tidy(line);
  std::string letters;
  for (const char byte : tidy.text()) {
    // What follows a colon is kept, so that "Output: 5" is refused rather than dropped.
    const std::string_view ignored = letters.contains(':') ? " \t*_" : " \t*_#[]().0123456789";
    if (ignored.contains(byte)) continue;
    letters += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte | 0x20) : byte;
  }
  return std::ranges::any_of(kHeadings, [&](std::string_view heading) {
    if (!letters.starts_with(heading)) return false;
    const std::string_view rest = std::string_view(letters).substr(heading.size());
    return rest.empty() || rest == ":" || rest == "copy";  // AtCoder's button
  });
}

/// Looks only at lines with a word for output, so a large case costs a few quick searches.
std::optional<std::string_view> find_output_heading(std::string_view text) {
  std::optional<std::string_view> first;
  for (const std::string_view clue : {"utput", "UTPUT", "出力"}) {
    for (std::size_t at = text.find(clue); at != text.npos; at = text.find(clue, at)) {
      const std::size_t start = text.find_last_of(kLineEnds, at) + 1;
      at = std::min(text.find_first_of(kLineEnds, at), text.size());
      const std::string_view line = text.substr(start, at - start);
      if (!is_output_heading(line)) continue;
      first = line;
      text = text.substr(0, start);
    }
  }
  return first;
}

}  // namespace

Result<Sample> split_sample(std::string_view text) {
  if (is_bare_data(text)) return Sample{text};
  const std::optional<std::string_view> heading = find_output_heading(text);
  if (!heading) return Sample{text};
  const std::size_t start = heading->data() - text.data();
  const std::string_view output = text.substr(start + heading->size());
  if (const std::optional<std::string_view> second = find_output_heading(output)) {
    return fail("sample:several", locate(text, second->data() - text.data()));
  }
  return Sample{text.substr(0, start), output, locate(text, start).line};
}

}  // namespace plyground
