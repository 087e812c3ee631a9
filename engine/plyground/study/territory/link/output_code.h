// The link's section for what programs have said on their turns. docs/workshop.md gives the layout.
#pragma once

#include "plyground/study/link/sections.h"
#include "plyground/study/territory/territory_study.h"

namespace plyground::study {

void pack_bot_outputs(const TerritoryStudy& study, Sections& sections);

/// After the matches have been read.
void unpack_bot_outputs(SectionReader& link, TerritoryStudy& study);

}  // namespace plyground::study
