#pragma once

#include <filesystem>

#include "game/progress/save_data.hpp"

namespace fox {

// Lists the shipped levels world by world, with each world's bonus level last, and works out which ones a save has
// opened.
class Campaign {
public:
    static constexpr int leaves_for_a_bonus = 8;

    struct Entry {
        std::filesystem::path file;
        std::string save_key;  // The key comes from the level's id, so the file can be renamed or moved.
        std::string world;
        bool is_bonus = false;
        std::vector<ObjectIdAndPlace> leaves;

        int leaves_found(const SaveData& save) const { return count_found(save.record_of(save_key).leaves, leaves); }
    };

    explicit Campaign(const std::filesystem::path& levels_folder);

    const std::vector<Entry>& entries() const { return entries_; }
    // Returns the index of the next level that is not a bonus level, if there is one.
    std::optional<int> next_main_level(int index) const;
    // Returns the index of the level that was played last. If that level is gone, returns the first open one that has
    // not been passed.
    int last_played(const SaveData& save) const;
    bool is_begun(const SaveData& save) const;

    bool is_open(int index, const SaveData& save) const;
    // Returns the keys of the open levels whose records are not yet marked as open.
    std::vector<std::string> newly_open(const SaveData& save) const;
    int leaves_in(std::string_view world, const SaveData& save) const;

private:
    std::vector<Entry> entries_;
};

}  // namespace fox
