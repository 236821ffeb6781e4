#pragma once

#include "game/simulation.hpp"
#include "view/art_picker.hpp"
#include "view/painter.hpp"

namespace fox {

// The name of the key for each Button.
using KeyNames = std::array<std::string, button_names.size()>;

// Puts the key's name in place of each {button}. All other text stays as it is.
std::string with_key_names(std::string text, const KeyNames& keys);

// Hearts, gems, the level's name, and the words of the sign that the hero is at.
class Hud {
public:
    Hud(const Level& level, ArtPicker& art, KeyNames keys);

    void advance(const Simulation& simulation);
    // `screen` is the picture's bounds in the painter's metres.
    void draw(const Painter& painter, const Bounds& screen, const Simulation& simulation) const;
    void draw_sign(const Painter& world, const Bounds& visible) const;
    void skip_title();

private:
    const Level& level_;
    const Sprite &heart_, &empty_heart_, &gem_;
    KeyNames keys_;
    ThingId sign_ = no_thing;
    double sign_shown_ = 0;
    double since_gem_s_ = 1;
    double since_heart_s_ = 1;
    double age_s_ = 0;
};

}  // namespace fox
