#include "web/jobs/bot_turn_job.h"

#include "plyground/territory/bots/roster.h"
#include "web/jobs/parcel.h"

namespace plyground::web {

void run_bot_turn_job(std::string_view request, const Reply& reply) {
  const auto asked = from_parcel<BotTurnRequest>(request);
  const Result<territory::Bot> bot = territory::find_bot(asked.bot);
  if (!bot) return;
  reply(to_parcel(BotTurnReply{(*bot)({asked.field, asked.position, asked.turn_limit},
                                      {.seed = asked.seed, .memory = asked.memory})}));
}

}  // namespace plyground::web
