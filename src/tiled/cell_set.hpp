#pragma once

#include <span>

#include "tiled/map.hpp"

namespace fox::tiled {

// Places on the grid. An infinite map's can be too far apart for an array.
class CellSet {
public:
    struct Spot {
        int column;
        int row;

        friend auto operator<=>(const Spot&, const Spot&) = default;
    };

    explicit CellSet(std::span<const Cell* const> cells);

    // Column by column, each from the top down.
    const std::vector<Spot>& spots() const { return spots_; }
    std::optional<size_t> index_of(Spot spot) const;
    bool contains(Spot spot) const { return index_of(spot).has_value(); }

    // Rectangles, in cells, that cover the set exactly.
    std::vector<Bounds> blocks() const;
    // One rectangle for each level surface, as deep as the deepest column under it.
    std::vector<Bounds> pools() const;

private:
    std::vector<Bounds> joined_columns(bool at_any_depth) const;

    std::vector<Spot> spots_;
};

}  // namespace fox::tiled
