#pragma once

#include "plyground/base/random.h"
#include "plyground/territory/bots/champion/areas.h"

namespace plyground::territory::champion {

/// Makes random changes to plans, of the kinds that are likely to improve them.
class Editor {
 public:
  Editor(const Outlook& outlook, Random& random);

  /// Changes an appraised plan. False if the change came to nothing, which leaves it unfit for use.
  bool edit(Plan& plan);

 private:
  bool add_area(Plan& plan);
  bool start_afresh(Plan& plan);
  bool widen(Plan& plan);
  bool narrow(Plan& plan);
  bool add_job(Plan& plan);
  bool hinder(Plan& plan);
  bool drop_jobs(Plan& plan);
  bool reassign(Plan& plan);
  bool move_job(Plan& plan);
  bool reverse(Plan& plan);
  bool swap_tails(Plan& plan);

  int any_mason() { return random_.below(outlook_.position.mason_count); }
  bool sometimes() { return random_.below(2) == 0; }
  bool seldom() { return random_.below(4) == 0; }
  Cell stop_before(const Plan& plan, int mason, int index) const;
  Job job_on(Cell cell);

  const Outlook& outlook_;
  Random& random_;
  AreaSource areas_;
  Bitboard worthwhile_;  // cells where a job gains something by itself
};

}  // namespace plyground::territory::champion
