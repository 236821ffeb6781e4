#include "view/menus/world_map_paths.hpp"

#include <algorithm>

#include "view/effects/event_effects.hpp"

namespace fox {
namespace {

constexpr double opening_from_s = 0.45;
constexpr double opening_s = 1.2;
constexpr double dot_gap_m = 0.42;
constexpr double step_gap_m = 0.56;
constexpr size_t most_marks = 2000;  // A pack may link every level to every other.

const WorldMapLayout::Path* path_of(const WorldMapLayout& page, const WorldMapViewModel& map,
                                    const WorldMapLink& link) {
    if (map.levels.size() > page.level_positions.size()) return nullptr;
    const auto found = std::ranges::find_if(
        page.paths, [&](const WorldMapLayout::Path& path) { return path.from == link.from && path.to == link.to; });
    return found == page.paths.end() ? nullptr : &*found;
}

bool has_steps(const WorldMapLayout& page, const WorldMapViewModel& map, const WorldMapLink& link) {
    return link.is_secret || (!page.draws_links && path_of(page, map, link) != nullptr);
}

// Returns evenly spaced points along a link, without its two ends.
Polyline marks_along(const WorldMapLayout& page, const WorldMapViewModel& map, const WorldMapLink& link, double gap_m) {
    const WorldMapLayout::Path* path = path_of(page, map, link);
    Polyline course = path != nullptr ? path->bends : Polyline{};
    course.push_back(spot_on(page, map, link.to));
    Polyline marks;
    Vec2 from = spot_on(page, map, link.from);
    double along_m = gap_m;
    for (const Vec2 to : course) {
        const double length_m = distance(from, to);
        for (; along_m < length_m; along_m += gap_m) marks.push_back(mix(from, to, along_m / length_m));
        along_m -= length_m;
        from = to;
    }
    return marks;
}

double step_appears_s(size_t step, size_t steps) {
    return opening_from_s + opening_s * static_cast<double>(step) / static_cast<double>(steps);
}

}  // namespace

// If a world has more levels than its picture has spots, the levels are laid out in a row.
Vec2 spot_on(const WorldMapLayout& page, const WorldMapViewModel& map, int level) {
    if (map.levels.size() <= page.level_positions.size()) return page.level_positions[level];
    return {mix(-7.4, 7.4, level / (static_cast<double>(map.levels.size()) - 1)), level % 2 == 0 ? -1.0 : 1.5};
}

WorldMapPaths::WorldMapPaths(AssetCollector& assets)
    : step_(assets.sprite("map/step")),
      step_sound_(assets.sound("gem_home")),
      arrival_sound_(assets.sound("secret")),
      step_sparkles_(sparkles(assets, 3, 3)),
      arrival_sparkles_(sparkles(assets, 18, 9)),
      arrival_ring_(ring(assets, 3.5)) {}

void WorldMapPaths::advance(const WorldMapLayout& page, const WorldMapViewModel& map, double seconds) {
    timeline_.advance(seconds);
    is_opening_ = false;
    for (const WorldMapLink& link : map.links) {
        if (!link.is_opening || !has_steps(page, map, link)) continue;
        const Polyline steps = marks_along(page, map, link, step_gap_m);
        // Only the first link is heard, or several would drown each other out.
        const bool is_heard = !is_opening_;
        is_opening_ = timeline_.progress(opening_from_s, opening_s) < 1;
        for (size_t step = 0; step < steps.size(); ++step) {
            if (!timeline_.reaches(step_appears_s(step, steps.size()))) continue;
            timeline_.emit(step_sparkles_, steps[step]);
            if (is_heard) timeline_.play(step_sound_, 12 * timeline_.progress(opening_from_s, opening_s));
        }
        if (!timeline_.reaches(opening_from_s + opening_s)) continue;
        for (const ParticleBurst& burst : {arrival_sparkles_, arrival_ring_})
            timeline_.emit(burst, spot_on(page, map, link.to));
        timeline_.play(arrival_sound_);
    }
}

void WorldMapPaths::draw_steps(const Painter& painter, const WorldMapLink& link, const Polyline& steps) const {
    for (size_t step = 0; step < steps.size(); ++step) {
        const double grown = link.is_opening ? timeline_.progress(step_appears_s(step, steps.size()), 0.25) : 1;
        const double wave = std::sin(3 * timeline_.now_s() - 0.7 * static_cast<double>(step));
        if (!link.is_open) {
            painter.sprite(step_, steps[step], 0.6, 0.55);
        } else if (grown > 0) {
            painter.sprite(step_, steps[step] + up * (0.03 * wave), grown + 0.7 * std::sin(pi * grown));
        }
    }
}

void WorldMapPaths::draw(const Painter& painter, const WorldMapLayout& page, const WorldMapViewModel& map) const {
    size_t drawn = 0;
    for (const WorldMapLink& link : map.links) {
        const bool is_stepped = has_steps(page, map, link);
        // Steps that are not yet open show faintly from an open level, unless they are a secret.
        const bool is_shown =
            is_stepped ? link.is_open || (!link.is_secret && map.levels[link.from].is_unlocked) : page.draws_links;
        if (!is_shown || drawn > most_marks) continue;
        const Polyline marks = marks_along(page, map, link, is_stepped ? step_gap_m : dot_gap_m);
        drawn += marks.size();
        if (is_stepped) {
            draw_steps(painter, link, marks);
            continue;
        }
        const double opacity = map.levels[link.to].is_unlocked ? 1 : 0.6;
        for (const Vec2 at : marks) {
            painter.fill(circle_points(at, 0.13, 12), palette::ink.faded(opacity));
            painter.fill(circle_points(at, 0.085, 12), palette::cream.faded(opacity));
        }
    }
}

}  // namespace fox
