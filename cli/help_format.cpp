#include "cli/help_format.h"

namespace plyground::cli {
namespace {

struct Value {
  std::string word;
  std::string allowed;
};

/// CLI11 gives a type's name and then its check, as in "INT:INT in [1 - 6]" or "TEXT:{a,b}".
Value value_of(const CLI::Option& option) {
  const std::string type = option.get_type_name();
  const std::size_t choices = type.find(":{");
  if (choices != type.npos) return {"WORD", type.substr(choices + 1)};
  const std::size_t range = type.find(" in [");
  const std::string word = range == type.npos ? type : type.substr(0, type.rfind(':', range));
  return {word.ends_with("INT") ? "N" : word,
          range == type.npos ? "" : type.substr(type.find('[', range))};
}

}  // namespace

std::string HelpFormat::make_option_opts(const CLI::Option* option) const {
  if (!option->get_option_text().empty()) return ' ' + option->get_option_text();
  if (option->get_type_size() == 0 || !option->nonpositional()) return "";
  return ' ' + value_of(*option).word;
}

std::string HelpFormat::make_option_desc(const CLI::Option* option) const {
  std::string text = option->get_description();
  if (option->get_type_size() == 0) return text;
  if (!option->get_default_str().empty()) text += " (default: " + option->get_default_str() + ')';
  const std::string allowed = value_of(*option).allowed;
  return allowed.empty() ? text : text + ' ' + allowed;
}

}  // namespace plyground::cli
