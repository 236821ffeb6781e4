#pragma once

#include <memory>
#include <vector>

#include "core/bounds.hpp"

class b2DynamicTree;

namespace fox {

// Finds the items near a place. It may also return some that are only close to it.
class SpatialIndex {
public:
    using Handle = int;

    SpatialIndex();
    SpatialIndex(SpatialIndex&& other) noexcept;
    SpatialIndex& operator=(SpatialIndex&& other) noexcept;
    ~SpatialIndex();

    Handle insert(int item, const Bounds& bounds);
    void move(Handle handle, const Bounds& bounds, Vec2 heading);
    void erase(Handle handle);

    // Replaces `found`. It is sorted, so that the tree's history never changes an outcome.
    void find(const Bounds& bounds, std::vector<int>& found) const;
    std::vector<int> find(const Bounds& bounds) const;

private:
    std::unique_ptr<b2DynamicTree> tree_;
    std::vector<int> items_;  // By handle.
};

}  // namespace fox
