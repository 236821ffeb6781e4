#include "editor/canvas/tile_repaint_queue.hpp"

#include <algorithm>
#include <utility>

namespace fox {

void TileRepaintQueue::begin_frame(size_t most_repaints) {
    drawn_before_ = std::exchange(drawn_now_, {});
    due_.clear();
    for (; !waiting_.empty() && due_.size() < most_repaints; waiting_.pop_front()) due_.insert(waiting_.front());
    spare_repaints_ = most_repaints - due_.size();
}

uint64_t TileRepaintQueue::revision_to_draw(Vec2 corner, uint64_t latest) {
    const Tile tile{corner.x, corner.y};
    const auto before = drawn_before_.find(tile);
    if (before == drawn_before_.end() || before->second == latest || due_.contains(tile))
        return drawn_now_[tile] = latest;
    if (spare_repaints_ > 0) {
        --spare_repaints_;
        return drawn_now_[tile] = latest;
    }
    if (std::ranges::count(waiting_, tile) == 0) waiting_.push_back(tile);
    return drawn_now_[tile] = before->second;
}

}  // namespace fox
