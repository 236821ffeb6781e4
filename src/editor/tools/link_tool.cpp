#include "editor/tools/link_tool.hpp"

#include "editor/canvas/gizmos.hpp"
#include "editor/document/links.hpp"

namespace fox {

void LinkTool::move(const ToolPointer& pointer, bool /*is_down*/) {
    pointer_ = pointer.at;
    target_ = link_target_at(session_, source_, key_, pointer.at);
}

void LinkTool::release(const ToolPointer& pointer) {
    move(pointer, false);
    if (!target_) return;
    refusal = why_not_link(session_, source_, key_, *target_).value_or("");
    is_finished_ = toggle_link(session_, source_, key_, *target_);
    session_.document.finish_step();
}

void LinkTool::draw(const Painter& world) const {
    if (!pointer_ || is_finished()) return;
    draw_gizmo_arrow(world, session_.entry_index()[source_].bounds.centre(), *pointer_, link_colour(key_));
    if (target_ && !why_not_link(session_, source_, key_, *target_))
        draw_selection_box(world, session_.entry_index().bounds_of(*target_));
}

}  // namespace fox
