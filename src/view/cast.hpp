#pragma once

#include "game/simulation.hpp"
#include "view/look.hpp"

namespace fox {

// Draws the level's things and the shots. It remembers where each was a tick ago, to draw them in between.
class Cast {
public:
    Cast(const Level& level, ArtPicker& art);

    // Forgets the past, so that nothing is seen to travel.
    void cut();
    void advance(const Simulation& simulation);

    struct Moment {
        std::span<const Thing> things;
        double between;
        double seconds;
        Bounds visible;
        bool shows_the_absent = false;  // Such as the later phases of a boss, for an editor.
    };
    void draw(const Painter& painter, const Moment& moment, Look::Depth depth) const;
    void draw_links(const Painter& painter, const State& state, const Moment& moment) const;
    void draw_shadows(const Painter& painter, const Moment& moment, const World& world) const;
    void draw_shadow(const Painter& painter, const World& world, Vec2 foot, double width_m) const;
    void draw_shots(const Painter& painter, const State& state, const Moment& moment) const;

private:
    struct Track {
        std::vector<Motion> before;  // The thing itself, then its parts.
        std::vector<Motion> now;
        std::string_view activity;
        double activity_s;
        int seen_tick;
    };
    struct Farewell {
        const Look* look;
        Transform place;
        double seconds;
    };

    Posed posed(const Thing& thing, const Moment& moment) const;

    const Level& level_;
    std::map<std::string_view, Look> looks_;
    const Sprite &shadow_, &pellet_, &acorn_, &cannon_shot_, &glow_, &seed_, &dart_;
    std::vector<std::pair<ThingId, ThingId>> links_;
    std::map<ThingId, Track> tracks_;
    std::vector<Farewell> farewells_;
};

}  // namespace fox
