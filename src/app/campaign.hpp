#pragma once

#include <filesystem>

#include "game/save.hpp"

namespace fox {

// The game's own levels, world by world, each with its bonus level last; and which of them a save has opened.
class Campaign {
public:
    static constexpr int leaves_for_a_bonus = 8;

    struct Stop {
        std::filesystem::path file;
        std::string key;  // In a Save.
        std::string world;
        bool is_bonus = false;
    };

    explicit Campaign(const std::filesystem::path& levels_folder);

    const std::vector<Stop>& stops() const { return stops_; }
    // The first, if none has that key.
    int index_of(std::string_view key) const;
    // The next that is not a bonus level, if there is one.
    std::optional<int> after(int index) const;

    bool is_open(int index, const Save& save) const;
    int leaves_in(std::string_view world, const Save& save) const;

private:
    std::vector<Stop> stops_;
};

}  // namespace fox
