#include "game/level.hpp"

#include "game/seating.hpp"

namespace fox {
namespace {

// Deeper than any fall or any view goes.
constexpr double bedrock_m = 40;

Bounds extent_of(const TerrainPlan& plan) {
    Bounds extent;
    for (const TerrainPlan::Solid& solid : plan.solids) extent = extent.with(Bounds::of(solid.points));
    for (const Polyline& platform : plan.platforms) extent = extent.with(Bounds::of(platform));
    return extent;
}

Terrain terrain_of(std::initializer_list<const TerrainPlan*> plans, const Bounds& extent) {
    std::vector<Polyline> polygons;
    std::vector<Polyline> hills;
    std::vector<Polyline> platforms;
    std::vector<Patch> patches;
    for (const TerrainPlan* plan : plans) {
        for (auto [outline, material, is_heightfield] : plan->solids) {
            if (is_heightfield) {
                outline.push_back({outline.back().x, extent.min.y - bedrock_m});
                outline.push_back({outline.front().x, extent.min.y - bedrock_m});
            }
            if (material != Material::earth || !patches.empty()) patches.push_back({outline, material});
            (is_heightfield ? hills : polygons).push_back(std::move(outline));
        }
        platforms.insert(platforms.end(), plan->platforms.begin(), plan->platforms.end());
    }
    // This order decides that of the edges, on which stored runs depend.
    polygons.insert(polygons.end(), std::make_move_iterator(hills.begin()), std::make_move_iterator(hills.end()));
    return {polygons, Patches(std::move(patches)), std::move(platforms), extent.min.x, extent.max.x};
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

Bounds Placement::bounds_at(Vec2 centre, double angle_rad) const {
    Bounds bounds = Shape::box(blueprint.size).placed(centre, angle_rad).bounds();
    if (blueprint.touch_area) bounds = bounds.with(blueprint.touch_area->placed(centre, angle_rad).bounds());
    if (blueprint.travel.size() == Vec2{}) return bounds;
    const Bounds at_home = Bounds::around(this->centre(), blueprint.size / 2);
    return bounds.with({at_home.min + blueprint.travel.min, at_home.max + blueprint.travel.max});
}

void Level::build(const TerrainPlan& plan, const TerrainPlan& prop_shapes, const Tuning& new_tuning) {
    tuning = new_tuning;
    extent = extent_of(plan);
    // The props go first, so that one that is half buried does not change the ground round it.
    terrain = terrain_of({&prop_shapes, &plan}, extent);
    if (!prop_shapes.empty()) terrain_without_props = terrain_of({&plan}, extent);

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

bool Level::has_a_goal() const {
    return std::ranges::any_of(objects, [](const Placement& one) { return one.blueprint.is_goal; });
}

size_t Level::count_of(std::string_view kind) const {
    return std::count_if(objects.begin(), objects.end(),
                         [&](const Placement& one) { return one.kind->name() == kind; });
}

int Level::count_of(std::string_view kind, const IdSet& among) const {
    return static_cast<int>(
        std::count_if(among.begin(), among.end(), [&](ThingId id) { return objects[id].kind->name() == kind; }));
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
