#pragma once

#include <map>

#include "prover/rating/model_player.hpp"

namespace fox {

// Keeps track of which threats the model player has had time to notice.
class ThreatAwareness {
public:
    ThreatAwareness(const Simulation& game, ViewTracker view, int reaction_ticks)
        : game_(game), view_tracker_(std::move(view)), reaction_ticks_(reaction_ticks) {}

    // Call it after every tick. Returns whether the player has just noticed a new threat.
    bool update();

    void replace_view(ViewTracker view) { view_tracker_ = std::move(view); }

    // Returns the game's state without the threats that he has not noticed, or nothing if there are none.
    std::optional<GameState> without_unnoticed() const;

    // Returns the threat beside the hero, if it came into view too late for him to answer it.
    EntityId late_threat() const;

private:
    bool is_threat(const Entity& entity) const;
    int ticks_in_view(EntityId id) const;

    const Simulation& game_;
    ViewTracker view_tracker_;
    int reaction_ticks_;
    int ticks_ = 0;  // The game's own count goes back when a state is restored.
    Bounds view_;
    std::map<EntityId, int> first_seen_ticks_;  // He remembers a threat after a death too.
};

}  // namespace fox
