#pragma once

#include <string>

namespace fox {

// Small wrappers around ImGui's widgets. They show an author's text as it is, and never use it as a format string or a
// widget id.

// Returns the text in the form that ImGui must be given, and has its letters added to the font.
std::string for_imgui(std::string_view text);
void show_text(std::string_view text);
void show_faint_text(std::string_view text);
void show_error_text(std::string_view text);
bool selectable_text(std::string_view text, bool is_chosen = false);
// Shows the text while the pointer is over the previous widget.
void show_tooltip(std::string_view text);
// Returns whether the text changed.
bool text_input(const char* id, std::string& text, int flags = 0, const char* hint = "");
// Returns whether Enter has just ended the typing in the previous widget.
bool was_entered();
// Shows one line, which is cut short if it does not fit in `width`. A width of 0 is all that is left.
bool selectable_line(std::string_view text, bool is_chosen = false, float width = 0);
// Shows the name of a field, and makes the next widget fill the rest of the row.
void show_field_label(std::string_view name, std::string_view help);

// Shows a button that is highlighted while `is_on`, and returns whether it was pressed.
bool toggle_button(const char* name, bool is_on, float width = 0);

}  // namespace fox
