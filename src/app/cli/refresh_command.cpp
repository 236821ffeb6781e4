#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/long_task.hpp"
#include "app/cli/output_check.hpp"
#include "app/cli/picture_command.hpp"
#include "formats/runs/inputs_file.hpp"
#include "formats/runs/route_file.hpp"
#include "platform/os/os.hpp"
#include "prover/route/route_follower.hpp"

namespace fox {
namespace {

// One route's share of a refresh.
struct RefreshJob {
    std::string file;
    std::string_view way;
    std::shared_ptr<const LevelBundle> bundle;
    Route route;
    RouteFollowingResult followed;
    bool ran_out_of_time = false;
};

std::vector<RefreshJob> load_jobs(const std::string& file, const DataFolder& data, Diagnostics& diagnostics) {
    const auto bundle = load_bundle(file, data.assets(), diagnostics);
    if (!bundle || !require_one_player(file, bundle->level, diagnostics) ||
        !require_goal(file, bundle->level, diagnostics))
        return {};
    std::vector<RefreshJob> jobs;
    std::error_code ignored;
    for (const std::string_view way : ways::all) {
        if (!std::filesystem::exists(stored_route_path(file, way), ignored)) {
            if (way != ways::plain) continue;
            diagnostics.error(SourceLocation::start_of(file),
                              "this level has no route beside it; `tumblefox route` makes one");
            return {};
        }
        auto route = load_route(stored_route_path(file, way), bundle->level, diagnostics);
        if (route && check_output({stored_run_path(file, way), OutputFile::Type::inputs}, bundle->files, diagnostics))
            jobs.push_back({file, way, bundle, std::move(*route)});
    }
    return jobs;
}

void follow_routes(std::vector<RefreshJob>& jobs, double seconds) {
    std::atomic<size_t> taken = 0;
    std::atomic<size_t> done = 0;
    const ProgressLine progress([&] { return fmt::format("{} of {} routes followed", done.load(), jobs.size()); });
    on_every_thread(SearchBudget{core_count()}, [&](int /*thread*/) {
        for (size_t index = taken++; index < jobs.size(); index = taken++, ++done) {
            RefreshJob& job = jobs[index];
            SearchBudget budget = budget_for(seconds);
            budget.threads = 1;
            job.followed = follow_route(job.bundle->level, job.bundle->tuning, job.route, budget);
            job.ran_out_of_time = budget.must_stop();
        }
    });
}

// The picture shows the start of the leg, the line that its moves now take, and a cross where it should end.
void report_failed_leg(const RefreshJob& job, size_t leg, const RefreshCommandOptions& options, const DataFolder& data,
                       Diagnostics& diagnostics) {
    const std::filesystem::path level = job.file;
    const std::filesystem::path picture =
        (options.pictures.empty() ? level.parent_path() : std::filesystem::path(options.pictures)) /
        fmt::format("{}{}.leg-{}.png", level.stem().string(), job.way, leg + 1);
    const Vec2 from = leg == 0 ? job.bundle->level.start : job.route[leg - 1].to;
    const Vec2 to = job.route[leg].to;
    const PictureCommandOptions how{.level = job.file,
                                    .output = picture.string(),
                                    .tick = job.followed.failed_leg_tick,
                                    .centre = (from + to) / 2,
                                    .size_px = {1680, 720}};
    const PictureRunAndMarks contents{
        .run = job.followed.recording,
        .line = hero_line(*job.bundle, job.followed.recording, job.followed.failed_leg_tick),
        .crosses = {to}};
    const bool is_drawn = check_output({picture, OutputFile::Type::picture}, {}, diagnostics) &&
                          draw_picture(job.bundle, how, contents, data, diagnostics);
    diagnostics.error(SourceLocation::start_of(stored_route_path(level, job.way).string()),
                      fmt::format("leg {} of {}, from [{:.1f}, {:.1f}] to [{:.1f}, {:.1f}], could not be followed{}{}",
                                  leg + 1, job.route.size(), from.x, from.y, to.x, to.y,
                                  job.ran_out_of_time ? fmt::format(" in {:g} s", options.seconds) : "",
                                  is_drawn ? "; it is drawn in " + picture.string() : ""));
}

}  // namespace

bool refresh(const RefreshCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics) {
    std::vector<RefreshJob> jobs;
    for (const std::string& file : options.levels)
        std::ranges::move(load_jobs(file, data, diagnostics), std::back_inserter(jobs));
    follow_routes(jobs, options.seconds);
    for (const RefreshJob& job : jobs) {
        const auto& [recording, failed_leg, failed_leg_tick, hurts] = job.followed;
        if (failed_leg && os::was_interrupted()) {
            diagnostics.error(SourceLocation::start_of(job.file), "interrupted before its route was followed");
        } else if (failed_leg) {
            report_failed_leg(job, *failed_leg, options, data, diagnostics);
        } else if (write_file(stored_run_path(job.file, job.way), inputs_text(recording), diagnostics)) {
            fmt::print("{}: won in {:.1f} s of play{}{}\n", job.file, ticks_of(recording.spans) * tick_s,
                       job.way == ways::plain ? "" : fmt::format(" by its {} route", job.way.substr(1)),
                       hurts == 0 ? "" : fmt::format(", losing {} heart{}", hurts, hurts == 1 ? "" : "s"));
        }
    }
    return diagnostics.errors() == 0;
}

}  // namespace fox
