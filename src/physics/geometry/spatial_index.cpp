#include "physics/geometry/spatial_index.hpp"

#include <box2d/b2_dynamic_tree.h>

#include "physics/world/box2d_adapter.hpp"

namespace fox {
namespace {

// Gathers the results of a query of Box2D's tree.
struct TreeQueryCollector {
    const std::vector<int>& items;
    std::vector<int>& found;

    bool QueryCallback(int handle) {  // NOLINT(readability-identifier-naming): Box2D calls it by this name.
        found.push_back(items[handle]);
        return true;
    }
};

}  // namespace

SpatialIndex::SpatialIndex() : tree_(std::make_unique<b2DynamicTree>()) {}
SpatialIndex::SpatialIndex(SpatialIndex&&) noexcept = default;
SpatialIndex& SpatialIndex::operator=(SpatialIndex&&) noexcept = default;
SpatialIndex::~SpatialIndex() = default;

SpatialIndex::Handle SpatialIndex::insert(int item, const Bounds& bounds) {
    const Handle handle = tree_->CreateProxy(to_box2d(bounds), nullptr);
    if (handle >= std::ssize(items_)) items_.resize(handle + 1);
    items_[handle] = item;
    return handle;
}

void SpatialIndex::move(Handle handle, const Bounds& bounds, Vec2 displacement) {
    tree_->MoveProxy(handle, to_box2d(bounds), to_box2d(displacement));
}

void SpatialIndex::erase(Handle handle) {
    tree_->DestroyProxy(handle);
}

void SpatialIndex::find(const Bounds& bounds, std::vector<int>& found) const {
    found.clear();
    TreeQueryCollector collector{items_, found};
    tree_->Query(&collector, to_box2d(bounds));
    std::sort(found.begin(), found.end());
}

std::vector<int> SpatialIndex::find(const Bounds& bounds) const {
    std::vector<int> found;
    find(bounds, found);
    return found;
}

}  // namespace fox
