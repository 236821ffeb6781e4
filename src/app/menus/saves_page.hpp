#pragma once

#include "app/lobby.hpp"

namespace fox {

PageMaker saves_page(Lobby& lobby);

}  // namespace fox
