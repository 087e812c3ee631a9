#include "plyground/text/json.h"

namespace plyground {

std::string write_json(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace plyground
