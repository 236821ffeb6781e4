#pragma once

#include "formats/level/level_bundle.hpp"
#include "game/replay/recording.hpp"

// The claims that tests/content/claims/NAME.json makes about a shipped level. docs/campaign.md explains the file.
namespace fox::test {

// A press of the level's route that needs good timing. It succeeds if the hero lands in `lands` or activates
// `turns_on`.
struct HardPress {
    std::string what;
    Bounds lands;
    EntityId turns_on = no_entity;
};

// A level and all the claims about it.
struct DesignClaims {
    std::shared_ptr<const LevelBundle> bundle;
    std::vector<HardPress> presses;
};

// Throws an error with the readers' messages if anything is wrong.
DesignClaims load_design_claims(const std::filesystem::path& level);

}  // namespace fox::test
