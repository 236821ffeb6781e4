#pragma once

#include "core/sound_list.hpp"
#include "game/simulation.hpp"
#include "view/art_picker.hpp"
#include "view/painter.hpp"

namespace fox {

// Hearts, gems, golden leaves and the level's name.
class Hud {
public:
    Hud(const Level& level, ArtPicker& art);

    void advance(const Simulation& simulation, SoundList& sounds);
    // `screen` is the picture's bounds in the painter's metres.
    void draw(const Painter& painter, const Bounds& screen, const Simulation& simulation) const;
    // What he has just taken, on its way from the world to its counter.
    void draw_flights(const Painter& painter, const Bounds& screen, const Painter& world, double between) const;
    void skip_title();

private:
    struct Flight {
        ThingId thing;
        Vec2 from;
        double age_s = 0;
    };

    bool is_in_flight(ThingId thing) const;
    // Nothing for a gem.
    std::optional<int> slot_of(ThingId leaf) const;

    const Level& level_;
    const Sprite &heart_, &empty_heart_, &gem_, &leaf_, &empty_leaf_;
    std::string_view arrival_sound_;
    std::vector<ThingId> leaves_;
    std::vector<Flight> flights_;

    double since_gem_s_ = 1;
    double since_heart_s_ = 1;
    double age_s_ = 0;
};

}  // namespace fox
