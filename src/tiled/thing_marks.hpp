#pragma once

#include "tiled/survey.hpp"

// What the class, the properties and the rotation of a find ask of the object that is made from it.
namespace fox::tiled {

// The plain names of the properties that give a sign its words.
inline constexpr std::string_view text_names = "text message dialog dialogue";
inline constexpr size_t longest_path = 200;

// The id of the object that it names, or 0.
int64_t reference_in(const Property& property);

bool is_switch(const Find& find);

// Only a thing whose class is exactly one of our kinds is taken to have its properties in our units.
bool states_fields(const Find& find, std::string_view kind);

// A switch works all that it names. An enemy may name its route too, so only its "targets" count.
bool names_a_target(const Find& find, const Property& property);

bool has_targets(const Find& find);

// A list of words is joined.
std::string words_of(const Find& find);

// The way that a thing points once it is turned as in the map, if its kind can point that way.
std::optional<double> turned_angle(const Find& find, std::string_view kind);

}  // namespace fox::tiled
