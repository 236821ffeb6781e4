#pragma once

#include "view/art_picker.hpp"
#include "view/hud.hpp"

namespace fox {

// Of all the levels won so far.
struct Tally {
    int leaves = 0;
    int hidden_leaves = 0;
    int gems = 0;
    int deaths = 0;
    int ticks = 0;
};

// The wordless pictures that open the game, and the one with the credits that closes it.
class Story {
public:
    enum class Part { opening, ending };

    Story(Part part, const Tally& tally, ArtPicker& art, KeyNames keys);

    // The opening turns its own pages; the ending waits.
    void advance(double seconds);
    void turn_page();
    void skip() { page_ = pages_.size(); }
    bool is_over() const { return page_ == pages_.size(); }
    DrawList draw(Vec2 size_px) const;

private:
    void write_credits(const Painter& painter, const Bounds& screen) const;

    Part part_;
    Tally tally_;
    KeyNames keys_;
    std::vector<const Sprite*> pages_;
    size_t page_ = 0;
    double shown_s_ = 0;
    double fade_out_s_;  // When the page begins to go.
};

}  // namespace fox
