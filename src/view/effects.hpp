#pragma once

#include "core/sound_list.hpp"
#include "game/simulation.hpp"
#include "view/art_picker.hpp"
#include "view/particles.hpp"

namespace fox {

// Answers the rules' events with particles and sounds.
class Effects {
public:
    explicit Effects(ArtPicker& art);

    void advance(const Simulation& simulation, bool hero_stepped, SoundList& sounds);
    void draw(const Painter& painter, double between) const { particles_.draw(painter, between); }
    void cut() { particles_.clear(); }

    struct Answer {
        std::string_view sound;
        std::vector<Burst> bursts;
        double least_speed_mps = 0;
        double loudest_speed_mps = 0;  // Slower events are quieter.
    };

private:
    void give(const Answer& answer, const Event& event, Vec2 listener, SoundList& sounds);

    std::map<Event::Type, Answer> answers_;
    Answer step_;
    Answer stroke_;
    Answer scrape_;
    Particles particles_;
    std::map<std::string_view, int> quiet_until_;
    int ticks_ = 0;
};

}  // namespace fox
