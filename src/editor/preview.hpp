#pragma once

#include "editor/survey.hpp"
#include "view/stage.hpp"
#include "view/tiles.hpp"

namespace fox {

// The part of the level round the view, read by the game's reader and drawn by its Stage. It is made afresh after every
// change, which is why a change costs the same in a level of any size.
class Preview {
public:
    // Beyond this many in view, the farthest objects and props are left out.
    static constexpr size_t most_shown = 2500;

    Preview(const Manuscript& manuscript, const Survey& survey, const Tuning& tuning, Wardrobe& wardrobe)
        : manuscript_(manuscript), survey_(survey), tuning_(tuning), wardrobe_(wardrobe) {}

    // The entries' pictures have changed: there, or on the parallax layers, or anywhere.
    void touch(const Bounds& area, bool is_of_the_ground);
    void touch_layers();
    void touch_things() { is_stale_ = true; }
    // Paints all again, so that the plants make room and nothing is left over from a drag.
    void settle();

    // Brings it up to date. The rest of these need that to have been done once.
    void look_at(const Bounds& visible);
    const Level& level() const { return scene_->level; }
    const std::vector<Ref>& near() const { return near_; }
    bool leaves_some_out() const { return leaves_some_out_; }
    DrawList draw(const Viewport& view, Vec2 centre, bool shows_foreground) const;

private:
    struct Scene {
        Level level;
        Pickings pickings;
        std::optional<Stage> stage;
        std::optional<Simulation> simulation;
    };
    struct Change {
        Bounds area;
        bool is_of_the_ground;
        uint64_t revision;
    };

    void choose_entries();
    std::string text_of_near() const;

    const Manuscript& manuscript_;
    const Survey& survey_;
    const Tuning& tuning_;
    Wardrobe& wardrobe_;
    std::unique_ptr<Scene> scene_;
    std::vector<Ref> near_;
    Bounds window_;
    std::vector<Change> changes_;
    uint64_t layers_identity_ = fresh_identity();
    uint64_t settled_identity_ = fresh_identity();
    bool is_stale_ = true;
    bool leaves_some_out_ = false;
};

}  // namespace fox
