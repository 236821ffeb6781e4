#pragma once

#include "game/simulation.hpp"
#include "view/art_picker.hpp"
#include "view/painter.hpp"

namespace fox {

// What a boss has left, with a badge and a few words for what will end this phase.
class BossBar {
public:
    explicit BossBar(ArtPicker& art);

    void advance(const Simulation& simulation);
    void draw(const Painter& painter, const Bounds& screen) const;
    // The name of its music, or nothing while no boss is awake.
    std::string_view music() const { return music_; }

private:
    const Sprite& frame_;
    std::vector<const Sprite*> badges_;  // By weakness.
    size_t weakness_ = 0;
    std::string_view music_;
    double phases_left_ = 0;
    double drained_to_ = 0;  // It lags behind, so that a blow is seen to count.
    double shown_ = 0;
};

}  // namespace fox
