#pragma once

#include "app/lobby.hpp"

namespace fox {

// Lists the lab's rooms, or the player's own levels, with the focus on `last`.
void open_shelf(Lobby& lobby, Shelf shelf, const std::filesystem::path& last = {});

}  // namespace fox
