#pragma once

#include "game/simulation.hpp"
#include "view/art_picker.hpp"
#include "view/pose.hpp"

namespace fox {

// The fox: chooses and blends his clips, and leans him to the ground.
class HeroFigure {
public:
    HeroFigure(const Rig& rig, ArtPicker& art);

    void cut_to(const Simulation& simulation);
    void advance(const Simulation& simulation);
    void draw(const Painter& painter, double between, double opacity) const;
    // He is seen through while he cannot be hurt.
    double opacity(bool may_flicker) const;

    Vec2 feet(double between) const { return mix(before_.feet, now_.feet, between); }
    // Whether a foot came down in the last tick.
    bool stepped() const { return stepped_; }
    bool is_skidding() const { return clip_ == &skid_; }
    bool began_to_skid() const { return is_skidding() && before_.clip_s == 0; }

private:
    struct Stance {
        Vec2 feet;
        double slope_rad = 0;
        double lean_rad = 0;
        Vec2 lag;
        double clip_s = 0;
    };

    const Rig::Clip& choose_clip(const State& state) const;
    const Rig::Clip& choose_standing_clip(const Hero& hero) const;
    double clip_progress_s(const State& state) const;
    void notice_skid(const State& state, const Tuning& tuning);
    void stand(const Simulation& simulation);
    void swing_trail(const Hero& hero);
    void react(const Event& event);
    Pose pose(double between) const;

    const Rig& rig_;
    const Rig::Clip &idle_, &run_, &jump_, &fall_, &land_, &push_, &hurt_, &die_, &cheer_, &roll_, &paddle_;
    const Rig::Clip &skid_, &teeter_, &teeter_back_, &habit_;
    const Rig::Clip &shoot_, &shoot_up_, &throw_, &blink_;

    const Rig::Clip* clip_;
    const Rig::Clip* gesture_ = nullptr;  // Played over the clip.
    Pose faded_from_;
    Stance before_;
    Stance now_;
    double fade_s_ = 1;
    double gesture_s_ = 0;
    double since_landing_s_ = 1;
    double since_hurt_s_ = 1;
    double age_s_ = 0;
    double idle_s_ = 0;
    double skid_left_s_ = 0;
    double last_speed_mps_ = 0;
    int skid_facing_ = 1;
    Vec2 trailing_velocity_;  // What his tail has caught up with.
    Vec2 trailing_acceleration_;
    double ledge_lift_m_ = 0;
    double ledge_step_m_ = 0;
    int facing_ = 1;
    int mercy_ticks_ = 0;
    bool stepped_ = false;
};

}  // namespace fox
