#include "tiled/import.hpp"

#include <fmt/core.h>

#include "tiled/furnishing.hpp"
#include "tiled/ground_guesses.hpp"
#include "tiled/ground_plan.hpp"
#include "tiled/level_text.hpp"
#include "tiled/map_reader.hpp"
#include "tiled/refusal.hpp"
#include "tiled/spike_rows.hpp"
#include "tiled/start_and_goal.hpp"

namespace fox::tiled {
namespace {

// Most platformers' heroes clear three tiles, and are at most two and a half tall. Where the map shows a taller one,
// its grid is only a fine one to draw on.
constexpr double tiles_in_a_jump = 3;
constexpr double tallest_hero_tiles = 2.5;
constexpr double finest_grid = 4;

double guess_scale(const Map& map, const std::vector<Batch>& batches, const Tuning& tuning, Notes& notes) {
    double step_px = map.tile_px.y;
    for (const Batch& batch : batches) {
        if (batch.verdict.role != Role::start || batch.verdict.source == Verdict::Source::layer) continue;
        for (const Object* hero : batch.objects) {
            if (hero->look.tile) step_px = std::max(step_px, hero->size_px.y / tallest_hero_tiles);
        }
    }
    step_px = std::min(step_px, finest_grid * map.tile_px.y);
    const double metres_per_px = tuning.jump.height_m / tiles_in_a_jump / step_px;
    notes.guessed("the scale", fmt::format("{:.6g} m a pixel, so that a jump rises {:.3g} tiles; --scale sets another",
                                           metres_per_px, tiles_in_a_jump * step_px / map.tile_px.y));
    return metres_per_px;
}

Import convert(const Map& map, const std::string& file_name, const Choices& choices, const Tuning& tuning) {
    Notes notes;
    std::vector<Batch> batches = sort_into_batches(map, choices.layers);
    if (choices.layers.solid.empty()) guess_ground(map, batches);
    const double metres_per_px =
        choices.metres_per_px ? *choices.metres_per_px : guess_scale(map, batches, tuning, notes);
    const Survey survey = survey_of(map, batches, metres_per_px, notes);
    const TerrainPlan plan = plan_ground(survey, tuning, notes);

    Lot lot(plan, tuning);
    lay_spikes(survey, lot, notes);
    std::optional<Vec2> start = marked_start(survey, lot, notes);
    if (start) lot.reserve_arrival(*start);
    const std::set<int64_t> worked = furnish(survey, start, lot, notes);

    const bool has_roof = !survey.frame.empty() && lot.extent().min.y < survey.frame.max.y - survey.tile_m.y;
    const Footholds footholds(lot, has_roof ? survey.frame.max.y - survey.tile_m.y / 2 : world_limit_m);
    if (!start) start = chosen_start(footholds, lot, notes);
    add_goals(survey, worked, footholds, *start, lot, notes);

    const Heading heading{property_among(map.marks, "name title").value_or(file_name), choices.theme, *start};
    return {level_text(heading, plan, lot.drafts(), tuning), notes.text()};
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
