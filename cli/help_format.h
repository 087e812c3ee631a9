#pragma once

#include <string>

#include <CLI/CLI.hpp>

namespace plyground::cli {

/// CLI11's help with one word for each option's value, and with examples left whole for copying.
class HelpFormat final : public CLI::Formatter {
 public:
  HelpFormat() { enable_footer_formatting(false); }

  std::string make_option_opts(const CLI::Option* option) const override;
  /// Adds the allowed values and the default.
  std::string make_option_desc(const CLI::Option* option) const override;
};

}  // namespace plyground::cli
