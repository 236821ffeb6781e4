#pragma once

#include "view/hud.hpp"

namespace fox {

// Minutes, seconds and hundredths: 1:07.25
std::string clock_text(int ticks);

// The boards that cover the game: the pause card and the end card. Both are drawn about the painter's origin.
class Cards {
public:
    Cards(const Level& level, ArtPicker& art, KeyNames keys);

    void advance(const State& state);
    void draw_pause(const Painter& painter, const Bounds& screen) const;
    // Draws nothing until a moment after the win.
    void draw_end(const Painter& painter, const Bounds& screen, const Progress& progress, bool leads_on) const;
    bool end_is_up() const;

private:
    const Level& level_;
    const Sprite &board_, &clock_, &gem_, &dizzy_, &leaf_;
    KeyNames keys_;
    size_t gems_in_level_;
    size_t leaves_in_level_;
    int won_at_tick_ = 0;
    double since_win_s_ = 0;
};

}  // namespace fox
