#pragma once

#include "game/event.hpp"
#include "view/art_picker.hpp"
#include "view/particles.hpp"

namespace fox {

// What is seen and heard when something happens.
struct Answer {
    std::string_view sound;
    std::vector<Burst> bursts;
    double least_speed_mps = 0;
    double loudest_speed_mps = 0;  // Slower events are quieter, and shake less.
    double shake_m = 0;
    double hit_stop_s = 0;
    bool keeps_pitch = false;  // For jingles, which are in the key of the music.
};

using Answers = std::map<Event::Type, Answer>;

// What the hero's feet do to one material.
struct Footfalls {
    Answer step;
    Answer skid;
    Answer slide;
    Answer scrape;
    Answers events;
};

Footfalls footfalls_on(Material material, ArtPicker& art);
// To every event that Footfalls has none for.
Answers other_answers(ArtPicker& art);
Answer paddle_stroke(ArtPicker& art);
Burst acorn_trail(ArtPicker& art);

}  // namespace fox
