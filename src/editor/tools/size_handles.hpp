#pragma once

#include "editor/tools/drag_handles.hpp"

// The handles that set an object's width, height, depth, size, radius or length, and the dimensions of a curved piece
// of terrain.
namespace fox {

std::vector<DragHandle> size_handles_of(const EditSession& session, LevelEntryRef ref);

// Drags a `size` handle to a point. `before` is the entry as it was when the drag began. When an object's edge is
// dragged, the opposite edge stays where it is.
void resize_entry(EditSession& session, LevelEntryRef ref, const DragHandle& handle, const EditableJson& before,
                  Vec2 to);

}  // namespace fox
