#include "game/level/level.hpp"

#include "game/level/ground_snap.hpp"

namespace fox {
namespace {

// A heightfield is solid to this depth, which is more than any fall or any view reaches.
constexpr double bedrock_m = 40;

Bounds extent_of(const TerrainShapes& shapes) {
    Bounds extent;
    for (const TerrainShapes::Solid& solid : shapes.solids) extent = extent.with(Bounds::of(solid.points));
    for (const Polyline& platform : shapes.platforms) extent = extent.with(Bounds::of(platform));
    for (const Loop& loop : shapes.loops) extent = extent.with(Bounds::of(loop.arch()));
    // A bowl lowers the ground, but it cannot move the level's ends.
    for (const TerrainShapes::Bowl& bowl : shapes.bowls)
        extent.min.y = std::min(extent.min.y, Bounds::of(bowl.hollow.outline).min.y);
    return extent;
}

// Each lining comes where its bowl came in the list, so that a later piece's material shows over it.
void add_linings(std::span<const TerrainShapes::Bowl>& bowls, size_t solids_before,
                 std::vector<MaterialRegion>& regions) {
    for (; !bowls.empty() && bowls.front().hollow.polygons_before <= solids_before; bowls = bowls.subspan(1)) {
        if (const auto& lining = bowls.front().lining) regions.push_back(*lining);
    }
}

// The shapes in `unpainted` are never dug. They go first among the materials, so that a prop that is half buried does
// not change the ground round it.
Terrain terrain_of(const TerrainShapes& shapes, const TerrainShapes& unpainted, const Bounds& extent) {
    std::vector<Polyline> polygons;
    std::vector<MaterialRegion> regions;
    const auto add = [&](TerrainShapes::Solid solid) {
        Polyline& outline = solid.points;
        if (solid.is_heightfield) {
            outline.push_back({outline.back().x, extent.min.y - bedrock_m});
            outline.push_back({outline.front().x, extent.min.y - bedrock_m});
        }
        if (solid.material != Material::earth || !regions.empty()) regions.push_back({outline, solid.material});
        polygons.push_back(std::move(outline));
    };
    for (const TerrainShapes::Solid& solid : unpainted.solids) add(solid);
    std::span<const TerrainShapes::Bowl> bowls_left = shapes.bowls;
    for (size_t index = 0; index < shapes.solids.size(); ++index) {
        add(shapes.solids[index]);
        add_linings(bowls_left, index + 1, regions);
    }
    std::rotate(polygons.begin(), polygons.begin() + std::ssize(unpainted.solids), polygons.end());

    std::vector<Hollow> hollows;
    for (const TerrainShapes::Bowl& bowl : shapes.bowls) hollows.push_back(bowl.hollow);
    std::vector<Polyline> platforms = unpainted.platforms;
    platforms.insert(platforms.end(), shapes.platforms.begin(), shapes.platforms.end());
    return {polygons, MaterialRegions(std::move(regions)), std::move(platforms), extent.min.x, extent.max.x, hollows};
}

bool is_loaded(const Level& level, const LevelObject& plate) {
    const Shape area = plate.spec.touch_area->transformed(plate.centre(), plate.angle_rad);
    const std::vector<int> near = level.object_index.find(area.bounds());
    return std::any_of(near.begin(), near.end(), [&](EntityId id) {
        const LevelObject& load = level.objects[id];
        return load.spec.is_free() &&
               shape_distance(area, load.spec.body_spec(0).shape.transformed(load.centre(), load.angle_rad)) == 0;
    });
}

void link_object(Level& level, EntityId id) {
    LevelObject& object = level.objects[id];
    for (const EntityId target : object.targets) {
        std::vector<EntityId>& sources = level.objects[target].sources;
        // A source that names its target twice still counts once.
        if (sources.empty() || sources.back() != id) sources.push_back(id);
    }
    if (object.spec.is_logic()) level.logic_objects.push_back(id);
    if (object.partner != no_entity) level.objects[object.partner].is_a_partner = true;
    for (const EntityId other : {object.carrier, object.spec.moves_with_partner ? object.partner : no_entity}) {
        if (other == no_entity) continue;
        object.loaded_with.push_back(other);
        level.objects[other].loaded_with.push_back(id);
    }
    // A rider's body has to push loose things out of its way.
    auto& body = object.spec.body;
    if (object.carrier != no_entity && body && body->collision_mode != CollisionMode::shots_only)
        body->body_type = BodyType::kinematic;
}

}  // namespace

Bounds LevelObject::bounds_at(Vec2 centre, double angle_rad) const {
    Bounds bounds = Shape::box(spec.size).transformed(centre, angle_rad).bounds();
    if (spec.touch_area) bounds = bounds.with(spec.touch_area->transformed(centre, angle_rad).bounds());
    if (spec.travel.size() == Vec2{}) return bounds;
    const Bounds at_home = Bounds::around(this->centre(), spec.size / 2);
    return bounds.with({at_home.min + spec.travel.min, at_home.max + spec.travel.max});
}

void Level::build(const TerrainShapes& shapes, const TerrainShapes& prop_shapes, const Tuning& new_tuning) {
    tuning = new_tuning;
    extent = extent_of(shapes);
    loops = shapes.loops;
    TerrainShapes unpainted = prop_shapes;
    for (int index = 0; index < std::ssize(loops); ++index) {
        unpainted.solids.push_back({loops[index].arch()});
        loop_index.insert(index, loops[index].area());
    }
    terrain = terrain_of(shapes, unpainted, extent);
    if (!unpainted.empty()) terrain_without_props = terrain_of(shapes, {}, extent);
    for (EntityId id = 0; id < std::ssize(objects); ++id) {
        LevelObject& object = objects[id];
        object.spec = object.kind->make_spec(object.config, {object.at, tuning});
        object.angle_rad = object.spec.angle_rad;
        snap_to_ground(object, terrain);
        link_object(*this, id);
        object_index.insert(id, object.initial_bounds());
    }
    for (EntityId id = 0; id < std::ssize(objects); ++id) {
        if (objects[id].spec.is_pressure_sensor && is_loaded(*this, objects[id])) pressed_at_start.insert(id);
    }
}

void Level::add_spawned_objects() {
    const auto authored = static_cast<EntityId>(objects.size());
    for (EntityId spawner = 0; spawner < authored; ++spawner) {
        const auto [kind_name, count] = objects[spawner].spec.spawns;
        if (count == 0) continue;
        LevelObject made{.kind = *std::ranges::find(all_kinds(), kind_name, &EntityKind::name),
                         .at = objects[spawner].at};
        made.config = made.kind->default_config();
        made.spec = made.kind->make_spec(made.config, {made.at, tuning});
        made.spawner = spawner;
        made.is_mirrored = objects[spawner].is_mirrored;
        snap_to_ground(made, terrain);
        objects[spawner].first_spawned = static_cast<EntityId>(objects.size());
        for (int copy = 0; copy < count; ++copy) {
            const auto id = static_cast<EntityId>(objects.size());
            spawned.insert(id);
            object_index.insert(id, made.initial_bounds());
            objects.push_back(made);
        }
    }
}

bool Level::has_a_goal() const {
    return std::ranges::any_of(objects, [](const LevelObject& object) { return object.spec.is_goal; });
}

size_t Level::count_of(std::string_view kind) const {
    return std::count_if(objects.begin(), objects.end(),
                         [&](const LevelObject& object) { return object.kind->name() == kind; });
}

int Level::count_of(std::string_view kind, const IdSet& among) const {
    return static_cast<int>(
        std::count_if(among.begin(), among.end(), [&](EntityId id) { return objects[id].kind->name() == kind; }));
}

Entity Level::initial_entity(EntityId id) const {
    const LevelObject& object = objects[id];
    Entity entity;
    entity.id = id;
    entity.motion.centre = object.centre();
    entity.motion.angle_rad = object.angle_rad;
    for (const EntitySpec::Part& part : object.spec.parts) {
        entity.parts.push_back({.centre = entity.motion.centre + part.centre, .angle_rad = part.angle_rad});
    }
    object.kind->initialise(entity);
    if (object.is_mirrored) entity.facing = -entity.facing;
    return entity;
}

}  // namespace fox
