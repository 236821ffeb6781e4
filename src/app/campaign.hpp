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
        std::string key;  // In a Save. It comes from the level's id, so the file can be renamed or moved.
        std::string world;
        bool is_bonus = false;
        std::vector<ObjectIdentity> leaves;

        int leaves_found(const Save& save) const { return count_found(save.record_of(key).leaves, leaves); }
    };

    explicit Campaign(const std::filesystem::path& levels_folder);

    const std::vector<Stop>& stops() const { return stops_; }
    // The next that is not a bonus level, if there is one.
    std::optional<int> after(int index) const;
    // The level that was played last. If that is gone, it is the first open one that has not been passed.
    int last_played(const Save& save) const;
    bool is_begun(const Save& save) const;

    bool is_open(int index, const Save& save) const;
    // The keys of the open levels whose records do not say so yet.
    std::vector<std::string> newly_open(const Save& save) const;
    int leaves_in(std::string_view world, const Save& save) const;

private:
    std::vector<Stop> stops_;
};

}  // namespace fox
