#pragma once

#include "tiled/place/free_space_finder.hpp"

namespace fox::tiled {

// Holds the places to stand in a level, about a metre apart, and estimates which can be reached from which. It knows
// jumps, drops, springs, lifts, wheels, ropes and portals, and is much faster but much less exact than the prover.
class ReachabilityGraph {
public:
    // A place to stand. `jump_m` is how high the hero can rise from it, by a jump or a spring.
    struct StandingSpot {
        Vec2 at;
        double jump_m;
        bool is_safe;       // The hero could spawn here.
        int lift = -1;      // The index of the planned lift, wheel or rope that passes here, or -1.
        int leads_to = -1;  // For a portal, the index of the spot at its other end.
    };

    // Spots above `ceiling_y` are left out, since the top of a map's roof is not meant to be played on.
    ReachabilityGraph(const FreeSpaceFinder& placement, double ceiling_y);

    const std::vector<StandingSpot>& spots() const { return spots_; }
    // Returns the reachable spots as indexes into spots(), those that take the fewest jumps first.
    std::vector<int> reached_from(Vec2 start) const;

private:
    void add(const StandingSpot& spot);
    void add_portals();
    bool can_jump(const StandingSpot& from, Vec2 to) const;

    const FreeSpaceFinder& placement_;
    std::vector<StandingSpot> spots_;
    SpatialIndex index_;
};

}  // namespace fox::tiled
