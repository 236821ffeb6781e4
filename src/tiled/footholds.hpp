#pragma once

#include "tiled/lot.hpp"

namespace fox::tiled {

// The places to stand in a level, about a metre apart, and a rough idea of which lead to which. It knows jumps, drops,
// springs and lifts, and is far quicker and far less sure than the prover.
class Footholds {
public:
    struct Foothold {
        Vec2 at;
        double jump_m;
        bool is_safe;   // The hero could appear here.
        int lift = -1;  // The draft that carries him through here.
    };

    // Nothing above `ceiling_y` counts: the roof of a map is not part of it.
    Footholds(const Lot& lot, double ceiling_y);

    const std::vector<Foothold>& all() const { return footholds_; }
    // Indexes into all(), the nearest in jumps first.
    std::vector<int> reached_from(Vec2 start) const;

private:
    void add(const Foothold& foothold);
    void add_rides(const Draft& draft, int index);
    bool can_jump(const Foothold& from, Vec2 to) const;

    const Lot& lot_;
    std::vector<Foothold> footholds_;
    SpatialIndex index_;
};

}  // namespace fox::tiled
