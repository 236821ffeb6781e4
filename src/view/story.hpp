#pragma once

#include "game/save.hpp"
#include "view/art_picker.hpp"
#include "view/painter.hpp"
#include "view/wording.hpp"

namespace fox {

// Of all the levels won so far.
struct Tally {
    int leaves = 0;
    int hidden_leaves = 0;
    int gems = 0;
    int deaths = 0;
    std::optional<RunTime> time;  // Only once every level has one.
};

// The wordless pictures that open the game, and the one with the credits that closes it.
class Story {
public:
    enum class Part { opening, ending };

    Story(Part part, const Tally& tally, ArtPicker& art);

    // The opening turns its own pages; the ending waits.
    void advance(double seconds);
    // Fades it out. A press that was meant for the last level does not throw the credits away.
    void close();
    bool is_over() const { return page_ == pages_.size(); }
    DrawList draw(Vec2 size_px, const KeyNames& keys) const;

private:
    void write_credits(const Painter& painter, const Bounds& screen, const KeyNames& keys) const;

    Part part_;
    Tally tally_;

    std::vector<const Sprite*> pages_;
    size_t page_ = 0;
    double shown_s_ = 0;
    double fade_out_s_;  // When the page begins to go.
    bool is_closing_ = false;
};

}  // namespace fox
