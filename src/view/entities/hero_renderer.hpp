#pragma once

#include "view/entities/ball_animation.hpp"
#include "view/entities/entity_renderer.hpp"
#include "view/entities/hero_placement.hpp"

namespace fox {

// Draws the hero. It plays and blends the clips that a HeroClipChooser picks, where a HeroPlacement puts him.
class HeroRenderer {
public:
    // What the animation did in the last tick, so that dust and sounds can keep time with it.
    struct Cues {
        HeroClip clip = HeroClip::idle;
        bool began = false;    // The clip has just begun.
        bool stepped = false;  // A foot came down, or a paw took a stroke or a fresh hold.
        double skid_speed_mps = 0;
        int facing = 1;
        bool is_rewinding = false;
    };

    HeroRenderer(const Rig& rig, AssetCollector& assets);

    // Resets the animation and puts it at the hero's position, with no interpolation.
    void snap_to(const WatchedHero& watched);
    void advance(const WatchedHero& watched);
    void draw(const Painter& painter, double interpolation, double opacity) const;
    void draw_shadow(const Painter& painter, const WatchedHero& watched, const EntityRenderer& entities,
                     double interpolation) const;
    // Returns the opacity to draw with. The hero is partly transparent while he cannot be hurt.
    double opacity(bool may_flicker) const;

    Vec2 feet(double interpolation) const { return placement_.feet(interpolation); }
    const HeroPlacement& placement() const { return placement_; }
    const Cues& cues() const { return cues_; }

private:
    // The values of one tick that drawing interpolates.
    struct Snapshot {
        Vec2 lag;
        double clip_s = 0;
        double load_height_m = 0;
    };

    void change_clip(HeroClip next);
    double clip_progress_s(const Hero& hero) const;
    void update_gesture(const WatchedHero& watched);
    void update_trailing_parts(const Hero& hero);
    RigPose body_pose(double interpolation) const;

    const Rig& rig_;
    HeroClips clips_;
    HeroClipChooser chooser_;
    HeroPlacement placement_;
    BallAnimation ball_;
    Cues cues_;
    std::optional<HeroClip> gesture_;
    RigPose faded_from_;
    Snapshot before_;
    Snapshot now_;
    double fade_s_ = 1;
    double gesture_s_ = 0;
    double age_s_ = 0;
    double holding_ = 0;      // At 1 his paws are on a load.
    Vec2 trailing_velocity_;  // This lags behind the hero's velocity, and swings his tail and ears.
    Vec2 trailing_acceleration_;
    int invulnerable_ticks_ = 0;
    int last_tick_ = 0;
    bool is_in_barrel_ = false;  // The barrel's art then shows his head.
};

}  // namespace fox
