#pragma once

#include <optional>
#include <set>
#include <tuple>

#include "core/name_map.hpp"
#include "game/progress/object_ref.hpp"
#include "game/progress/outfit.hpp"
#include "game/sim/game_state.hpp"

namespace fox {

// The time that a player took, whether any assist was on, and whether a second player helped.
struct CompletionTime {
    int ticks = 0;
    bool is_assisted = false;
    bool is_for_two = false;  // This stays false in a level that needs two, where all times are alike.

    // Any time without assists comes before every one with them.
    bool beats(const CompletionTime& other) const {
        return std::tie(is_assisted, ticks) < std::tie(other.is_assisted, other.ticks);
    }
    Medal medal_by(const MedalTimes& medals) const {
        return is_assisted || is_for_two ? Medal::none : medals.earned_by(ticks);
    }
    friend CompletionTime operator+(CompletionTime a, CompletionTime b) {
        return {a.ticks + b.ticks, a.is_assisted || b.is_assisted, a.is_for_two || b.is_for_two};
    }
    friend bool operator==(CompletionTime, CompletionTime) = default;
};

// A level's times as the player is shown them.
struct BestTimes {
    std::optional<CompletionTime> current;  // The best on the current level and rules.
    std::optional<CompletionTime> earlier;  // The best on any other version of them.
    std::optional<CompletionTime> for_two;  // The best of two players on the current version.
};

// The player's progress in a level that was left after a checkpoint.
struct SavedCheckpoint {
    ObjectRef checkpoint;
    ObjectRefs collected;
    ObjectRefs latched;
    int deaths = 0;
    CompletionTime time;
    // Identifies the version that the time was spent on. It is empty if that is unknown.
    std::string fingerprint;

    static SavedCheckpoint of(const Level& level, const AttemptProgress& progress, CompletionTime time,
                              std::string fingerprint);
    // Returns nothing if the level no longer has that checkpoint.
    std::optional<AttemptProgress> progress_in(const Level& level) const;
    friend bool operator==(const SavedCheckpoint&, const SavedCheckpoint&) = default;
};

// What the player has achieved in one level.
struct LevelAchievements {
    bool is_open = false;  // A level that has opened stays open, whatever is later put before it.
    bool is_won = false;
    bool is_skipped = false;
    // Keyed by fingerprint, because times on different versions cannot be compared.
    NameMap<CompletionTime> best;
    ObjectRefs leaves;  // The golden leaves found in any run.
    int gems = 0;       // The most gems collected in one win.
    int deaths = 0;
    std::optional<SavedCheckpoint> saved_checkpoint;
    // For a custom level, these hold its file name and its id as they were when it was last listed.
    std::string file;
    std::string id;
    bool found_secret_exit = false;
    Medal medal = Medal::none;  // The best medal ever earned. Like a win, it outlasts changes to the level.
    ObjectRefs cubs;            // The cubs rescued in any run.
    NameMap<CompletionTime> best_for_two;

    void add_win(const AttemptProgress& progress);
    // The first of these returns the best time so far of the same sort.
    CompletionTime keep_if_best(CompletionTime time, const std::string& fingerprint);
    void add_time(CompletionTime time, const std::string& fingerprint, const MedalTimes& medals);
    void add_leaves(const ObjectRefs& found, std::span<const ObjectIdAndPlace> leaves_of_level);
    BestTimes times_for(std::string_view fingerprint) const;
    // Returns the medal to show. It allows for a time that was set before the level had its present medals.
    Medal medal_with(const BestTimes& times, const MedalTimes& medals) const;
    bool is_passed() const { return is_won || is_skipped; }
    friend bool operator==(const LevelAchievements&, const LevelAchievements&) = default;
};

// A key begins with one of these, so the campaign, the player's levels and the packs never share a record.
inline constexpr std::string_view campaign_key_prefix = "campaign/";
inline constexpr std::string_view custom_key_prefix = "own/";
inline constexpr std::string_view pack_key_prefix = "pack/";

// What a player has done, in a form that outlasts changes to the levels and the rules.
struct SaveData {
    NameMap<LevelAchievements> levels;          // Each key begins with one of the prefixes above.
    std::string last_level;                     // The key of a level of the campaign.
    int leaves_at_ending = 0;                   // The golden leaves that the player had when the ending was last shown.
    std::set<std::string, std::less<>> bought;  // The ids of things in the shop.
    Outfit outfit;

    const LevelAchievements& record_of(std::string_view key) const;
    friend bool operator==(const SaveData&, const SaveData&) = default;
};

}  // namespace fox
