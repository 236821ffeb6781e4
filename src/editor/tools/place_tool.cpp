#include "editor/tools/place_tool.hpp"

namespace fox {

void PlaceTool::press(const ToolPointer& pointer) {
    move(pointer, false);
    pressed_at_ = pointer.at;
    held_ = session_.document.add(section_, new_entry(section_, type_, *foot_));
    session_.selection = {*held_};
}

void PlaceTool::move(const ToolPointer& pointer, bool /*is_down*/) {
    if (held_ && session_.entry_index()[*held_].brings_ground()) {
        // It has changed the ground under the pointer, so it must not snap to the ground again.
        ToolPointer dragged = pointer;
        dragged.at -= pressed_at_;
        session_.document.set(*held_, new_entry(section_, type_, *foot_ + snapping_.point(dragged)));
    } else if (section_ != LevelSection::cameras) {
        foot_ = snapping_.foot(session_, pointer, section_);
        if (held_) session_.document.set(*held_, new_entry(section_, type_, *foot_));
    } else if (held_) {
        const Vec2 to = snapping_.point(pointer);
        session_.document.set(*held_, EditableJson(new_entry(section_, type_, mix(*foot_, to, 0.5)))
                                          .set_point("from", *foot_)
                                          .set_point("to", to)
                                          .text());
    } else {
        foot_ = snapping_.point(pointer);
    }
}

void PlaceTool::release(const ToolPointer& pointer) {
    if (!held_) return;
    move(pointer, true);
    const Vec2 size = session_.entry_index()[*held_].bounds.size();
    const bool is_too_small = section_ == LevelSection::cameras && std::min(size.x, size.y) < 0.5;
    is_finished_ = !is_too_small && !pointer.adds_to_selection;
    stop(!is_too_small);
}

bool PlaceTool::stop(bool keeps) {
    if (!std::exchange(held_, std::nullopt)) return false;
    keeps ? session_.document.finish_step() : session_.document.abandon_step();
    return true;
}

std::string_view PlaceTool::hint() const {
    return section_ == LevelSection::cameras ? "Drag out the rectangle in which the region holds."
                                             : "Click to put it down; with Shift, to put down more. Esc gives up.";
}

void PlaceTool::draw(const Painter& world) const {
    if (picture_ && foot_ && !held_) picture_(world.within(Transform::translation(*foot_)));
}

}  // namespace fox
