#pragma once

#include "editor/document/edit_session.hpp"

// Edits that tidy the selection. Each joins the undo step that is open. Props on parallax layers are not moved.
namespace fox {

// `side` says which part of the entries is lined up: (-1, 0) is their left edges, and (0, 1) their tops.
void align_edges(EditSession& session, Vec2 side);
// `axis` is (1, 0) or (0, 1), and is the direction in which the entries move.
void align_centres(EditSession& session, Vec2 axis);
// Gives the entries' centres equal gaps along the axis. The first and the last stay where they are.
void spread_evenly(EditSession& session, Vec2 axis);
// Moves the entries to the ends of their lists, so that they are drawn, added or dug last.
void bring_to_the_front(EditSession& session);

}  // namespace fox
