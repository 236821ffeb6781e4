#pragma once

#include <set>

#include "tiled/place/item_plans.hpp"

namespace fox::tiled {

// Turns items into level objects, and links them. Each step reports what it did.
class ObjectPlacer {
public:
    ObjectPlacer(const MapContents& contents, const std::vector<ItemPlan>& plans, FreeSpaceFinder& placement,
                 ImportReport& report);

    // Call this before the start is chosen, so that the start keeps clear of them.
    void place_hazards();
    void place_the_rest(std::optional<Vec2> start);

private:
    void place(size_t index);
    void place_when_useful(const std::vector<size_t>& waiting);
    bool needs_a_link(size_t index) const;
    bool can_activate(size_t source, size_t target) const;
    // These return the item only if it has been placed, and can play that part.
    std::optional<size_t> carrier_of(size_t index) const;
    std::optional<size_t> partner_of(size_t index) const;
    std::string id_for(size_t index);
    void link(size_t index);
    void report_unused_links();
    const ImportedObject& object_of(size_t index) const { return placement_.objects()[*placed_[index]]; }

    const MapContents& contents_;
    const std::vector<ItemPlan>& plans_;
    FreeSpaceFinder& placement_;
    ImportReport& report_;
    std::optional<Vec2> start_;
    std::vector<std::optional<size_t>> placed_;  // For each item, the index of its object in `placement_`.
    std::vector<std::set<int64_t>> linked_;      // For each item, the map objects that it is linked with.
    std::set<size_t> activated_;
    std::set<std::string> ids_;
};

}  // namespace fox::tiled
