// Each command is a file of commands/, and adds itself to its parent.
#pragma once

#include "cli/command.h"

namespace plyground::cli {

void add_speed(CLI::App& app);
void add_invisible(CLI::App& app);
void add_link(CLI::App& app);
void add_open(CLI::App& app);
void add_gen(CLI::App& app);
void add_stress(CLI::App& app);

void add_territory_replay(CLI::App& territory);
void add_territory_plan(CLI::App& territory);
void add_territory_review(CLI::App& territory);
void add_territory_serve(CLI::App& territory);
void add_territory_play(CLI::App& territory);
void add_territory_bot(CLI::App& territory);
void add_territory_arena(CLI::App& territory);

}  // namespace plyground::cli
