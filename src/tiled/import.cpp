#include "tiled/import.hpp"

#include <fmt/format.h>

#include <array>

#include "tiled/classify/ground_detection.hpp"
#include "tiled/place/level_writer.hpp"
#include "tiled/place/object_placer.hpp"
#include "tiled/place/placement.hpp"
#include "tiled/read/map_reader.hpp"
#include "tiled/report/import_report.hpp"
#include "tiled/report/lost_details.hpp"
#include "tiled/terrain/terrain_builder.hpp"

namespace fox::tiled {
namespace {

// The heroes of most platformers can jump three tiles high, and are at most two and a half tiles tall. If a map shows a
// taller hero, its tiles are only a fine drawing grid, so up to `max_tiles_per_unit` of them count as one.
constexpr std::array likely_jumps_in_tiles{3.0, 4.0, 5.0};
constexpr double tallest_hero_tiles = 2.5;
constexpr double max_tiles_per_unit = 4;
constexpr double enough_reach_share = 0.8;       // The share of the standing spots that the hero should reach.
constexpr double min_reach_gain = 1.3;           // How much more reach a smaller scale must give, as it narrows gaps.
constexpr size_t max_points_for_retry = 30'000;  // With more terrain points, an attempt takes seconds.

// The result of converting the map at one scale.
struct ImportAttempt {
    ImportReport report;
    ImportedTerrain terrain;
    Vec2 start;
    std::vector<ImportedObject> objects;
    double reached_share = 0;
    double reached_px = 0;
};

size_t count_points(const TerrainShapes& shapes) {
    size_t points = 0;
    for (const TerrainShapes::Solid& solid : shapes.solids) points += solid.points.size();
    return points;
}

// Returns the height of the tile that jumps are measured in. It is larger than the map's if the hero is drawn tall.
double hero_tile_px(const TiledMap& map, const std::vector<MapItemGroup>& groups) {
    double tile_px = map.tile_px.y;
    for (const MapItemGroup& group : groups) {
        if (group.classification.role != ItemRole::start ||
            group.classification.source == RoleClassification::Source::layer)
            continue;
        for (const TiledObject* hero : group.objects) {
            if (hero->tile_ref.tile) tile_px = std::max(tile_px, hero->size_px.y / tallest_hero_tiles);
        }
    }
    return std::min(tile_px, max_tiles_per_unit * map.tile_px.y);
}

ImportAttempt attempt_at(double metres_per_px, const TiledMap& map, const std::vector<MapItemGroup>& groups,
                         const Tuning& tuning, ImportReport report) {
    const MapContents contents = collect_contents(map, groups, metres_per_px, report);
    ImportedTerrain terrain = build_terrain(contents, tuning, report);
    FreeSpaceFinder placement(terrain.shapes, tuning);
    const std::vector<ItemPlan> plans = plan_items(contents, placement);
    ObjectPlacer placer(contents, plans, placement, report);
    place_spikes(contents, plans, placement, report);
    placer.place_hazards();
    std::optional<Vec2> start = find_marked_start(contents, placement, report);
    if (start) placement.reserve_spawn_area(*start);
    placer.place_the_rest(start);

    const bool has_roof =
        !contents.frame.empty() && placement.extent().min.y < contents.frame.max.y - contents.tile_m.y;
    const ReachabilityGraph graph(placement, has_roof ? contents.frame.max.y - contents.tile_m.y / 2 : world_limit_m);
    if (!start) start = choose_start(graph, placement, report);
    const std::vector<int> reached = graph.reached_from(*start);
    Polyline safe;
    for (const int index : reached) {
        if (graph.spots()[index].is_safe) safe.push_back(graph.spots()[index].at);
    }
    place_goals(contents, plans, safe, *start, placement, report);

    const double share = graph.spots().empty() ? 1 : 1.0 * reached.size() / graph.spots().size();
    if (share < enough_reach_share) {
        report.add_guess({"his reach"},
                         fmt::format("only about {:.0f}% of the ground; add springs or platforms, or try a "
                                     "smaller --scale",
                                     100 * share));
    }
    return {std::move(report), std::move(terrain), *start, placement.objects(), share, reached.size() / metres_per_px};
}

// Tries smaller and smaller scales until the hero can reach most of the ground, and returns the best attempt.
ImportAttempt attempt_at_likely_scales(const TiledMap& map, const std::vector<MapItemGroup>& groups,
                                       const Tuning& tuning) {
    std::optional<ImportAttempt> best;
    for (const double tiles : likely_jumps_in_tiles) {
        const double jump_px = tiles * hero_tile_px(map, groups);
        const double metres_per_px = tuning.jump.height_m / jump_px;
        ImportReport report;
        report.add_guess({"the scale"},
                         fmt::format("{:.6g} m a pixel, so that a jump rises {:.3g} tiles; --scale sets another",
                                     metres_per_px, jump_px / map.tile_px.y));
        try {
            ImportAttempt attempt = attempt_at(metres_per_px, map, groups, tuning, std::move(report));
            if (!best || attempt.reached_px > min_reach_gain * best->reached_px) best = std::move(attempt);
        } catch (const ImportError&) {
            if (!best) throw;
        }
        if (best->reached_share >= enough_reach_share || count_points(best->terrain.shapes) > max_points_for_retry)
            break;
    }
    return std::move(*best);
}

ImportResult convert(const TiledMap& map, const std::string& file_name, const ImportSettings& settings,
                     const Tuning& tuning) {
    std::vector<MapItemGroup> groups = classify_map(map, settings.layers);
    if (settings.layers.solid.empty()) detect_ground(map, groups);
    ImportAttempt attempt = settings.metres_per_px ? attempt_at(*settings.metres_per_px, map, groups, tuning, {})
                                                   : attempt_at_likely_scales(map, groups, tuning);
    const LevelHeader header{find_property(map.metadata, title_names).value_or(file_name), settings.theme,
                             attempt.start};
    report_changed_text({"the level's name"}, header.name, attempt.report);
    return {level_text(header, attempt.terrain, attempt.objects, tuning), attempt.report.text()};
}

}  // namespace

std::optional<ImportResult> import_map(const std::filesystem::path& file, TiledFileReader& files,
                                       const ImportSettings& settings, const Tuning& tuning, Diagnostics& diagnostics) {
    try {
        return convert(read_map(file, files, diagnostics), file.stem().string(), settings, tuning);
    } catch (const ImportError& error) {
        diagnostics.error(error.location.file.empty() ? SourceLocation::start_of(file.string()) : error.location,
                          error.what());
        return std::nullopt;
    }
}

}  // namespace fox::tiled
