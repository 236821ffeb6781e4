#pragma once

#include "view/dressing.hpp"

namespace fox {

// Weather, creatures and drips. Where each is follows from the time alone, so there is nothing to keep.
class Life {
public:
    Life(const Level& level, const Dressing& dressing, ArtPicker& art);

    void draw_behind(const Painter& painter, const Bounds& visible, double seconds) const;
    void draw_in_front(const Painter& painter, const Bounds& visible, double seconds) const;

private:
    void draw(const Painter& painter, const Bounds& visible, double seconds, const Theme::Weather& weather) const;
    void draw(const Painter& painter, const Bounds& visible, double seconds, const Theme::Creature& creature) const;
    void draw(const Painter& painter, const Bounds& visible, double seconds, const Theme::Drip& drip) const;

    const Terrain& terrain_;
    const Dressing& dressing_;
    const Sprite& ring_;
    std::vector<Theme::Weather> weather_;
    std::vector<Theme::Creature> creatures_;
    std::vector<Theme::Drip> drips_;
};

}  // namespace fox
