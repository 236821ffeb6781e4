#pragma once

#include <vector>

#include "view/asset_collector.hpp"
#include "view/watched_hero.hpp"

namespace fox {

// The clips of the fox's rig.
enum class HeroClip {
    // One of these poses his whole body at any time.
    idle,
    habit,
    teeter,
    teeter_back,
    run,
    sprint,
    skid,
    jump,
    fall,
    land,
    push,
    paddle,
    hurt,
    die,
    cheer,
    crouch,
    wind_up,
    roll,
    dive,
    slam,
    stoop,
    carry,
    carry_run,
    carry_jump,
    grip,
    pull,
    hang,
    pump_forward,
    pump_back,
    climb,
    // These gestures play once, on top.
    shoot,
    shoot_up,
    lob,
    heave,
    blink,
    // These play on top too, but each follows a value from 0 to 1 instead of the time.
    spin,
    blur,
    charge,
    glow,
    hold,
};

constexpr bool is_ball_clip(HeroClip clip) {
    return clip == HeroClip::wind_up || clip == HeroClip::roll || clip == HeroClip::dive;
}
constexpr bool is_running_clip(HeroClip clip) {
    return clip == HeroClip::run || clip == HeroClip::sprint || clip == HeroClip::carry_run;
}

// Finds each HeroClip in a rig.
class HeroClips {
public:
    HeroClips(const Rig& rig, AssetCollector& assets);

    const Rig::Clip& operator[](HeroClip clip) const { return *clips_[static_cast<size_t>(clip)]; }

private:
    std::vector<const Rig::Clip*> clips_;
};

// Chooses the clip that poses the hero's whole body, from his state and from what has just happened to him.
class HeroClipChooser {
public:
    explicit HeroClipChooser(const HeroClips& clips);

    // Forgets what has happened, as when the hero respawns or the game is rewound.
    void forget() { recent_ = {}; }
    void advance(const WatchedHero& watched);

    HeroClip clip() const { return clip_; }
    // Returns the way to draw him facing, which in a skid or on a rope is not the way that he steers.
    int facing() const { return facing_; }
    // Returns the speed at which the last skid began.
    double skid_speed_mps() const { return recent_.skid_speed_mps; }
    // Returns how far he climbed up a rope in the last tick.
    double climbed_m() const { return recent_.climbed_m; }
    double since_landing_s() const { return recent_.since_landing_s; }

private:
    struct Recent {
        double since_landing_s = 1;
        double since_slam_s = 1;
        double since_hurt_s = 1;
        double idle_s = 0;
        double skid_left_s = 0;
        double skid_speed_mps = 0;
        double last_speed_mps = 0;
        double rope_m = 0;
        double climbed_m = 0;
        int skid_facing = 1;
    };

    void on_event(const GameEvent& event);
    void update_skid(const Hero& hero, const Tuning& tuning);
    HeroClip choose(const WatchedHero& watched) const;
    HeroClip choose_on_foot(const Hero& hero, const Tuning& tuning) const;
    HeroClip choose_standing(const Hero& hero) const;
    HeroClip choose_hanging(const Hero& hero) const;

    double hurt_s_;
    double land_s_;
    double slam_s_;
    double habit_s_;
    Recent recent_;
    HeroClip clip_ = HeroClip::idle;
    int facing_ = 1;
};

}  // namespace fox
