#pragma once

#include <array>
#include <string_view>

#include "core/ticks.hpp"

namespace fox {

enum class Medal { none, bronze, silver, gold };

inline constexpr std::array<std::string_view, 4> medal_names{"none", "bronze", "silver", "gold"};
inline constexpr std::array medals_from_best{Medal::gold, Medal::silver, Medal::bronze};

constexpr std::string_view name_of(Medal medal) {
    return medal_names[static_cast<size_t>(medal)];
}

// The times that earn a level's medals. They are all 0 in a level that has none.
struct MedalTimes {
    int gold_ticks = 0;
    int silver_ticks = 0;
    int bronze_ticks = 0;

    bool exist() const { return gold_ticks > 0; }
    int ticks_for(Medal medal) const {
        return medal == Medal::gold ? gold_ticks : medal == Medal::silver ? silver_ticks : bronze_ticks;
    }
    // Times are compared as the clock shows them, so one that reads the same as a medal's earns it.
    Medal earned_by(int ticks) const {
        for (const Medal medal : medals_from_best) {
            if (exist() && hundredths_in(ticks) <= hundredths_in(ticks_for(medal))) return medal;
        }
        return Medal::none;
    }
    // Returns the medal that a player who holds this one can aim for, if there is one.
    Medal next_after(Medal held) const {
        return !exist() || held == Medal::gold ? Medal::none : static_cast<Medal>(static_cast<int>(held) + 1);
    }
    friend bool operator==(MedalTimes, MedalTimes) = default;

private:
    static double hundredths_in(int ticks) { return std::floor(ticks * 100.0 / ticks_per_second); }
};

}  // namespace fox
