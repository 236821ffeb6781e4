#pragma once

#include <map>
#include <vector>

#include "game/sim/game_state.hpp"
#include "physics/geometry/spatial_index.hpp"
#include "view/entities/kind_art.hpp"

namespace fox {

// Draws a line from each source to each of its targets. It looks only at the links that are near the view.
class LinkRenderer {
public:
    // Returns where a loaded entity's centre is drawn in this frame.
    using CentreOf = std::function<Vec2(const Entity&)>;

    LinkRenderer(const Level& level, const std::map<std::string_view, KindArt>& art_by_kind, AssetCollector& assets);

    void draw(const Painter& painter, const GameState& state, const Bounds& visible, double seconds,
              const CentreOf& centre_of) const;

private:
    struct Link {
        EntityId source;
        EntityId target;
        Vec2 socket;  // The line ends here, measured from the target's centre.
        bool is_gone_once_on;
    };

    Vec2 present_centre(EntityId id, const GameState& state, const CentreOf& centre_of) const;

    const Level& level_;
    const Sprite& dot_;
    std::vector<Link> links_;
    SpatialIndex index_;                                // It holds each link where the level puts it.
    std::multimap<EntityId, int> links_by_moving_end_;  // These links may be anywhere.
};

}  // namespace fox
