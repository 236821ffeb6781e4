#pragma once

#include "app/lobby.hpp"

namespace fox {

PageMaker options_page(Lobby& lobby);
// With `skip`, it offers to skip the level.
PageMaker assists_page(Lobby& lobby, std::function<void()> skip = {});

}  // namespace fox
