#include "editor/tools/select_tool.hpp"

#include "editor/canvas/gizmos.hpp"
#include "editor/document/edits.hpp"

namespace fox {

std::optional<LevelEntryRef> SelectTool::only_selected() const {
    return session_.selection.size() == 1 ? std::optional(*session_.selection.begin()) : std::nullopt;
}

std::optional<DragHandle> SelectTool::handle_at(Vec2 point) const {
    std::optional<DragHandle> nearest;
    double least_m = session_.camera.metres(9);
    for (const DragHandle& handle :
         only_selected() ? handles_of(session_, *only_selected()) : std::vector<DragHandle>{}) {
        if (distance(handle.at, point) < least_m)
            std::tie(nearest, least_m) = std::pair(handle, distance(handle.at, point));
    }
    return nearest;
}

void SelectTool::press(const ToolPointer& pointer) {
    move(pointer, false);
    pressed_at_ = pointer.at;
    has_moved_ = false;
    session_.chosen_point = -1;
    // Terrain and parallax props can be dragged only once they are selected. Otherwise there would be little room to
    // start a selection box.
    const bool can_drag =
        hovered_ && (session_.selection.contains(*hovered_) || (hovered_->section != LevelSection::terrain &&
                                                                session_.entry_index()[*hovered_].layer == nullptr));
    drag_ = pointer.adds_to_selection ? Drag::box : handle_ ? Drag::handle : can_drag ? Drag::entries : Drag::box;
    if (drag_ == Drag::box) return;
    if (drag_ == Drag::entries && !session_.selection.contains(*hovered_)) session_.selection = {*hovered_};
    if (drag_ == Drag::handle && handle_->type == DragHandle::Type::new_point)
        handle_ = insert_point(session_, *only_selected(), *handle_);
    if (drag_ == Drag::handle && handle_->type == DragHandle::Type::point) session_.chosen_point = handle_->index;
    before_.clear();
    for (const LevelEntryRef ref : session_.selection) before_[ref] = session_.document.json(ref);
}

void SelectTool::drag_entries(const ToolPointer& pointer) {
    const Vec2 dragged = pointer.at - pressed_at_;
    const auto foot = EditableJson(before_.at(*hovered_)).point(foot_key(hovered_->section));
    ToolPointer wanted = pointer;
    wanted.at = foot.value_or(Vec2{}) + dragged;
    const bool snaps_to_ground = foot && before_.size() == 1 && !session_.entry_index()[*hovered_].brings_ground();
    const Vec2 by = (snaps_to_ground ? snapping_.foot(session_, wanted, hovered_->section) : snapping_.point(wanted)) -
                    foot.value_or(Vec2{});
    for (const auto& [ref, json] : before_) {
        const Vec2 offset = session_.entry_index()[ref].layer == nullptr
                                ? by
                                : snapping_.point({session_.foot_to_world(ref).inverse().vector(dragged), false, true});
        session_.document.set(ref, moved_entry(ref.section, EditableJson(json), offset).text());
    }
}

void SelectTool::move(const ToolPointer& pointer, bool is_down) {
    pointer_ = pointer.at;
    if (!is_down || drag_ == Drag::none) {
        handle_ = handle_at(pointer.at);
        hovered_ = handle_ ? std::nullopt : session_.pick(pointer.at);
        return;
    }
    has_moved_ = has_moved_ || distance(pointer.at, pressed_at_) > session_.camera.metres(4);
    if (!has_moved_) return;
    if (drag_ == Drag::entries) drag_entries(pointer);
    if (drag_ != Drag::handle || handle_->type == DragHandle::Type::link) return;
    const auto& [ref, before] = *before_.begin();
    const bool snaps_to_grid = ref.section != LevelSection::props;
    move_handle(session_, ref, *handle_, EditableJson(before), snaps_to_grid ? snapping_.point(pointer) : pointer.at,
                !pointer.skips_snapping);
}

void SelectTool::click(const ToolPointer& pointer) {
    const bool is_on_parallax_layer = hovered_ && session_.entry_index()[*hovered_].layer != nullptr;
    const auto ground = !hovered_ || is_on_parallax_layer ? session_.pick_terrain(pointer.at) : std::nullopt;
    const auto clicked = ground ? ground : hovered_;
    if (!pointer.adds_to_selection) session_.selection.clear();
    if (clicked && session_.selection.erase(*clicked) == 0) session_.selection.insert(*clicked);
}

void SelectTool::release(const ToolPointer& pointer) {
    if (drag_ == Drag::none) return;
    move(pointer, true);
    if (drag_ == Drag::handle && handle_->type == DragHandle::Type::link) {
        const LevelEntryRef source = before_.begin()->first;
        const auto target = link_target_at(session_, source, handle_->key, pointer.at);
        if (target && !toggle_link(session_, source, handle_->key, *target))
            refusal = why_not_link(session_, source, handle_->key, *target).value();
    } else if (drag_ != Drag::handle && !has_moved_) {
        click(pointer);
    } else if (drag_ == Drag::box) {
        if (!pointer.adds_to_selection) session_.selection.clear();
        session_.selection.merge(session_.entries_inside(Bounds::between(pressed_at_, pointer.at)));
    }
    stop(true);
}

bool SelectTool::delete_hovered_point() {
    const auto handle = handle_at(pointer_);
    if (!handle || handle->type != DragHandle::Type::point) return false;
    delete_point(session_, *only_selected(), *handle);
    session_.document.finish_step();
    return true;
}

bool SelectTool::right_click(const ToolPointer& pointer) {
    pointer_ = pointer.at;
    return stop(false) || delete_hovered_point();
}

bool SelectTool::stop(bool keeps) {
    hovered_.reset();
    handle_.reset();
    if (std::exchange(drag_, Drag::none) == Drag::none) return false;
    keeps ? session_.document.finish_step() : session_.document.abandon_step();
    return true;
}

std::string_view SelectTool::hint() const {
    if (!handle_) return "Click or drag a box to select, and drag to move. Shift adds; Alt leaves off snapping.";
    switch (handle_->type) {
        case DragHandle::Type::point:
            return "Drag this point. Right-click or Delete takes it out.";
        case DragHandle::Type::new_point:
            return "Drag out a new point.";
        case DragHandle::Type::size:
            return "Drag to resize it.";
        case DragHandle::Type::turn:
            return "Drag to turn it.";
        case DragHandle::Type::scale:
            return "Drag to scale it.";
        case DragHandle::Type::link:
            if (handle_->key != "targets") return "Drag to the object that this goes with. Doing so again unlinks it.";
            return "Drag to the door, lift or other machine that this should activate. Doing so again unlinks it.";
        default:
            return "Drag this point.";
    }
}

void SelectTool::draw(const Painter& world) const {
    if (hovered_ && drag_ == Drag::none && session_.document.has(*hovered_))
        draw_entry_outline(world, session_, *hovered_, gizmo_colours::hovered);
    if (drag_ == Drag::box && has_moved_) draw_selection_box(world, Bounds::between(pressed_at_, pointer_));
    if (drag_ == Drag::handle && handle_->type == DragHandle::Type::link)
        draw_gizmo_arrow(world, handle_->at, pointer_, link_colour(handle_->key));
    if (!only_selected() || drag_ == Drag::entries) return;
    const Bounds visible = session_.camera.view().visible();
    for (const DragHandle& handle : handles_of(session_, *only_selected())) {
        if (visible.contains(handle.at)) draw_handle(world, handle, handle_ && handle.is(*handle_));
        if (handle.type != DragHandle::Type::size || !handle_ || !handle.is(*handle_)) continue;
        const auto value = session_.entry(*only_selected()).number(handle.key, NAN);
        draw_gizmo_label(world, std::string(handle.key) + (std::isnan(value) ? "" : " " + json_of(value)),
                         handle.at + Vec2{1, 1} * session_.camera.metres(12), {0, 1}, palette::night);
    }
}

}  // namespace fox
