#pragma once

#include "formats/bundle.hpp"
#include "game/recording.hpp"

// What tests/campaign/NAME.json claims of a shipped level. docs/campaign.md explains the file.
namespace fox::test {

struct HardPress {
    std::string what;
    Beginning beginning;
    Recording before;
    Input approach;
    Recording press;
    Bounds lands;
    ThingId turns_on = no_thing;
};

struct KeyStretch {
    Beginning beginning;
    Vec2 end;
    IdSet without;
    bool without_roll = false;
};

struct DesignNotes {
    std::shared_ptr<const Bundle> bundle;
    std::string idea;
    KeyStretch stretch;
    std::vector<HardPress> presses;
};

// Throws the readers' messages if anything is wrong.
DesignNotes design_notes_of(const std::filesystem::path& level);

// The most ticks in a row on which the press can come, and still work without costing a heart.
int window_ticks(const Bundle& bundle, const HardPress& press);

}  // namespace fox::test
