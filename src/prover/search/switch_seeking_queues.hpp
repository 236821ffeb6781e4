#pragma once

#include <map>
#include <queue>

#include "core/math/random.hpp"
#include "game/sim/game_state.hpp"
#include "prover/search/distance_field.hpp"

namespace fox {

// Orders a search's nodes by their distance from each switch, plate or other source that is still off. A search that
// is stuck at a shut door uses this to go back for whatever opens it.
class SwitchSeekingQueues {
public:
    // A node to expand, and the distances to the source that it should head for.
    struct Pick {
        int node;
        const DistanceField* field;
    };

    SwitchSeekingQueues(const Level& level, const DistanceField& to_destination)
        : level_(level), to_destination_(to_destination) {}

    // The cost is in metres, and is added to the node's distance from each source.
    void add(int node, const GameState& state, double cost);
    // Chooses one of the few sources that are nearest to the destination, and returns its best node.
    std::optional<Pick> pick(Random& random);

private:
    struct Place {
        int node;
        Vec2 hero;
        double cost;
    };
    struct Source {
        using Entry = std::pair<double, int>;  // A cost and a node.
        std::optional<DistanceField> field;    // This is made when the source is first picked.
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    };

    const Level& level_;
    const DistanceField& to_destination_;
    std::vector<Place> places_;
    // The sources that the hero has come near. The key is the distance from the destination, and the id.
    std::map<std::pair<double, EntityId>, Source> sources_;
    IdSet ever_latched_;
};

}  // namespace fox
