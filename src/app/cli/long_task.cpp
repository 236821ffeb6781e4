#include "app/cli/long_task.hpp"

#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/main_loop.hpp"
#include "formats/runs/inputs_file.hpp"
#include "game/replay/winning.hpp"
#include "platform/os/os.hpp"
#include "prover/route/any_winning_run.hpp"

namespace fox {

int core_count() {
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

SearchBudget budget_for(double seconds) {
    os::catch_interrupt();
    return {core_count(),
            [seconds, began = Clock::now()] { return os::was_interrupted() || seconds_since(began) > seconds; }};
}

ProgressLine::ProgressLine(std::function<std::string()> text) {
    if (!os::is_terminal(stderr)) return;
    printer_ = std::jthread([text = std::move(text), began = Clock::now()](const std::stop_token& finished) {
        while (!finished.stop_requested()) {
            print_to(stderr, fmt::format("\r\x1b[K{:.0f} s. {}. Ctrl-C stops.", seconds_since(began), text()));
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
        print_to(stderr, "\r\x1b[K");
    });
}

bool require_goal(const std::string& file, const Level& level, Diagnostics& diagnostics) {
    if (level.has_a_goal()) return true;
    diagnostics.error(SourceLocation::start_of(file),
                      R"(this level has no goal; add {"type": "goal", "at": [x, y]} to its objects)");
    return false;
}

bool require_one_player(const std::string& file, const Level& level, Diagnostics& diagnostics) {
    if (!level.needs_two_players) return true;
    diagnostics.error(
        SourceLocation::start_of(file),
        "this level needs two players, and this command plays only one; `tumblefox prove` tests its stored run");
    return false;
}

std::optional<InputRecording> load_winning_run(const std::string& file, const LevelBundle& bundle,
                                               Diagnostics& diagnostics) {
    auto run = load_inputs(file, bundle.level, bundle.tuning, diagnostics);
    if (!run || wins_cleanly(*run, bundle.level, bundle.tuning)) return run;
    diagnostics.error(SourceLocation::start_of(file),
                      "this needs a run that wins from the level's start, with one player, no death and no assists; "
                      "`tumblefox prove --from` can finish this one");
    return std::nullopt;
}

std::optional<InputRecording> require_winning_run(const std::string& file, const LevelBundle& bundle,
                                                  const StoredRunAndRoute& stored, double seconds,
                                                  Diagnostics& diagnostics) {
    if (!require_goal(file, bundle.level, diagnostics)) return std::nullopt;
    SearchBudget budget = budget_for(seconds);
    const ProgressLine progress([&] { return progress_text(budget.progress); });
    auto run = any_winning_run(bundle.level, bundle.tuning, stored, budget);
    if (!run) {
        diagnostics.error(
            SourceLocation::start_of(file),
            fmt::format("no way through the level was found {}. Try more --seconds, or store a winning run beside "
                        "the level; `tumblefox prove` says how far the search gets",
                        os::was_interrupted() ? "before the interruption" : fmt::format("in {:g} s", seconds)));
    }
    return run;
}

}  // namespace fox
