#pragma once

#include "core/sound_list.hpp"
#include "game/simulation.hpp"
#include "view/answers.hpp"

namespace fox {

// Answers the rules' events with particles, sounds, a shake of the view and a moment's stop.
class Effects {
public:
    // What the hero's figure did with its feet in the last tick.
    struct Feet {
        bool stepped = false;
        bool began_to_skid = false;
        bool skidding = false;
    };

    Effects(const Level& level, ArtPicker& art);

    void advance(const Simulation& simulation, Feet feet, SoundList& sounds);
    const Particles& particles() const { return particles_; }
    void cut();

    Vec2 shake_m(double between) const;
    // How long the last tick asks to be left on the screen.
    double hit_stop_s() const { return hit_stop_s_; }

    // The hardest since the last call, from 0 to 1.
    double take_jolt() { return std::exchange(jolt_, 0); }

private:
    void give(const Answer& answer, const Event& event, Vec2 listener, SoundList& sounds);
    void follow_feet(const Simulation& simulation, Feet feet, SoundList& sounds);
    double pitch_of(const Answer& answer, const Event& event);

    Answers answers_;
    std::map<Material, Footfalls> footfalls_;
    Answer stroke_;
    Burst acorn_trail_;
    Particles particles_;
    Random random_;
    std::map<std::string_view, int> quiet_until_;
    Material underfoot_ = Material::earth;
    double shake_m_ = 0;
    double jolt_ = 0;
    double hit_stop_s_ = 0;
    int gems_in_a_row_ = 0;
    int last_gem_tick_ = 0;
    int ticks_ = 0;
};

}  // namespace fox
