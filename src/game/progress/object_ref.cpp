#include "game/progress/object_ref.hpp"

#include <algorithm>
#include <cmath>

#include "game/kinds/pickups/golden_leaf.hpp"

namespace fox {
namespace {

// This rounds as printing with one decimal does. Ten times the number may itself be rounded to a half, and what that
// rounding lost then decides the direction.
int decimetres(double metres) {
    const double tenfold = 8 * metres + 2 * metres;
    const double lost = 2 * metres - (tenfold - 8 * metres);
    const bool is_half = tenfold - std::floor(tenfold) == 0.5;
    return static_cast<int>(std::lrint(is_half ? tenfold + 0.25 * sign(lost) : tenfold));
}

}  // namespace

ObjectRef ObjectRef::at(std::string_view kind, Vec2 place) {
    return {"", std::string(kind), decimetres(place.x), decimetres(place.y)};
}

ObjectIdAndPlace ObjectIdAndPlace::of(const LevelObject& object) {
    return {object.name, object.kind->name(), object.at};
}

ObjectRef ObjectIdAndPlace::ref() const {
    return id.empty() ? ObjectRef::at(kind, at) : ObjectRef{id};
}

bool ObjectIdAndPlace::is_among(const ObjectRefs& refs) const {
    return refs.contains(ref()) || refs.contains(ObjectRef::at(kind, at));
}

std::vector<ObjectIdAndPlace> leaves_of(const Level& level) {
    std::vector<ObjectIdAndPlace> leaves;
    for (const LevelObject& object : level.objects) {
        if (object.kind->name() == GoldenLeaf::name) leaves.push_back(ObjectIdAndPlace::of(object));
    }
    return leaves;
}

ObjectRefs leaves_among(const Level& level, const IdSet& among) {
    ObjectRefs refs;
    for (const EntityId id : among) {
        const LevelObject& object = level.objects[id];
        if (object.kind->name() == GoldenLeaf::name) refs.insert(ObjectIdAndPlace::of(object).ref());
    }
    return refs;
}

ObjectRefs matched_to(const ObjectRefs& saved, std::span<const ObjectIdAndPlace> leaves) {
    ObjectRefs matched;
    ObjectRefs unmatched = saved;
    std::vector<ObjectIdAndPlace> not_found;
    for (const ObjectIdAndPlace& leaf : leaves) {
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
        const auto nearest = std::ranges::min_element(not_found, {}, [&](const ObjectIdAndPlace& leaf) {
            return ref.id.empty() ? distance(leaf.at, ref.position()) : 0.0;
        });
        matched.insert(not_found.empty() ? ref : nearest->ref());
        if (!not_found.empty()) not_found.erase(nearest);
    }
    return matched;
}

int count_found(const ObjectRefs& saved, std::span<const ObjectIdAndPlace> leaves) {
    const ObjectRefs matched = matched_to(saved, leaves);
    return static_cast<int>(
        std::ranges::count_if(leaves, [&](const ObjectIdAndPlace& leaf) { return leaf.is_among(matched); }));
}

}  // namespace fox
