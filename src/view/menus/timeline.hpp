#pragma once

#include <algorithm>
#include <utility>

#include "core/sound_list.hpp"
#include "core/ticks.hpp"
#include "view/effects/particles.hpp"

namespace fox {

// The clock, the particles and the sounds of an animation that plays outside a level.
class Timeline {
public:
    void advance(double seconds) {
        before_s_ = std::exchange(now_s_, now_s_ + seconds);
        for (unticked_s_ += seconds; unticked_s_ >= tick_s; unticked_s_ -= tick_s) particles_.advance();
    }
    // Jumps ahead. The moments that it passes are never reached.
    void skip_to(double seconds) { before_s_ = now_s_ = std::max(now_s_, seconds); }

    double now_s() const { return now_s_; }
    // Returns whether the last advance() passed this moment.
    bool reaches(double seconds) const { return before_s_ < seconds && seconds <= now_s_; }
    bool reaches_a_multiple_of(double seconds) const { return reaches(std::floor(now_s_ / seconds) * seconds); }
    // Returns how much of a span of time has gone by, from 0 to 1.
    double progress(double from_s, double length_s) const { return saturate((now_s_ - from_s) / length_s); }

    void emit(const ParticleBurst& burst, Vec2 at) { particles_.emit(burst, at, up); }
    void draw_particles(const Painter& painter, bool with_flashes) const {
        particles_.draw(painter, unticked_s_ / tick_s, false, with_flashes);
    }
    void play(std::string_view sound, double semitones = 0, double volume = 1) {
        sounds_.push_back({sound, volume, 0, std::exp2(semitones / 12)});
    }
    SoundList take_sounds() { return std::exchange(sounds_, {}); }

private:
    ParticleSystem particles_;
    SoundList sounds_;
    double before_s_ = 0;
    double now_s_ = 0;
    double unticked_s_ = 0;
};

}  // namespace fox
