#include "tiled/import.hpp"

#include <fmt/format.h>

#include <array>

#include "tiled/furnishing.hpp"
#include "tiled/goals.hpp"
#include "tiled/ground_guesses.hpp"
#include "tiled/ground_plan.hpp"
#include "tiled/level_text.hpp"
#include "tiled/losses.hpp"
#include "tiled/map_reader.hpp"
#include "tiled/refusal.hpp"
#include "tiled/spike_rows.hpp"
#include "tiled/start.hpp"

namespace fox::tiled {
namespace {

// Most platformers' heroes clear three tiles, and are at most two and a half tall. Where the map shows a taller one,
// its grid is only a fine one to draw on.
constexpr std::array likely_jumps_in_tiles{3.0, 4.0, 5.0};
constexpr double tallest_hero_tiles = 2.5;
constexpr double finest_grid = 4;
constexpr double ample_reach = 0.8;      // Of the places to stand.
constexpr double worthwhile_gain = 1.3;  // In reach, for a smaller scale, at which he fits through fewer gaps.
constexpr size_t most_points_tried_again = 30'000;  // With more, an attempt takes seconds.

struct Attempt {
    Notes notes;
    Ground ground;
    Vec2 start;
    std::vector<Draft> drafts;
    double reached_share = 0;
    double reached_px = 0;
};

size_t points_in(const TerrainPlan& plan) {
    size_t points = 0;
    for (const TerrainPlan::Solid& solid : plan.solids) points += solid.points.size();
    return points;
}

double hero_tile_px(const Map& map, const std::vector<Batch>& batches) {
    double tile_px = map.tile_px.y;
    for (const Batch& batch : batches) {
        if (batch.verdict.role != Role::start || batch.verdict.source == Verdict::Source::layer) continue;
        for (const Object* hero : batch.objects) {
            if (hero->look.tile) tile_px = std::max(tile_px, hero->size_px.y / tallest_hero_tiles);
        }
    }
    return std::min(tile_px, finest_grid * map.tile_px.y);
}

Attempt attempt_at(double metres_per_px, const Map& map, const std::vector<Batch>& batches, const Tuning& tuning,
                   Notes notes) {
    const Survey survey = survey_of(map, batches, metres_per_px, notes);
    Ground ground = plan_ground(survey, tuning, notes);
    Lot lot(ground.plan, tuning);
    lay_spikes(survey, lot, notes);
    std::optional<Vec2> start = marked_start(survey, lot, notes);
    if (start) lot.reserve_arrival(*start);
    const std::set<int64_t> worked = furnish(survey, start, lot, notes);

    const bool has_roof = !survey.frame.empty() && lot.extent().min.y < survey.frame.max.y - survey.tile_m.y;
    const Footholds footholds(lot, has_roof ? survey.frame.max.y - survey.tile_m.y / 2 : world_limit_m);
    if (!start) start = chosen_start(footholds, lot, notes);
    const std::vector<int> reached = footholds.reached_from(*start);
    Polyline safe;
    for (const int index : reached) {
        if (footholds.all()[index].is_safe) safe.push_back(footholds.all()[index].at);
    }
    add_goals(survey, worked, safe, *start, lot, notes);

    const double share = footholds.all().empty() ? 1 : 1.0 * reached.size() / footholds.all().size();
    if (share < ample_reach) {
        notes.guessed({"his reach"}, fmt::format("only about {:.0f}% of the ground; add springs or platforms, or try a "
                                                 "smaller --scale",
                                                 100 * share));
    }
    return {std::move(notes), std::move(ground), *start, lot.drafts(), share, reached.size() / metres_per_px};
}

Attempt attempt_at_likely_scales(const Map& map, const std::vector<Batch>& batches, const Tuning& tuning) {
    std::optional<Attempt> best;
    for (const double tiles : likely_jumps_in_tiles) {
        const double jump_px = tiles * hero_tile_px(map, batches);
        const double metres_per_px = tuning.jump.height_m / jump_px;
        Notes notes;
        notes.guessed({"the scale"},
                      fmt::format("{:.6g} m a pixel, so that a jump rises {:.3g} tiles; --scale sets another",
                                  metres_per_px, jump_px / map.tile_px.y));
        try {
            Attempt attempt = attempt_at(metres_per_px, map, batches, tuning, std::move(notes));
            if (!best || attempt.reached_px > worthwhile_gain * best->reached_px) best = std::move(attempt);
        } catch (const Refusal&) {
            if (!best) throw;
        }
        if (best->reached_share >= ample_reach || points_in(best->ground.plan) > most_points_tried_again) break;
    }
    return std::move(*best);
}

Import convert(const Map& map, const std::string& file_name, const Choices& choices, const Tuning& tuning) {
    std::vector<Batch> batches = sort_into_batches(map, choices.layers);
    if (choices.layers.solid.empty()) guess_ground(map, batches);
    Attempt made = choices.metres_per_px ? attempt_at(*choices.metres_per_px, map, batches, tuning, {})
                                         : attempt_at_likely_scales(map, batches, tuning);
    const Heading heading{property_among(map.marks, title_names).value_or(file_name), choices.theme, made.start};
    note_changed_words({"the level's name"}, heading.name, made.notes);
    return {level_text(heading, made.ground, made.drafts, tuning), made.notes.text()};
}

}  // namespace

std::optional<Import> import_map(const std::filesystem::path& file, MapFiles& files, const Choices& choices,
                                 const Tuning& tuning, Diagnostics& diagnostics) {
    try {
        return convert(read_map(file, files, diagnostics), file.stem().string(), choices, tuning);
    } catch (const Refusal& refusal) {
        diagnostics.error(refusal.place.file.empty() ? Place::start_of(file.string()) : refusal.place, refusal.what());
        return std::nullopt;
    }
}

}  // namespace fox::tiled
