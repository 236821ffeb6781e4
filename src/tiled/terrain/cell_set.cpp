#include "tiled/terrain/cell_set.hpp"

namespace fox::tiled {

CellSet::CellSet(std::span<const TileCell* const> cells) {
    for (const TileCell* cell : cells) spots_.push_back({cell->column, cell->row});
    std::ranges::sort(spots_);
    spots_.erase(std::unique(spots_.begin(), spots_.end()), spots_.end());
}

std::optional<size_t> CellSet::index_of(Spot spot) const {
    const auto found = std::ranges::lower_bound(spots_, spot);
    if (found == spots_.end() || *found != spot) return std::nullopt;
    return found - spots_.begin();
}

std::vector<Bounds> CellSet::exact_rectangles() const {
    return joined_columns(false);
}

std::vector<Bounds> CellSet::surface_rectangles() const {
    return joined_columns(true);
}

std::vector<Bounds> CellSet::joined_columns(bool at_any_depth) const {
    std::vector<Bounds> joined;
    std::map<int, size_t> last_with_top;
    for (size_t at = 0; at < spots_.size();) {
        const Spot top = spots_[at];
        int end_row = top.row;
        for (; at < spots_.size() && spots_[at] == Spot{top.column, end_row}; ++at) ++end_row;
        const Bounds run{Vec2{1.0 * top.column, 1.0 * top.row}, Vec2{top.column + 1.0, 1.0 * end_row}};
        const auto last = last_with_top.find(top.row);
        Bounds* before = last == last_with_top.end() ? nullptr : &joined[last->second];
        if (before && before->max.x == run.min.x && (at_any_depth || before->max.y == run.max.y)) {
            *before = before->with(run);
        } else {
            last_with_top[top.row] = joined.size();
            joined.push_back(run);
        }
    }
    return joined;
}

}  // namespace fox::tiled
