#pragma once

#include <string>

namespace fox {

// Small wrappers around ImGui's widgets. They show an author's text as it is, and never use it as a format string or a
// widget id.

void show_text(std::string_view text);
void show_faint_text(std::string_view text);
void show_error_text(std::string_view text);
bool selectable_text(std::string_view text, bool is_chosen = false);
// Shows the text while the pointer is over the previous widget.
void show_tooltip(std::string_view text);
// Returns whether the text changed.
bool text_input(const char* id, std::string& text, int flags = 0);

// Shows a button that is highlighted while `is_on`, and returns whether it was pressed.
bool toggle_button(const char* name, bool is_on, float width = 0);

}  // namespace fox
