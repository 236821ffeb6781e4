#pragma once

#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"
#include "view/watched_hero.hpp"

namespace fox {

// The flight of an acorn that has not been thrown yet.
struct AcornPath {
    Polyline points;  // The first is the hero's centre, and each of the others is a tick later.
    std::optional<Vec2> first_hit;
    size_t points_before_hit = 0;
};

// Follows an acorn thrown now through any wind, to its first hit on a body or its second on the terrain. Bodies are
// taken to stay where they are.
AcornPath predict_acorn_path(const WatchedHero& watched);

// The dotted line that shows where an acorn would go while the lob button is held.
class AcornArc {
public:
    explicit AcornArc(AssetCollector& assets);

    void clear() { held_s_ = opacity_ = 0; }
    void advance(const WatchedHero& watched);
    // The arc begins at `hero_centre`, which is where the hero is drawn between two ticks.
    void draw(const Painter& painter, const WatchedHero& watched, Vec2 hero_centre) const;

private:
    const Sprite& dot_;
    const Sprite& mark_;
    double held_s_ = 0;
    double opacity_ = 0;
};

}  // namespace fox
