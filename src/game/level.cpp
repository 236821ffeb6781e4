#include "game/level.hpp"

#include "game/seating.hpp"

namespace fox {
namespace {

// Deeper than any fall or any view goes.
constexpr double bedrock_m = 40;

Bounds extent_of(const TerrainPlan& plan) {
    Bounds extent;
    for (const auto* pieces : {&plan.heightfields, &plan.polygons, &plan.platforms}) {
        for (const Polyline& piece : *pieces) extent = extent.with(Bounds::of(piece));
    }
    return extent;
}

bool is_loaded(const Level& level, const Placement& plate) {
    const Shape area = plate.blueprint.touch_area->placed(plate.centre(), plate.angle_rad);
    const std::vector<int> near = level.object_index.find(area.bounds());
    return std::any_of(near.begin(), near.end(), [&](ThingId id) {
        const Placement& load = level.objects[id];
        return load.blueprint.is_free() &&
               gap(area, load.blueprint.spec_of(0).shape.placed(load.centre(), load.angle_rad)) == 0;
    });
}

}  // namespace

void describe(Fields& fields, Scenery::Prop& prop) {
    static constexpr std::array<std::string_view, 2> layers{"back", "front"};
    fields.required().point("at", prop.at, "Where it meets the ground, or the ceiling if it hangs");
    fields.number("scale", prop.scale, {0.1, 8}, "Times its own size");
    fields.number("angle", prop.angle_deg, {-360, 360}, "Anticlockwise");
    fields.flag("flip", prop.flip, "Mirrors it");
    fields.choice("layer", prop.layer, layers, "Behind the ground, or over the hero");
}

Bounds Placement::bounds_at(Vec2 centre, double angle_rad) const {
    Bounds bounds = Shape::box(blueprint.size).placed(centre, angle_rad).bounds();
    if (blueprint.touch_area) bounds = bounds.with(blueprint.touch_area->placed(centre, angle_rad).bounds());
    if (blueprint.travel.size() == Vec2{}) return bounds;
    const Bounds at_home = Bounds::around(this->centre(), blueprint.size / 2);
    return bounds.with({at_home.min + blueprint.travel.min, at_home.max + blueprint.travel.max});
}

void Level::build(const TerrainPlan& plan, const Tuning& tuning) {
    extent = extent_of(plan);
    std::vector<Polyline> solids = plan.polygons;
    for (Polyline hill : plan.heightfields) {
        hill.push_back({hill.back().x, extent.min.y - bedrock_m});
        hill.push_back({hill.front().x, extent.min.y - bedrock_m});
        solids.push_back(std::move(hill));
    }
    terrain = Terrain(solids, plan.platforms, extent.min.x, extent.max.x);

    for (ThingId id = 0; id < std::ssize(objects); ++id) {
        Placement& placement = objects[id];
        placement.blueprint = placement.kind->blueprint(placement.props, {placement.at, tuning});
        placement.angle_rad = placement.blueprint.angle_rad;
        seat(placement, terrain);
        for (const ThingId target : placement.targets) objects[target].sources.push_back(id);
        object_index.insert(id, placement.home());
    }
    for (ThingId id = 0; id < std::ssize(objects); ++id) {
        if (objects[id].blueprint.senses_load && is_loaded(*this, objects[id])) pressed_at_start.insert(id);
    }
}

size_t Level::count_of(std::string_view kind) const {
    return std::count_if(objects.begin(), objects.end(),
                         [&](const Placement& one) { return one.kind->name() == kind; });
}

Thing Level::fresh_thing(ThingId id) const {
    const Placement& placement = objects[id];
    Thing thing;
    thing.id = id;
    thing.motion.centre = placement.centre();
    thing.motion.angle_rad = placement.angle_rad;
    for (const Blueprint::Part& part : placement.blueprint.parts) {
        thing.parts.push_back({.centre = thing.motion.centre + part.centre, .angle_rad = part.angle_rad});
    }
    placement.kind->start(thing);
    return thing;
}

}  // namespace fox
