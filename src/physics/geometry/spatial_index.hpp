#pragma once

#include <memory>
#include <vector>

#include "core/math/bounds.hpp"

class b2DynamicTree;

namespace fox {

// Finds the items whose bounds overlap an area, using Box2D's AABB tree. It may also return items that are just outside
// the area.
class SpatialIndex {
public:
    using Handle = int;

    SpatialIndex();
    SpatialIndex(SpatialIndex&& other) noexcept;
    SpatialIndex& operator=(SpatialIndex&& other) noexcept;
    ~SpatialIndex();

    Handle insert(int item, const Bounds& bounds);
    void move(Handle handle, const Bounds& bounds, Vec2 displacement);
    void erase(Handle handle);

    // Replaces the contents of `found`. The items are sorted, so that the tree's history never changes an outcome.
    void find(const Bounds& bounds, std::vector<int>& found) const;
    std::vector<int> find(const Bounds& bounds) const;

private:
    std::unique_ptr<b2DynamicTree> tree_;
    std::vector<int> items_;  // The index is a handle.
};

}  // namespace fox
