#pragma once

#include "app/menus/page.hpp"
#include "app/session.hpp"
#include "game/save.hpp"

namespace fox {

// The figures of a win, with no rows yet. `best` holds the times that stood before it.
Page results_page(const Session& session, RunTime time, const BestTimes& best, const std::optional<RunTime>& ghost);

}  // namespace fox
