#pragma once

#include "editor/document/links.hpp"

namespace fox {

// Edits to the level, most of them to the selection. Each joins the undo step that is open.

void delete_selection(EditSession& session);
void move_selection(EditSession& session, Vec2 by);
// Mirrors the selected props and placings.
void flip_selection(EditSession& session);

// Moves the selected props to a layer, keeping their places on the screen. Returns whether any lost its collision
// shape, which a prop on a parallax layer cannot have.
bool put_on_layer(EditSession& session, std::string_view layer);
// A time of day or a layer that the new theme lacks goes back to the default. Props that it lacks stay, and the checker
// lists them.
void change_theme(EditSession& session, std::string_view theme);
// Keeps the region's rectangle, and replaces the old type's fields with the new type's.
void change_camera_type(EditableJson& region, const EntryTypeDescription& type);

// Returns the selection as a level's JSON lists, which can also be pasted into a file by hand.
std::string copy_of_selection(const EditSession& session);
// Returns the same text, and deletes the selection. Pasting it back into this level restores its links.
std::string cut_selection(EditSession& session);
// Adds and selects the entries in `json`, which holds a level's lists, one list or one entry. They get new ids where
// theirs are taken, and keep their links to each other. If `foot` is given, their bottom centre goes there. Returns
// whether there were any entries.
bool paste(EditSession& session, const std::string& json, std::optional<Vec2> foot);

// After a hill or a platform has been reshaped, raises or lowers the entries that stood on it.
void keep_on_the_ground(EditSession& session, Polyline before, Polyline after);

}  // namespace fox
