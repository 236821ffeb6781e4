#pragma once

#include <string>

namespace fox {

// These take an author's words as they are: never as a format, and never as a widget's id.
void say(std::string_view words);
void say_faintly(std::string_view words);
void say_in_red(std::string_view words);
bool offer(std::string_view words, bool is_chosen = false);
// For the last widget.
void explain(std::string_view words);
// Says whether they changed.
bool type_into(const char* id, std::string& words, int flags = 0);

// A button that stays lit.
bool tab(const char* name, bool is_on, float width = 0);

}  // namespace fox
