#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <set>

#include "core/math/vec2.hpp"

namespace fox {

// Spreads the repainting of changed tiles over several frames. They take turns, and each keeps its old picture while it
// waits.
class TileRepaintQueue {
public:
    void begin_frame(size_t most_repaints);
    // Returns the revision with which to draw the tile at this corner. A tile with no old picture never waits.
    uint64_t revision_to_draw(Vec2 corner, uint64_t latest);

private:
    using Tile = std::pair<double, double>;

    std::map<Tile, uint64_t> drawn_before_;
    std::map<Tile, uint64_t> drawn_now_;
    std::deque<Tile> waiting_;
    std::set<Tile> due_;
    size_t spare_repaints_ = 0;
};

}  // namespace fox
