#pragma once

#include <nlohmann/json.hpp>

#include "editor/jobs/trial_job.hpp"

// The JSON in which a TrialJob and its work talk.
namespace fox {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Vec2, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Rating::Place, at, deaths, hurts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Rating, trials, deaths, hurts, seconds, worst, death_places)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrialRequest, is_a_rating, assets, level_file, level_text, all_collectibles, via,
                                   skill, known_run)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrialOutcome, failure, run, runs, missed, nearest, hints_reached, rating)

}  // namespace fox
