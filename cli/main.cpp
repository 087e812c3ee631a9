#include <iostream>

#include "cli/command.h"
#include "cli/output.h"
#include "plyground/text/utf8.h"

namespace plyground::cli {
namespace {

struct OptionValue {
  std::string word;
  std::string allowed;
};

/// CLI11 gives a type's name and then its check, as in "INT:INT in [1 - 6]" or "TEXT:{a,b}".
OptionValue value_of(const CLI::Option& option) {
  const std::string type = option.get_type_name();
  const std::size_t choices = type.find(":{");
  if (choices != type.npos) return {"WORD", type.substr(choices + 1)};
  const std::size_t range = type.find(" in [");
  const std::string word = range == type.npos ? type : type.substr(0, type.rfind(':', range));
  return {word.ends_with("INT") ? "N" : word,
          range == type.npos ? "" : type.substr(type.find('[', range))};
}

/// CLI11's help with one word for each option's value, and with examples left whole for copying.
class HelpFormat final : public CLI::Formatter {
 public:
  HelpFormat() { enable_footer_formatting(false); }

  std::string make_option_opts(const CLI::Option* option) const override {
    if (!option->get_option_text().empty()) return ' ' + option->get_option_text();
    if (option->get_type_size() == 0 || !option->nonpositional()) return "";
    return ' ' + value_of(*option).word;
  }

  /// Adds the allowed values and the default.
  std::string make_option_desc(const CLI::Option* option) const override {
    std::string text = option->get_description();
    if (option->get_type_size() == 0) return text;
    if (!option->get_default_str().empty()) text += " (default: " + option->get_default_str() + ')';
    const std::string allowed = value_of(*option).allowed;
    return allowed.empty() ? text : text + ' ' + allowed;
  }
};

void add_territory(CLI::App& app) {
  CLI::App& territory = *app.add_subcommand("territory", "Kosen Procon 2023's castle game");
  territory.require_subcommand(1);
  add_territory_replay(territory);
  add_territory_plan(territory);
  add_territory_analyse(territory);
  add_territory_review(territory);
  add_territory_diagnose(territory);
  add_territory_serve(territory);
  add_territory_play(territory);
  add_territory_bot(territory);
  add_territory_arena(territory);
  add_territory_tune(territory);
}

void add_commands(CLI::App& app) {
  add_speed(app);
  add_invisible(app);
  add_territory(app);
  add_link(app);
  add_open(app);
  add_gen(app);
  add_stress(app);
  add_examples(app, {"plyground speed deals.in", "plyground open match.json",
                     "plyground stress invisible -- ./a.out", "plyground territory --help"});
}

/// Where a command is missing or misspelt, lists those that there are. Else CLI11 has the words.
Exit explain(const CLI::App& app, const CLI::ParseError& error) {
  const CLI::App* last = &app;
  while (!last->get_subcommands().empty()) last = last->get_subcommands().front();
  if (error.get_exit_code() == 0 || last->get_require_subcommand_min() == 0) {
    const CLI::Error shown(error.get_name(), printable(error.what()), error.get_exit_code());
    return app.exit(shown) == 0 ? Exit::kDone : Exit::kBadInput;
  }
  const std::vector<std::string> words = app.remaining(true);
  if (!words.empty()) print_error({{"command:unknown", excerpt(words.front())}});
  std::cerr << app.help();
  return Exit::kBadInput;
}

}  // namespace
}  // namespace plyground::cli

int main(int argc, char** argv) {
  using namespace plyground::cli;
  CLI::App app("Solve, replay and share Speed, Invisible and Territory.", "plyground");
  app.formatter(std::make_shared<HelpFormat>());
  app.set_version_flag("--version", "plyground " PLYGROUND_VERSION);
  app.require_subcommand(1);
  add_commands(app);

  try {
    app.parse(argc, argv);
  } catch (const CLI::RuntimeError& status) {
    return status.get_exit_code();
  } catch (const CLI::ParseError& error) {
    return static_cast<int>(explain(app, error));
  }
  return static_cast<int>(Exit::kDone);
}
