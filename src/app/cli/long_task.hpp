#pragma once

#include <functional>
#include <string>
#include <thread>

#include "formats/level/level_bundle.hpp"
#include "game/replay/route.hpp"
#include "prover/search/search.hpp"

// What the commands that search or simulate for a long time have in common.
namespace fox {

int core_count();

// Returns a budget for every core that runs out after `seconds`, or at Ctrl-C.
SearchBudget budget_for(double seconds);

// While it lives, it keeps a line of text up to date on stderr, if that is a terminal.
class ProgressLine {
public:
    explicit ProgressLine(std::function<std::string()> text);

private:
    std::jthread printer_;
};

// Reports an error if the level has no goal.
bool require_goal(const std::string& file, const Level& level, Diagnostics& diagnostics);

// Routes and the model player are for one hero, so this reports an error if the level needs two.
bool require_one_player(const std::string& file, const Level& level, Diagnostics& diagnostics);

// Reads a run that the user named. Reports an error unless it wins the level cleanly.
std::optional<InputRecording> load_winning_run(const std::string& file, const LevelBundle& bundle,
                                               Diagnostics& diagnostics);

// Returns a winning run from the files beside the level, or from a new proof. Reports an error if it finds none.
std::optional<InputRecording> require_winning_run(const std::string& file, const LevelBundle& bundle,
                                                  const StoredRunAndRoute& stored, double seconds,
                                                  Diagnostics& diagnostics);

}  // namespace fox
