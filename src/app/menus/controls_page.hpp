#pragma once

#include "app/lobby.hpp"

namespace fox {

PageMaker controls_page(Lobby& lobby);

}  // namespace fox
