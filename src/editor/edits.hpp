#pragma once

#include "editor/workbench.hpp"

namespace fox {

// Changes to what is selected. Each is part of the step that is open.

void delete_selection(Workbench& bench);
void move_selection(Workbench& bench, Vec2 by);
// Of the props among it.
void flip_selection(Workbench& bench);

// After a prop has changed layers: on a parallax layer, puts it in view on the ground line, with no shape.
void bring_to_its_layer(Workbench& bench, Ref prop);
// Keeps its rectangle, and swaps the one type's own fields for the other's.
void retype_camera(JsonText& region, const EntryInfo& type);

// As a level's lists, which can be pasted into a file by hand too.
std::string copy_of_selection(const Workbench& bench);
// Takes such lists, a list of entries or a single one, and selects them. They get fresh ids where theirs are taken, and
// keep their links to each other. With a foot, they stand there. Says whether there were any.
bool paste(Workbench& bench, const std::string& json, std::optional<Vec2> foot);

// Links them, or takes away the link that there is. Says whether the one can work the other.
bool toggle_link(Workbench& bench, Ref source, Ref target);
// Links follow. An empty id takes it away, and them with it.
void rename(Workbench& bench, Ref ref, const std::string& id);

}  // namespace fox
