#pragma once

#include <optional>

#include "game/save.hpp"
#include "view/art_picker.hpp"
#include "view/painter.hpp"

namespace fox {

struct RaceFigures {
    std::optional<RunTime> time;
    std::optional<int> behind_ticks;  // The ghost, at the checkpoint that he has just reached.
    bool is_rewinding = false;
};

// The timer, the split, and the sign that time is running backwards.
class RaceHud {
public:
    explicit RaceHud(ArtPicker& art);

    void draw(const Painter& painter, const Bounds& screen, const RaceFigures& figures) const;

private:
    const Sprite &clock_, &assist_, &ghost_, &rewind_;
};

}  // namespace fox
