#pragma once

#include "app/lobby.hpp"

namespace fox {

// `skip` is offered among the assists, if there is a level to skip.
PageMaker options_page(Lobby& lobby, std::function<void()> skip = {});
PageMaker assists_page(Lobby& lobby, std::function<void()> skip);

}  // namespace fox
