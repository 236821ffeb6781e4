#pragma once

#include <span>

#include "tiled/read/tiled_map.hpp"

namespace fox::tiled {

// A set of grid positions. It is a sorted list, because the cells of an infinite map can be too far apart for a 2D
// array.
class CellSet {
public:
    // A position on the grid.
    struct Spot {
        int column;
        int row;

        friend auto operator<=>(const Spot&, const Spot&) = default;
    };

    explicit CellSet(std::span<const TileCell* const> cells);

    // Returns the positions column by column, each column from the top down.
    const std::vector<Spot>& spots() const { return spots_; }
    std::optional<size_t> index_of(Spot spot) const;
    bool contains(Spot spot) const { return index_of(spot).has_value(); }

    // Returns rectangles, measured in cells, that cover the set exactly.
    std::vector<Bounds> exact_rectangles() const;
    // Returns one rectangle for each flat top surface, as deep as the deepest column under it.
    std::vector<Bounds> surface_rectangles() const;

private:
    std::vector<Bounds> joined_columns(bool at_any_depth) const;

    std::vector<Spot> spots_;
};

}  // namespace fox::tiled
