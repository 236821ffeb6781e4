#pragma once

#include <gtest/gtest.h>

#include "formats/level/level_bundle.hpp"
#include "game/replay/recording.hpp"
#include "game/sim/game_state.hpp"

namespace fox::test {

// A level of `levels/`, and the winning run that is stored beside it.
struct ShippedLevel {
    std::shared_ptr<const LevelBundle> bundle;
    InputRecording run;
};

// Returns the level files in this subfolder of `levels/`, sorted by path. Throws if there are none.
std::vector<std::filesystem::path> levels_under(const std::filesystem::path& folder);
// Returns every shipped level that does not need two players.
std::vector<std::filesystem::path> levels_for_one();

// Throws an error with the readers' messages if there are any, warnings included.
ShippedLevel load_shipped_level(const std::filesystem::path& level);

// Plays the whole recording, and returns the last state.
GameState end_of(const LevelBundle& bundle, const InputRecording& recording);

// Names a test case after its level.
std::string name_of_case(const testing::TestParamInfo<std::filesystem::path>& info);

}  // namespace fox::test
