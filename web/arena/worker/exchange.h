#pragma once

#include "plyground/arena/sandbox_session.h"
#include "web/bindings/values.h"

namespace plyground::web {

/// Reads an `Exchange` of web/workshop/bot.ts.
inline arena::Exchange exchange_from(const val& exchange) {
  using End = arena::Exchange::End;
  const std::string end = text_of(exchange["end"]);
  return {text_of(exchange["output"]), text_of(exchange["errors"]),
          end == "waiting"     ? End::kWaiting
          : end == "timed-out" ? End::kTimedOut
                               : End::kEnded,
          text_of(exchange["cause"])};
}

}  // namespace plyground::web
