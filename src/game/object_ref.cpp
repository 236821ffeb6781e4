#include "game/object_ref.hpp"

#include <algorithm>
#include <cmath>

#include "game/kinds/golden_leaf.hpp"

namespace fox {
namespace {

// The wider type keeps the product exact, so this rounds as printing with one decimal does.
int decimetres(double metres) {
    return static_cast<int>(std::lrint(static_cast<long double>(metres) * 10));
}

}  // namespace

ObjectRef ObjectRef::at(std::string_view kind, Vec2 place) {
    return {"", std::string(kind), decimetres(place.x), decimetres(place.y)};
}

ObjectIdentity ObjectIdentity::of(const Placement& placement) {
    return {placement.name, placement.kind->name(), placement.at};
}

ObjectRef ObjectIdentity::ref() const {
    return id.empty() ? ObjectRef::at(kind, at) : ObjectRef{id};
}

bool ObjectIdentity::is_among(const ObjectRefs& refs) const {
    return refs.contains(ref()) || refs.contains(ObjectRef::at(kind, at));
}

std::vector<ObjectIdentity> leaves_of(const Level& level) {
    std::vector<ObjectIdentity> leaves;
    for (const Placement& placement : level.objects) {
        if (placement.kind->name() == GoldenLeaf::name) leaves.push_back(ObjectIdentity::of(placement));
    }
    return leaves;
}

ObjectRefs leaves_among(const Level& level, const IdSet& among) {
    ObjectRefs refs;
    for (const ThingId id : among) {
        const Placement& placement = level.objects[id];
        if (placement.kind->name() == GoldenLeaf::name) refs.insert(ObjectIdentity::of(placement).ref());
    }
    return refs;
}

ObjectRefs matched_to(const ObjectRefs& saved, std::span<const ObjectIdentity> leaves) {
    ObjectRefs matched;
    ObjectRefs unmatched = saved;
    std::vector<ObjectIdentity> not_found;
    for (const ObjectIdentity& leaf : leaves) {
        if (!leaf.is_among(saved)) {
            not_found.push_back(leaf);
            continue;
        }
        matched.insert(leaf.ref());
        unmatched.erase(leaf.ref());
        unmatched.erase(ObjectRef::at(leaf.kind, leaf.at));
    }
    for (const ObjectRef& ref : unmatched) {
        // A reference by id has no place, so it takes the first leaf in the file.
        const auto nearest = std::ranges::min_element(not_found, {}, [&](const ObjectIdentity& leaf) {
            return ref.id.empty() ? distance(leaf.at, ref.place()) : 0.0;
        });
        matched.insert(not_found.empty() ? ref : nearest->ref());
        if (!not_found.empty()) not_found.erase(nearest);
    }
    return matched;
}

int count_found(const ObjectRefs& saved, std::span<const ObjectIdentity> leaves) {
    const ObjectRefs matched = matched_to(saved, leaves);
    return static_cast<int>(
        std::ranges::count_if(leaves, [&](const ObjectIdentity& leaf) { return leaf.is_among(matched); }));
}

}  // namespace fox
