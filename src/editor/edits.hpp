#pragma once

#include "editor/workbench.hpp"

namespace fox {

// Changes to what is selected. Each is part of the step that is open.

void delete_selection(Workbench& bench);
void move_selection(Workbench& bench, Vec2 by);
// Of the props among it.
void flip_selection(Workbench& bench);

// Each prop stays where it is on the screen. Says whether one lost its shape, which a parallax layer cannot have.
bool put_on_layer(Workbench& bench, std::string_view layer);
// A time of day or a layer that the new theme lacks goes back to the default. Its props stay, for the check to list.
void change_theme(Workbench& bench, std::string_view theme);
// Keeps its rectangle, and swaps the one type's own fields for the other's.
void retype_camera(JsonText& region, const EntryInfo& type);

// As a level's lists, which can be pasted into a file by hand too.
std::string copy_of_selection(const Workbench& bench);
// Returns that copy, and deletes the selection. Pasting it back into this level restores the links to it.
std::string cut_selection(Workbench& bench);
// Takes such lists, a list of entries or a single one, and selects them. They get fresh ids where theirs are taken, and
// keep their links to each other. With a foot, they stand there. Says whether there were any.
bool paste(Workbench& bench, const std::string& json, std::optional<Vec2> foot);

// Links them, or takes away the link that there is. Says whether the one can work the other.
bool toggle_link(Workbench& bench, Ref source, Ref target);
// Links follow. An empty id takes it away, and them with it.
void rename(Workbench& bench, Ref ref, const std::string& id);

}  // namespace fox
