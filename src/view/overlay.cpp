#include "view/overlay.hpp"

#include <fmt/format.h>

#include "view/palette.hpp"

namespace fox {
namespace {

constexpr Colour terrain{0xffffff};
constexpr Colour one_way_solid{0x3cff8c};
constexpr Colour one_way_open{0xff5ad2};
constexpr Colour awake{0xffe83c};
constexpr Colour asleep{0x9aa3b8, 0.75};
constexpr Colour driven{0x6c9cff};
constexpr Colour area_of_touch{0xffa24c};
constexpr Colour walker{0x3cf0ff};
constexpr Colour contact{0xff3c50};
constexpr Colour velocity{0xc8ff3c};

constexpr Colour joint{0xc9a0ff};
constexpr Colour live_region{0x3cc8a0};

constexpr double line_m = 0.05;
constexpr double velocity_shown_s = 0.15;

// A dark edge lets a line read against sky and soil alike.
void trace(const Painter& painter, const Polyline& points, Colour colour, Ends ends = Ends::open) {
    painter.line(points, palette::curtain.faded(0.6 * colour.opacity), 2.2 * line_m, ends);
    painter.line(points, colour, line_m, ends);
}

void trace_shape(const Painter& painter, const Shape& shape, Colour colour) {
    if (shape.is_circle()) {
        trace(painter, circle_points(shape.centre, shape.radius, 28), colour, Ends::joined);
        trace(painter, {shape.centre, shape.centre + shape.axis * shape.radius}, colour);
        return;
    }
    Polyline corners = corners_of({-shape.half, shape.half});
    for (Vec2& corner : corners) corner = shape.centre + rotated(corner, shape.axis);
    painter.fill(corners, colour.faded(0.16));
    trace(painter, corners, colour, Ends::joined);
}

void trace_velocity(const Painter& painter, Vec2 from, Vec2 speed) {
    if (length(speed) < 0.2) return;
    const Vec2 tip = from + speed * velocity_shown_s;
    const Vec2 back = unit_or(speed, up) * -0.18;
    trace(painter, {from, tip, tip + back + turned_left(back) * 0.5, tip, tip + back + turned_right(back) * 0.5},
          velocity);
}

void trace_contact(const Painter& painter, Vec2 at, Vec2 normal) {
    trace(painter, {at, at + normal * 0.45}, contact);
    painter.fill(circle_points(at, 0.075, 10), contact);
}

// The hero's own test, with a reach that takes in the platform: and he must be above it for it to hold him.
Colour one_way_colour(const Collider& platform, const Surroundings& around, Vec2 hero) {
    const auto& solid = around.colliders();
    const bool clear_of_it =
        std::any_of(solid.begin(), solid.end(), [&](const Collider* other) { return other->body == platform.body; });
    return clear_of_it && hero.y > nearest(platform.shape, hero).point.y ? one_way_solid : one_way_open;
}

Colour body_colour(const Inspection::Body& body) {
    if (body.collider.solidity == Solidity::target) return walker;
    if (body.collider.mobility != Mobility::loose) return driven;
    return body.motion.awake ? awake : asleep;
}

void trace_terrain(const Painter& painter, const Bounds& area, const Simulation& simulation, const Inspection& seen,
                   const Surroundings& around) {
    for (const int chunk : seen.chunks) {
        const std::span<const Edge> edges = simulation.level().terrain.chunk(chunk);
        const Collider& first = edges.front().collider;
        Polyline points{edges.front().from};
        for (const Edge& edge : edges) points.push_back(edge.to);
        if (!Bounds::of(points).overlaps(area)) continue;
        if (first.solidity != Solidity::one_way) {
            trace(painter, points, terrain);
            continue;
        }
        const Vec2 hero = simulation.state().hero.motion.centre;
        const auto closest = std::min_element(edges.begin(), edges.end(), [&](const Edge& a, const Edge& b) {
            return nearest(a.collider.shape, hero).distance < nearest(b.collider.shape, hero).distance;
        });
        trace(painter, points, one_way_colour(closest->collider, around, hero));
    }
}

// The live region is wider than any window, so it is shown on a small map: the loaded terrain, and a dot for each live
// thing.
void draw_map(const Painter& painter, const Bounds& frame, const Simulation& simulation, const Inspection& seen) {
    const State& state = simulation.state();
    const Bounds kept = keeping_region(state, simulation.tuning());
    const Bounds shown = kept.grown(kept.size().x / 8);
    const double scale = frame.size().x / shown.size().x;
    const Painter map = painter.within(Transform::moving(frame.centre()) * Transform::scaling(scale) *
                                       Transform::moving(-shown.centre()));
    const double pen_m = 0.025 / scale;
    painter.fill(corners_of(frame), palette::slate);
    map.line(corners_of(kept), live_region.faded(0.5), pen_m, Ends::joined);
    map.line(corners_of(waking_region(state, simulation.tuning())), live_region, pen_m, Ends::joined);
    const auto within = [&](Vec2 point) {
        return Vec2{std::clamp(point.x, shown.min.x, shown.max.x), std::clamp(point.y, shown.min.y, shown.max.y)};
    };
    for (const int chunk : seen.chunks) {
        const std::span<const Edge> edges = simulation.level().terrain.chunk(chunk);
        Polyline points{within(edges.front().from)};
        for (const Edge& edge : edges) points.push_back(within(edge.to));
        if (Bounds::of(points).overlaps(shown.grown(-1))) map.line(points, terrain.faded(0.7), pen_m);
    }
    const auto dot = [&](Vec2 at, Colour colour, double size) {
        map.fill(corners_of(Bounds{at, at}.grown(size * pen_m)), colour);
    };
    for (const Thing& thing : state.live) dot(within(thing.motion.centre), thing.motion.awake ? awake : asleep, 0.8);
    dot(state.hero.motion.centre, walker, 2);
}

std::vector<std::string> counts(const Simulation& simulation, const Inspection& seen, const OverlayFigures& figures) {
    const State& state = simulation.state();
    const Hero& hero = state.hero;
    const Vec2 feet = simulation.hero_feet();
    const auto sleepers =
        std::count_if(seen.bodies.begin(), seen.bodies.end(), [](const auto& body) { return !body.motion.awake; });
    std::vector<std::string> lines{
        fmt::format("Tick {}, {}", state.tick,
                    figures.frozen ? "frozen" : fmt::format("speed {}x", figures.time_scale)),
        fmt::format("Bodies {} ({} asleep), contacts {}", seen.body_count, sleepers, seen.contacts.size()),
        fmt::format("Things {} live, {} parked, of {}; shots {}", state.live.size(), state.parked.size(),
                    simulation.level().objects.size(), state.shots.size()),
        fmt::format("Hero at {:.2f}, {:.2f}, {}", feet.x, feet.y, hero.footing.grounded ? "grounded" : "in the air"),
        fmt::format("Velocity {:.1f}, {:.1f} m/s", hero.motion.velocity.x, hero.motion.velocity.y),
    };
    if (const auto& times = figures.times) {
        lines.push_back(fmt::format("Tick {:.3f} ms, draw {:.1f} ms, {:.0f} fps", times->tick_ms, times->draw_ms,
                                    times->frames_per_second));
    }
    return lines;
}

}  // namespace

void draw_overlay_shapes(const Painter& world, const Bounds& area, const Simulation& simulation,
                         const Inspection& seen) {
    const State& state = simulation.state();
    const Hero& hero = state.hero;
    const double radius_m = simulation.tuning().hero.radius_m;
    const double reach_m = distance(hero.motion.centre, area.centre()) + length(area.size());
    const Surroundings around(simulation.world(), simulation.tuning().gait(radius_m), hero.motion.centre, reach_m,
                              hero.footing.body);
    trace_terrain(world, area, simulation, seen, around);

    for (const Thing& thing : state.live) {
        const Blueprint& blueprint = simulation.level().objects[thing.id].blueprint;
        // A cannon has no shape at all, so the point that it fires from is marked.
        const bool is_shapeless = !blueprint.body && blueprint.parts.empty();
        if (!blueprint.touch_area && !is_shapeless) continue;
        const Shape shape =
            blueprint.touch_area.value_or(Shape::circle(0.25)).placed(thing.motion.centre, thing.motion.angle_rad);
        if (shape.bounds().overlaps(area)) trace_shape(world, shape, area_of_touch.faded(0.8));
    }
    for (const Inspection::Body& body : seen.bodies) {
        const Collider& collider = body.collider;
        if (!collider.shape.bounds().overlaps(area)) continue;
        const bool one_way = collider.solidity == Solidity::one_way;
        trace_shape(world, collider.shape,
                    one_way ? one_way_colour(collider, around, hero.motion.centre) : body_colour(body));
        trace_velocity(world, body.motion.centre, body.motion.velocity);
    }
    for (const Shot& shot : state.shots) {
        if (area.contains(shot.at)) trace(world, {shot.at - shot.moved, shot.at}, velocity);
    }
    for (const auto& [a, b] : seen.joints) {
        if (!Bounds::between(a, b).overlaps(area)) continue;
        world.line({a, b}, joint.faded(0.6), line_m / 2);
        world.fill(circle_points(a, 0.08, 10), joint);
    }
    for (const Bounds& region :
         {waking_region(state, simulation.tuning()), keeping_region(state, simulation.tuning())}) {
        world.line(corners_of(region), live_region, 2 / world.pixels_per_metre(), Ends::joined);
    }
    trace_shape(world, Shape::circle(radius_m, hero.motion.centre), walker);
    trace_velocity(world, hero.motion.centre, hero.motion.velocity);
    for (const auto& [at, normal] : seen.contacts) {
        if (area.contains(at)) trace_contact(world, at, normal);
    }
    for (const Surroundings::Contact& touch : around.contacts(hero.motion.centre, 0.005)) {
        trace_contact(world, hero.motion.centre - touch.normal * radius_m, touch.normal);
    }
}

void draw_overlay_panel(const Painter& painter, const Bounds& screen, const Simulation& simulation,
                        const Inspection& seen, const OverlayFigures& figures) {
    static constexpr std::array<std::pair<std::string_view, Colour>, 12> legend{{
        {"Terrain", terrain},
        {"Hero, target", walker},
        {"One-way, solid", one_way_solid},
        {"One-way, open", one_way_open},
        {"Loose, awake", awake},
        {"Loose, asleep", asleep},
        {"Fixed or driven", driven},
        {"Touch area", area_of_touch},
        {"Contact, normal", contact},
        {"Velocity", velocity},
        {"Joint", joint},
        {"Live region", live_region},
    }};
    constexpr double row_m = 0.35;
    constexpr double letters_m = 0.25;
    const std::vector<std::string> lines = counts(simulation, seen, figures);
    Vec2 at{screen.min.x + 0.55, screen.max.y - 1.7};
    const double height_m = row_m * (static_cast<double>(lines.size()) + legend.size() / 2.0 + 2.2);
    painter.fill(corners_of(Bounds::between(at + Vec2{-0.2, 0.3}, at + Vec2{5.9, 0.3 - height_m})), palette::slate);
    draw_map(painter, Bounds::between({screen.max.x - 0.35, at.y + 0.3}, {screen.max.x - 3.75, at.y - 3.1}), simulation,
             seen);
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
