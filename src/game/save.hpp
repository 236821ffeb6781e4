#pragma once

#include <optional>
#include <tuple>

#include "core/by_name.hpp"
#include "game/object_ref.hpp"
#include "game/state.hpp"

namespace fox {

// What a player has done, in a form that outlasts changes to the levels and the rules.

struct RunTime {
    int ticks = 0;
    bool is_assisted = false;

    // Any time without assists comes before every one with them.
    bool beats(const RunTime& other) const {
        return std::tie(is_assisted, ticks) < std::tie(other.is_assisted, other.ticks);
    }
    friend RunTime operator+(RunTime a, RunTime b) { return {a.ticks + b.ticks, a.is_assisted || b.is_assisted}; }
    friend bool operator==(RunTime, RunTime) = default;
};

// A level's times as the player is shown them.
struct BestTimes {
    std::optional<RunTime> current;  // On the level and the rules as they are now.
    std::optional<RunTime> earlier;  // The best on any other version of them.
};

// The player's place in a level that he left after a checkpoint.
struct Bookmark {
    ObjectRef checkpoint;
    ObjectRefs collected;
    ObjectRefs latched;
    int deaths = 0;
    RunTime time;
    std::string fingerprint;  // Of the version that the time was spent on. It is empty if that is not known.

    static Bookmark of(const Level& level, const Progress& progress, RunTime time, std::string fingerprint);
    // Nothing if the level no longer has that checkpoint.
    std::optional<Progress> progress_in(const Level& level) const;
    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

struct LevelRecord {
    bool is_open = false;  // A level that has opened stays open, whatever is later put before it.
    bool is_won = false;
    bool is_skipped = false;
    ByName<RunTime> best;  // By fingerprint, because times on different versions cannot be compared.
    ObjectRefs leaves;     // From all tries.
    int gems = 0;          // The most in one win.
    int deaths = 0;
    std::optional<Bookmark> bookmark;
    // For one of the player's own levels: its file's name and its id, when it was last listed.
    std::string file;
    std::string id;

    void add_win(const Progress& progress, RunTime time, const std::string& fingerprint);
    void add_leaves(const ObjectRefs& found, std::span<const ObjectIdentity> leaves_of_level);
    BestTimes times_for(std::string_view fingerprint) const;
    bool is_passed() const { return is_won || is_skipped; }
    friend bool operator==(const LevelRecord&, const LevelRecord&) = default;
};

// A key begins with one of these, so a player's level never shares a record with one of the campaign.
inline constexpr std::string_view campaign_key_prefix = "campaign/";
inline constexpr std::string_view own_key_prefix = "own/";

struct Save {
    ByName<LevelRecord> levels;  // By key.
    std::string last_level;      // The key of a level of the campaign.

    const LevelRecord& record_of(std::string_view key) const;
    friend bool operator==(const Save&, const Save&) = default;
};

}  // namespace fox
