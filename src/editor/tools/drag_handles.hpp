#pragma once

#include "editor/document/edit_session.hpp"

namespace fox {

// A point on the selected entry that can be dragged to edit it.
struct DragHandle {
    enum class Type { point, new_point, field, size, turn, scale, link };

    Type type;
    Vec2 at;
    std::string_view key;
    int index = 0;   // The point's index in its path, or the index that a new point would get.
    Vec2 axis = {};  // The direction in which a `size` handle moves.

    bool is(const DragHandle& other) const { return type == other.type && key == other.key && index == other.index; }
};

// The points in one field of an entry, as they are shown. A prop has the theme's shape until that is edited.
struct EditablePath {
    std::string_view key;
    Polyline points;
    Transform to_world;
    LineEnds ends = LineEnds::open;
    size_t min_points = 0;
    std::optional<Vec2> foot;  // The position from which a lift's path starts.
    double least_step_m = -1;  // The least step in x between points. Negative if the line may turn back.
};

std::vector<EditablePath> paths_of(const EditSession& session, LevelEntryRef ref);
std::vector<DragHandle> handles_of(const EditSession& session, LevelEntryRef ref);

// Inserts a point at a `new_point` handle, and returns the handle of the inserted point.
DragHandle insert_point(EditSession& session, LevelEntryRef ref, DragHandle handle);
// Moves a `point`, `field`, `size`, `turn` or `scale` handle. `before` is the entry as it was when the drag began.
void move_handle(EditSession& session, LevelEntryRef ref, const DragHandle& handle, const EditableJson& before, Vec2 to,
                 bool snaps);
// Returns false, and changes nothing, if too few points would be left.
bool delete_point(EditSession& session, LevelEntryRef ref, const DragHandle& handle);

}  // namespace fox
