#pragma once

#include <filesystem>
#include <memory>

#include "formats/level/level_summary.hpp"
#include "formats/pack/open_pack.hpp"
#include "game/progress/save_data.hpp"

namespace fox {

// Returns the key of a level's record in a pack that is not the campaign.
std::string save_key_in(const Pack& pack, const PackLevel& level);

// An open pack, with the rules that say which of its levels a save has opened. The campaign is one.
class PlayablePack {
public:
    // One way in which a level opens.
    struct Link {
        std::optional<int> from;  // The index of the level to pass. A link that asks for leaves has none.
        bool is_secret = false;
        int leaves = 0;
    };
    struct Entry {
        std::filesystem::path file;
        std::string save_key;  // The key comes from ids, so the file can be renamed or moved.
        std::string world;
        bool is_bonus = false;
        int leaves_needed = 0;
        std::vector<Link> after;
        LevelSummary summary;

        int leaves_found(const SaveData& save) const {
            return count_found(save.record_of(save_key).leaves, summary.leaves);
        }
    };

    // The campaign is told apart by where it is, so no other pack can take its records by copying its id.
    enum class Role { campaign, custom };

    // Returns null after an error.
    static std::shared_ptr<const PlayablePack> open(const std::filesystem::path& path, Role role,
                                                    Diagnostics& diagnostics);
    PlayablePack(std::shared_ptr<const OpenPack> files, Role role);

    const OpenPack& files() const { return *files_; }
    const std::vector<Entry>& entries() const { return entries_; }
    bool is_campaign() const { return role_ == Role::campaign; }
    bool has_map() const { return !files_->manifest.map.empty(); }

    // Returns the level to offer after this one. Bonus levels are left for the player to choose, unless the secret exit
    // that he took leads to one.
    std::optional<int> next_level(int index, const SaveData& save, bool by_secret_exit = false) const;
    // Returns the first main level that is open and has not been passed.
    std::optional<int> first_unpassed(const SaveData& save) const;
    bool is_last_main_level(int index) const;
    // Returns the index of the level that was played last. If that is unknown, returns the first open one that has not
    // been passed.
    int last_played(const SaveData& save) const;
    bool is_begun(const SaveData& save) const;

    bool is_open(int index, const SaveData& save) const;
    // Returns the sentence that tells the player how to open a level that is shut.
    std::string how_to_open(int index, const SaveData& save) const;
    // Returns the keys of the open levels whose records are not yet marked as open.
    std::vector<std::string> newly_open(const SaveData& save) const;
    bool is_met(const Link& link, std::string_view world, const SaveData& save) const;
    int leaves_in(std::string_view world, const SaveData& save) const;

    // What a save has found in the whole pack.
    struct Finds {
        int leaves = 0;
        int total_leaves = 0;
        int cubs = 0;
    };
    Finds finds(const SaveData& save) const;
    // Returns whether the last main level of the world has been won.
    bool is_world_won(std::string_view world, const SaveData& save) const;
    // Returns whether the last leaf has been found since the ending was shown.
    bool is_true_ending_due(const SaveData& save) const;

private:
    bool is_reached(int index, const SaveData& save) const;

    std::shared_ptr<const OpenPack> files_;
    Role role_;
    std::vector<Entry> entries_;
};

}  // namespace fox
