#pragma once

#include "view/asset_collector.hpp"
#include "view/drawing/viewport.hpp"
#include "view/menus/timeline.hpp"

namespace fox {

// What the fox brings home.
struct Homecoming {
    int leaves = 0;
    int total_leaves = 0;
    int cubs = 0;
    std::string scarf;

    bool is_complete() const { return total_leaves > 0 && leaves >= total_leaves; }
};

// The ending's story, which has no words. The fox and the cubs come home, and his leaves fly back to the tree. If any
// are missing, the owl is seen making off with one. If none is, everyone gathers for a festival, and the owl comes too.
class EndingScene {
public:
    EndingScene(const Homecoming& homecoming, AssetCollector& assets);

    // Returns how long the story takes. The last picture keeps moving after that.
    double length_s() const;
    void advance(double seconds);
    void skip_to(double seconds) { timeline_.skip_to(seconds); }
    void draw(DrawList& list, const Viewport& view, bool may_flash) const;
    SoundList take_sounds() { return timeline_.take_sounds(); }

    // Returns how much of the tree is in leaf, from 0 to 1.
    double grown_share() const;
    bool is_at_the_festival() const;

private:
    int flying_leaves() const;
    double leaf_leaves_s(int leaf) const;
    void set_off_a_firework();
    void draw_family(const Painter& painter) const;
    void draw_flying_leaves(const Painter& painter) const;
    void draw_escaping_owl(const Painter& painter) const;
    void draw_returning_owl(const Painter& painter) const;

    Homecoming homecoming_;
    const Sprite &dusk_, &leaf_;
    const Sprite *festival_, *friendly_owl_;  // These are null unless every leaf has been found.
    const Rig &tree_, &fox_, &cub_, &owl_;
    const Rig::Clip &grow_, &run_, &cheer_, &cub_cheer_;
    std::string_view leaf_sound_, bloom_sound_, festival_sound_, firework_sound_;
    ParticleBurst sparkles_, falling_leaf_;
    std::vector<ParticleBurst> fireworks_;
    Random random_;
    Timeline timeline_;
};

}  // namespace fox
