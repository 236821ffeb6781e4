#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/commands.hpp"
#include "app/cli/long_task.hpp"
#include "app/cli/output_check.hpp"
#include "formats/json/json_writer.hpp"
#include "formats/runs/places_file.hpp"
#include "formats/runs/route_file.hpp"
#include "platform/os/os.hpp"
#include "prover/rating/rating.hpp"
#include "view/camera.hpp"

namespace fox {
namespace {

std::string rating_line(const Rating& rating, const Skill& skill, const Level& level) {
    std::vector<std::string> worst;
    for (const auto& [at, deaths, hurts] : rating.worst)
        worst.push_back(
            fmt::format(R"({{"at": [{:.1f}, {:.1f}], "deaths": {:.2f}, "hurts": {:.2f}}})", at.x, at.y, deaths, hurts));
    std::vector<std::string> lost;
    for (const auto& [at, times] : rating.lost_places)
        lost.push_back(fmt::format(R"({{"at": [{:.1f}, {:.1f}], "times": {:.2f}}})", at.x, at.y, times));
    std::vector<std::string> late;
    for (const auto& [id, mishaps] : rating.late_threats) {
        const LevelObject& object = level.objects[id];
        late.push_back(fmt::format(R"({{"type": {}, "at": {}, "hits": {:.2f}}})", json_string(object.kind->name()),
                                   json_of(object.at), mishaps));
    }
    return fmt::format(
        R"({{"skill": "{}", "trials": {}, "finished": {:.3f}, "deaths": {:.2f}, "hurts": {:.2f}, "misses": {:.2f}, )"
        R"("lost": {:.2f}, "seconds": {:.1f}, "worst": [{}], "lost_at": [{}], "seen_too_late": [{}]}})",
        skill.name, rating.trials, rating.finished, rating.deaths, rating.hurts, rating.misses, rating.times_lost,
        rating.seconds, fmt::join(worst, ", "), fmt::join(lost, ", "), fmt::join(late, ", "));
}

Rating rate_with_progress(const LevelBundle& bundle, const InputRecording& run, const RateCommandOptions& options) {
    std::atomic<int> done = 0;
    const ProgressLine progress([&] { return fmt::format("{} of {} trials played", done.load(), options.trials); });
    return rate_level(bundle.level, bundle.tuning, run.spans,
                      {.skill = skills[options.skill],
                       .trials = options.trials,
                       .seed = options.seed,
                       .threads = core_count(),
                       .make_view = [] { return HeadlessCamera{}; },
                       .must_stop = os::was_interrupted,
                       .trials_done = &done});
}

}  // namespace

bool rate(const RateCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    const auto bundle = load_bundle(options.level, data.assets(), diagnostics);
    if (!bundle || !require_one_player(options.level, bundle->level, diagnostics)) return false;
    const StoredRunAndRoute stored =
        options.from.empty() ? load_stored_run_and_route(options.level, bundle->level, bundle->tuning, diagnostics)
                             : StoredRunAndRoute{.run = load_winning_run(options.from, *bundle, diagnostics)};
    if (!options.deaths.empty())
        check_output({options.deaths, OutputFile::Type::places, options.force}, bundle->files, diagnostics);
    if (diagnostics.errors() > 0) return false;
    print_diagnostics(diagnostics);
    const auto run = require_winning_run(options.level, *bundle, stored, options.seconds, diagnostics);
    if (!run) return false;

    const Rating rating = rate_with_progress(*bundle, *run, options);
    if (rating.trials < options.trials) {
        diagnostics.error(SourceLocation::start_of(options.level),
                          fmt::format("interrupted after {} of {} trials", rating.trials, options.trials));
        return false;
    }
    fmt::print("{}\n", rating_line(rating, skills[options.skill], bundle->level));
    return options.deaths.empty() || write_file(options.deaths, places_text(rating.death_places), diagnostics);
}

}  // namespace fox
