#pragma once

#include <string>

#include "cli/http/message.h"
#include "plyground/text/result.h"

namespace plyground::cli::http {

/// The folder that holds the page.
class Site {
 public:
  /// Looks in PLYGROUND_SITE, or else in ../site and ../share/plyground/site from the program.
  static Result<Site> find();

  /// The file that a GET names, or a refusal. Nothing outside the folder or hidden is served.
  Response serve(const Request& request) const;

 private:
  explicit Site(std::string folder) : folder_(std::move(folder)) {}

  std::string folder_;
};

}  // namespace plyground::cli::http
