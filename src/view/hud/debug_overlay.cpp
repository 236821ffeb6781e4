#include "view/hud/debug_overlay.hpp"

#include <fmt/format.h>

#include "game/entities/entity_context.hpp"
#include "physics/movement/nearby_colliders.hpp"
#include "view/drawing/painter.hpp"

namespace fox {
namespace {

constexpr Colour terrain_colour{0xffffff};
constexpr Colour one_way_solid_colour{0x3cff8c};
constexpr Colour one_way_open_colour{0xff5ad2};
constexpr Colour awake_colour{0xffe83c};
constexpr Colour asleep_colour{0x9aa3b8, 0.75};
constexpr Colour kinematic_colour{0x6c9cff};
constexpr Colour touch_area_colour{0xffa24c};
constexpr Colour walker_colour{0x3cf0ff};
constexpr Colour contact_colour{0xff3c50};
constexpr Colour velocity_colour{0xc8ff3c};

constexpr Colour joint_colour{0xc9a0ff};
constexpr Colour active_region_colour{0x3cc8a0};

constexpr double line_m = 0.05;
constexpr double velocity_shown_s = 0.15;

// The dark edge keeps a line visible against both sky and soil.
void draw_edged_line(const Painter& painter, const Polyline& points, Colour colour, LineEnds ends = LineEnds::open) {
    painter.line(points, palette::near_black.faded(0.6 * colour.opacity), 2.2 * line_m, ends);
    painter.line(points, colour, line_m, ends);
}

void draw_shape(const Painter& painter, const Shape& shape, Colour colour) {
    if (shape.is_circle()) {
        draw_edged_line(painter, circle_points(shape.centre, shape.radius, 28), colour, LineEnds::joined);
        draw_edged_line(painter, {shape.centre, shape.centre + shape.axis * shape.radius}, colour);
        return;
    }
    Polyline corners = corners_of({-shape.half, shape.half});
    for (Vec2& corner : corners) corner = shape.centre + rotated(corner, shape.axis);
    painter.fill(corners, colour.faded(0.16));
    draw_edged_line(painter, corners, colour, LineEnds::joined);
}

void draw_velocity(const Painter& painter, Vec2 from, Vec2 speed) {
    if (length(speed) < 0.2) return;
    const Vec2 tip = from + speed * velocity_shown_s;
    const Vec2 back = unit_or(speed, up) * -0.18;
    draw_edged_line(painter,
                    {from, tip, tip + back + turned_left(back) * 0.5, tip, tip + back + turned_right(back) * 0.5},
                    velocity_colour);
}

void draw_contact(const Painter& painter, Vec2 at, Vec2 normal) {
    draw_edged_line(painter, {at, at + normal * 0.45}, contact_colour);
    painter.fill(circle_points(at, 0.075, 10), contact_colour);
}

// A one-way platform is shown as solid if the hero's own collision test counts it and he is above it. `nearby` must
// reach as far as the platform.
Colour one_way_colour(const Collider& platform, const NearbyColliders& nearby, Vec2 hero) {
    const auto& solid = nearby.colliders();
    const bool clear_of_it =
        std::any_of(solid.begin(), solid.end(), [&](const Collider* other) { return other->body == platform.body; });
    return clear_of_it && hero.y > closest_point(platform.shape, hero).point.y ? one_way_solid_colour
                                                                               : one_way_open_colour;
}

Colour body_colour(const PhysicsDebugInfo::Body& body) {
    if (body.collider.collision_mode == CollisionMode::shots_only) return walker_colour;
    if (body.collider.body_type != BodyType::dynamic) return kinematic_colour;
    return body.motion.awake ? awake_colour : asleep_colour;
}

void draw_terrain(const Painter& painter, const Bounds& area, const Simulation& simulation,
                  const PhysicsDebugInfo& physics, const NearbyColliders& nearby) {
    for (const int chunk : physics.chunks) {
        const std::span<const TerrainEdge> edges = simulation.level().terrain.chunk(chunk);
        const Collider& first = edges.front().collider;
        Polyline points{edges.front().from};
        for (const TerrainEdge& edge : edges) points.push_back(edge.to);
        if (!Bounds::of(points).overlaps(area)) continue;
        if (first.collision_mode != CollisionMode::one_way) {
            draw_edged_line(painter, points, terrain_colour);
            continue;
        }
        const Vec2 hero = simulation.state().hero.motion.centre;
        const auto closest =
            std::min_element(edges.begin(), edges.end(), [&](const TerrainEdge& a, const TerrainEdge& b) {
                return closest_point(a.collider.shape, hero).distance < closest_point(b.collider.shape, hero).distance;
            });
        draw_edged_line(painter, points, one_way_colour(closest->collider, nearby, hero));
    }
}

// A loop's ramps are shown as one-way platforms are, because each is solid only at times.
void draw_loop_ramps(const Painter& painter, const Bounds& area, const Level& level, const LoopState& hero_loop) {
    for (const int index : level.loop_index.find(area)) {
        for (const int side : {-1, 1}) {
            Polyline points;
            for (const Collider& segment : level.loops[index].ramp(side)) {
                const Vec2 half = segment.shape.axis * segment.shape.half.x;
                points.insert(points.end(), {segment.shape.centre - half, segment.shape.centre + half});
            }
            const bool is_solid = hero_loop == LoopState{index, side};
            draw_edged_line(painter, without_repeats(points, LineEnds::open),
                            is_solid ? one_way_solid_colour : one_way_open_colour);
        }
    }
}

// The loaded region is wider than any window, so a minimap shows it, with the loaded terrain and a dot for each loaded
// entity.
void draw_minimap(const Painter& painter, const Bounds& frame, const Simulation& simulation,
                  const PhysicsDebugInfo& physics) {
    const GameState& state = simulation.state();
    const Bounds active_region = unload_region(state, simulation.tuning());
    const Bounds shown = active_region.grown(active_region.size().x / 8);
    const double scale = frame.size().x / shown.size().x;
    const Painter map = painter.within(Transform::translation(frame.centre()) * Transform::scaling(scale) *
                                       Transform::translation(-shown.centre()));
    const double width_m = 0.025 / scale;
    painter.fill(corners_of(frame), palette::slate);
    map.line(corners_of(active_region), active_region_colour.faded(0.5), width_m, LineEnds::joined);
    map.line(corners_of(load_region(state, simulation.tuning())), active_region_colour, width_m, LineEnds::joined);
    const auto within = [&](Vec2 point) {
        return Vec2{std::clamp(point.x, shown.min.x, shown.max.x), std::clamp(point.y, shown.min.y, shown.max.y)};
    };
    for (const int chunk : physics.chunks) {
        const std::span<const TerrainEdge> edges = simulation.level().terrain.chunk(chunk);
        Polyline points{within(edges.front().from)};
        for (const TerrainEdge& edge : edges) points.push_back(within(edge.to));
        if (Bounds::of(points).overlaps(shown.grown(-1))) map.line(points, terrain_colour.faded(0.7), width_m);
    }
    const auto dot = [&](Vec2 at, Colour colour, double size) {
        map.fill(corners_of(Bounds{at, at}.grown(size * width_m)), colour);
    };
    for (const Entity& entity : state.loaded)
        dot(within(entity.motion.centre), entity.motion.awake ? awake_colour : asleep_colour, 0.8);
    for (int player = 0; player < state.player_count(); ++player)
        dot(state.hero_of(player).motion.centre, walker_colour, 2);
}

std::vector<std::string> stats_lines(const Simulation& simulation, const PhysicsDebugInfo& physics,
                                     const OverlayStats& stats) {
    const GameState& state = simulation.state();
    const Hero& hero = state.hero;
    const Vec2 feet = simulation.hero_feet();
    const auto sleepers = std::count_if(physics.bodies.begin(), physics.bodies.end(),
                                        [](const auto& body) { return !body.motion.awake; });
    std::vector<std::string> lines{
        fmt::format("Tick {}, {}", state.tick, stats.frozen ? "frozen" : fmt::format("speed {}x", stats.time_scale)),
        fmt::format("Bodies {} ({} asleep), contacts {}", physics.body_count, sleepers, physics.contacts.size()),
        fmt::format("Things {} live, {} parked, of {}; shots {}", state.loaded.size(), state.unloaded.size(),
                    simulation.level().objects.size(), state.shots.size()),
        fmt::format("Hero at {:.2f}, {:.2f}, {}, {}", feet.x, feet.y,
                    hero.is_carrying() ? "carrying" : hero_mode_names[static_cast<size_t>(hero.mode)],
                    hero.ground.grounded ? "grounded" : "in the air"),
        fmt::format("Velocity {:.1f}, {:.1f} m/s, speed {:.1f}", hero.motion.velocity.x, hero.motion.velocity.y,
                    length(hero.motion.velocity)),
    };
    if (const auto& times = stats.times) {
        lines.push_back(fmt::format("Tick {:.3f} ms, draw {:.1f} ms, {:.0f} fps", times->tick_ms, times->draw_ms,
                                    times->frames_per_second));
    }
    return lines;
}

}  // namespace

void draw_overlay_shapes(const Painter& world, const Bounds& area, const Simulation& simulation,
                         const PhysicsDebugInfo& physics) {
    const GameState& state = simulation.state();
    const Hero& hero = state.hero;
    const double radius_m = simulation.tuning().hero.radius_m;
    const double reach_m = distance(hero.motion.centre, area.centre()) + length(area.size());
    const NearbyColliders nearby(simulation.world(), simulation.tuning().walker_settings(radius_m), hero.motion.centre,
                                 reach_m, hero.ground.body);
    draw_terrain(world, area, simulation, physics, nearby);
    draw_loop_ramps(world, area, simulation.level(), hero.loop);

    for (const Entity& entity : state.loaded) {
        const EntitySpec& spec = simulation.level().objects[entity.id].spec;
        // A cannon has no shape at all, so the point that it fires from is marked.
        const bool is_shapeless = !spec.body && spec.parts.empty();
        if (!spec.touch_area && !is_shapeless) continue;
        const Shape shape = spec.touch_area ? touch_area_of(simulation.level().objects[entity.id], entity)
                                            : Shape::circle(0.25, entity.motion.centre);
        if (shape.bounds().overlaps(area)) draw_shape(world, shape, touch_area_colour.faded(0.8));
    }
    for (const PhysicsDebugInfo::Body& body : physics.bodies) {
        const Collider& collider = body.collider;
        if (!collider.shape.bounds().overlaps(area)) continue;
        const bool one_way = collider.collision_mode == CollisionMode::one_way;
        draw_shape(world, collider.shape,
                   one_way ? one_way_colour(collider, nearby, hero.motion.centre) : body_colour(body));
        draw_velocity(world, body.motion.centre, body.motion.velocity);
    }
    for (const Shot& shot : state.shots) {
        if (area.contains(shot.at)) draw_edged_line(world, {shot.at - shot.moved, shot.at}, velocity_colour);
    }
    for (const auto& [a, b] : physics.joints) {
        if (!Bounds::between(a, b).overlaps(area)) continue;
        world.line({a, b}, joint_colour.faded(0.6), line_m / 2);
        world.fill(circle_points(a, 0.08, 10), joint_colour);
    }
    for (const Bounds& region : {load_region(state, simulation.tuning()), unload_region(state, simulation.tuning())}) {
        world.line(corners_of(region), active_region_colour, 2 / world.pixels_per_metre(), LineEnds::joined);
    }
    for (int player = 0; player < state.player_count(); ++player) {
        const Motion& motion = state.hero_of(player).motion;
        draw_shape(world, Shape::circle(radius_m, motion.centre), walker_colour);
        draw_velocity(world, motion.centre, motion.velocity);
    }
    for (const auto& [at, normal] : physics.contacts) {
        if (area.contains(at)) draw_contact(world, at, normal);
    }
    for (const NearbyColliders::Contact& touch : nearby.contacts(hero.motion.centre, 0.005)) {
        draw_contact(world, hero.motion.centre - touch.normal * radius_m, touch.normal);
    }
}

void draw_overlay_panel(const Painter& painter, const Bounds& screen, const Simulation& simulation,
                        const PhysicsDebugInfo& physics, const OverlayStats& stats) {
    static constexpr std::array<std::pair<std::string_view, Colour>, 12> legend{{
        {"Terrain", terrain_colour},
        {"Hero, target", walker_colour},
        {"One-way, solid", one_way_solid_colour},
        {"One-way, open", one_way_open_colour},
        {"Loose, awake", awake_colour},
        {"Loose, asleep", asleep_colour},
        {"Fixed or driven", kinematic_colour},
        {"Touch area", touch_area_colour},
        {"Contact, normal", contact_colour},
        {"Velocity", velocity_colour},
        {"Joint", joint_colour},
        {"Live region", active_region_colour},
    }};
    constexpr double row_m = 0.35;
    constexpr double letters_m = 0.25;
    const std::vector<std::string> lines = stats_lines(simulation, physics, stats);
    Vec2 at{screen.min.x + 0.55, screen.max.y - 1.7};
    const double height_m = row_m * (static_cast<double>(lines.size()) + legend.size() / 2.0 + 2.2);
    painter.fill(corners_of(Bounds::between(at + Vec2{-0.2, 0.3}, at + Vec2{5.9, 0.3 - height_m})), palette::slate);
    draw_minimap(painter, Bounds::between({screen.max.x - 0.35, at.y + 0.3}, {screen.max.x - 3.75, at.y - 3.1}),
                 simulation, physics);
    const auto write = [&](std::string text, Vec2 offset) {
        painter.text({std::move(text), at + offset, letters_m, {0, 0.5}, palette::cream});
    };

    for (const std::string& line : lines) {
        write(line, {});
        at.y -= row_m;
    }
    at.y -= row_m / 4;
    for (size_t i = 0; i < legend.size(); ++i) {
        const Vec2 column{i % 2 == 0 ? 0 : 2.9, 0};
        painter.line({at + column, at + column + Vec2{0.3, 0}}, legend[i].second, 0.09);
        write(std::string(legend[i].first), column + Vec2{0.45, 0});
        if (i % 2 == 1) at.y -= row_m;
    }
    write("P freeze, N next tick, M slow, F1 close", up * (-row_m / 4));
}

}  // namespace fox
