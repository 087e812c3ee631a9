// The changes to a Speed study that must keep several of its fields in step.
#pragma once

#include "plyground/study/speed/speed_study.h"

namespace plyground::study {

/// Shows the start of another deal.
void go_to_deal(SpeedStudy& study, int index);

/// Replaces the current deal by a valid one. What a program printed for the old one is forgotten.
void edit_deal(SpeedStudy& study, const speed::Deal& deal);

/// Deals the current deal's cards afresh.
void shuffle_deal(SpeedStudy& study);

void set_durations(SpeedStudy& study, const speed::Durations& durations);

/// Takes back the current deal's edits and the durations.
void reset_what_if(SpeedStudy& study);

/// Seats the visitor as A, at 0 ms of the current deal.
void start_duel(SpeedStudy& study);

/// Takes the duel back to the cursor, to play on from there.
void rewind_duel(SpeedStudy& study);

/// Lets time pass in the duel, but not beyond its end. Returns whether it goes on.
bool advance_duel(SpeedStudy& study, int elapsed_ms);

/// Plays a card in the duel, as soon as the hand is free.
void give_order(SpeedStudy& study, speed::Card card, speed::Robot pile);

void leave_duel(SpeedStudy& study);

/// Takes a program's output or trace for these deals. Bad text changes nothing.
Result<void> take_printout(SpeedStudy& study, std::string_view text);

void drop_printout(SpeedStudy& study);

}  // namespace plyground::study
