#pragma once

#include "editor/workbench.hpp"

namespace fox {

// A small thing to drag on the entry that is selected.
struct Grip {
    enum class Type { point, new_point, field, turn, scale, link };

    Type type;
    Vec2 at;
    std::string_view key;
    int index = 0;  // Of the point, or of where the new one would go.

    bool is(const Grip& other) const { return type == other.type && key == other.key && index == other.index; }
};

// The points of a field, as they are shown. A prop's shape is its theme's until it is changed.
struct Path {
    std::string_view key;
    Polyline points;
    Transform to_world;
    Ends ends = Ends::open;
    size_t at_least = 0;
    std::optional<Vec2> foot;  // Where a lift's path sets out from.
    double least_step_m = -1;  // From each point to the next in x, for a line that may not turn back.
};

std::vector<Path> paths_of(const Workbench& bench, Ref ref);
std::vector<Grip> grips_of(const Workbench& bench, Ref ref);

// Puts the point that a `new_point` offers into its path, and gives that point's own grip.
Grip insert_point(Workbench& bench, Ref ref, Grip grip);
// Of a point, a field, a turn or a scale. `before` is the entry as the drag began.
void drag_grip(Workbench& bench, Ref ref, const Grip& grip, const JsonText& before, Vec2 to, bool snaps);
// Unless too few would be left.
bool delete_point(Workbench& bench, Ref ref, const Grip& grip);

}  // namespace fox
