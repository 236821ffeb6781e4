#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "game/level/level.hpp"

// Cuts what a character says into bubbles, and times them.
namespace fox {

// No bubble is wider than this many letters, before the buttons' names are filled in.
inline constexpr int widest_bubble_letters = 72;
// A speech is cut off here, after about five minutes, because it is split again in every tick.
inline constexpr size_t longest_speech_bytes = 4000;

// Estimates a text's width in Latin letters. A Chinese, Japanese or Korean character counts as two.
int width_in_letters(std::string_view text);
// Returns a piece of the text for each sentence or line. A long one is cut further, between words if it has any.
std::vector<std::string_view> split_into_bubbles(std::string_view text);

struct Bubble {
    std::string_view text;
    int age_ticks;
    int length_ticks;

    // The speaker's mouth stops a little before the bubble goes.
    bool is_being_spoken() const { return 4 * age_ticks < 3 * length_ticks; }
};

// Returns the bubble that shows this long after the speech began. Several bubbles repeat after a pause, and a single
// one stays.
std::optional<Bubble> bubble_at(std::string_view text, int ticks);
// Returns what a character is saying, if anything.
std::optional<Bubble> bubble_of(const LevelObject& character, const Entity& entity);

}  // namespace fox
