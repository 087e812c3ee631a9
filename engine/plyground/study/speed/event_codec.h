// How links write what happens in a deal: times, robots, events and a program's output.
#pragma once

#include <optional>
#include <vector>

#include "plyground/study/link/bits.h"
#include "plyground/study/speed/program_output.h"

namespace plyground::study {

/// What `BitWriter::number` wrote. Outside the bounds, the reader fails and this gives `low`.
int read_between(BitReader& in, int low, int high);

/// Times rise, so each is written as the step from the one before.
void write_time(BitWriter& out, int& previous_ms, int time_ms);
int read_time(BitReader& in, int& previous_ms);

void write_robot(BitWriter& out, speed::Robot robot);
speed::Robot read_robot(BitReader& in);

void write_winner(BitWriter& out, std::optional<speed::Robot> winner);
std::optional<speed::Robot> read_winner(BitReader& in);

/// At least one.
void write_events(BitWriter& out, const std::vector<speed::Event>& events);
std::vector<speed::Event> read_events(BitReader& in);

void write_deal_output(BitWriter& out, const DealOutput& output);
DealOutput read_deal_output(BitReader& in);

}  // namespace plyground::study
