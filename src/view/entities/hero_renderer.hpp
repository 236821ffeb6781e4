#pragma once

#include "game/sim/simulation.hpp"
#include "view/asset_collector.hpp"
#include "view/drawing/rig_pose.hpp"

namespace fox {

// Draws the hero. It chooses and blends his animation clips, and leans him to match the slope.
class HeroRenderer {
public:
    HeroRenderer(const Rig& rig, AssetCollector& assets);

    // Resets the animation and puts it at the hero's position, with no interpolation.
    void snap_to(const Simulation& simulation);
    void advance(const Simulation& simulation);
    void draw(const Painter& painter, double interpolation, double opacity) const;
    // Returns the opacity to draw with. The hero is partly transparent while he cannot be hurt.
    double opacity(bool may_flicker) const;

    Vec2 feet(double interpolation) const { return mix(before_.feet, now_.feet, interpolation); }
    // Returns whether a foot came down in the last tick.
    bool stepped() const { return stepped_; }
    bool is_skidding() const { return clip_ == &skid_; }
    bool began_to_skid() const { return is_skidding() && before_.clip_s == 0; }

private:
    // The values of one tick that drawing interpolates.
    struct Snapshot {
        Vec2 feet;
        double slope_rad = 0;
        double lean_rad = 0;
        Vec2 lag;
        double clip_s = 0;
    };

    const Rig::Clip& choose_clip(const GameState& state) const;
    const Rig::Clip& choose_standing_clip(const Hero& hero) const;
    double clip_progress_s(const GameState& state) const;
    void update_skid(const GameState& state, const Tuning& tuning);
    void update_stance(const Simulation& simulation);
    void update_trailing_parts(const Hero& hero);
    void on_event(const GameEvent& event);
    RigPose pose(double interpolation) const;

    const Rig& rig_;
    const Rig::Clip &idle_, &run_, &jump_, &fall_, &land_, &push_, &hurt_, &die_, &cheer_, &roll_, &paddle_;
    const Rig::Clip &skid_, &teeter_, &teeter_back_, &habit_;
    const Rig::Clip &shoot_, &shoot_up_, &throw_, &blink_;

    const Rig::Clip* clip_;
    const Rig::Clip* gesture_ = nullptr;  // This plays on top of `clip_`, for a shot, a throw or a blink.
    RigPose faded_from_;
    Snapshot before_;
    Snapshot now_;
    double fade_s_ = 1;
    double gesture_s_ = 0;
    double since_landing_s_ = 1;
    double since_hurt_s_ = 1;
    double age_s_ = 0;
    double idle_s_ = 0;
    double skid_left_s_ = 0;
    double last_speed_mps_ = 0;
    int skid_facing_ = 1;
    Vec2 trailing_velocity_;  // This lags behind the hero's velocity, and swings his tail and ears.
    Vec2 trailing_acceleration_;
    double ledge_lift_m_ = 0;
    double ledge_step_m_ = 0;
    int facing_ = 1;
    int invulnerable_ticks_ = 0;
    bool stepped_ = false;
};

}  // namespace fox
