#pragma once

#include <filesystem>
#include <vector>

#include "game/simulation.hpp"
#include "view/story.hpp"

namespace fox {

// The way through the game: the opening, each world's levels with its bonus level if that is earned, the ending.
class Campaign {
public:
    static constexpr int leaves_for_a_bonus = 8;

    struct Stop {
        std::filesystem::path level;  // Empty for a part of the story.
        Story::Part story = Story::Part::opening;
        bool is_bonus = false;
        bool begins_a_world = false;
    };

    explicit Campaign(const std::filesystem::path& levels_folder);

    // Nothing once it is over.
    const Stop* stop() const { return next_ < stops_.size() ? &stops_[next_] : nullptr; }
    // Counts the level that has just been won.
    void add_win(const Level& level, const Progress& progress, int ticks);
    void go_on();
    const Tally& tally() const { return tally_; }

private:
    std::vector<Stop> stops_;
    size_t next_ = 0;
    int leaves_in_world_ = 0;
    Tally tally_;
};

}  // namespace fox
