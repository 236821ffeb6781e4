#pragma once

#include <set>

#include "core/by_name.hpp"
#include "game/level.hpp"
#include "game/state.hpp"

namespace fox {

// What a player has done. It names objects by id or by place, so it outlasts an edit of their level.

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

using ObjectNames = std::set<std::string>;

// Of a level that was left after a checkpoint.
struct Bookmark {
    std::string checkpoint;
    ObjectNames collected;
    ObjectNames latched;
    int deaths = 0;
    RunTime time;

    static Bookmark of(const Level& level, const Progress& progress, RunTime time);
    // Nothing if the level no longer has that checkpoint.
    std::optional<Progress> progress_in(const Level& level) const;
    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

struct LevelRecord {
    std::optional<RunTime> best;  // There is one once it has been won.
    bool is_skipped = false;
    ObjectNames leaves;  // From all tries.
    int gems = 0;        // The most in one win.
    int deaths = 0;
    std::optional<Bookmark> bookmark;
    std::string fingerprint;  // Of the level that the best was made on, if that is known.

    // A time on another version of the level gives way to it.
    void add_win(const Progress& progress, RunTime time, const std::string& level_fingerprint);
    bool is_passed() const { return best || is_skipped; }
    friend bool operator==(const LevelRecord&, const LevelRecord&) = default;
};

struct Save {
    ByName<LevelRecord> levels;  // By their paths under levels/, without the ending.
    std::string last_level;      // Of the campaign.

    const LevelRecord& record_of(std::string_view level) const;
    friend bool operator==(const Save&, const Save&) = default;
};

ObjectNames leaves_among(const Level& level, const IdSet& collected);

}  // namespace fox
