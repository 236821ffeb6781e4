#pragma once

#include "app/menus/page.hpp"
#include "app/session.hpp"
#include "game/save.hpp"

namespace fox {

// The figures of a win, with no rows yet. `best` is the record that stood before it.
Page results_page(const Session& session, RunTime time, const std::optional<RunTime>& best,
                  const std::optional<RunTime>& ghost);

}  // namespace fox
