#include "editor/selecting.hpp"

#include "editor/edits.hpp"
#include "editor/marks.hpp"

namespace fox {

std::optional<Ref> Selecting::only_selected() const {
    return bench_.selection.size() == 1 ? std::optional(*bench_.selection.begin()) : std::nullopt;
}

std::optional<Grip> Selecting::grip_at(Vec2 point) const {
    std::optional<Grip> nearest;
    double least_m = bench_.lens.metres(9);
    for (const Grip& grip : only_selected() ? grips_of(bench_, *only_selected()) : std::vector<Grip>{}) {
        if (distance(grip.at, point) < least_m) std::tie(nearest, least_m) = std::pair(grip, distance(grip.at, point));
    }
    return nearest;
}

void Selecting::press(const Cursor& cursor) {
    move(cursor, false);
    pressed_at_ = cursor.at;
    has_moved_ = false;
    // Terrain and what is far off move only once they are selected, or a box could hardly be begun.
    const bool is_held = under_ && (bench_.selection.contains(*under_) ||
                                    (under_->part != Part::terrain && bench_.survey()[*under_].layer == nullptr));
    drag_ = cursor.adds ? Drag::box : grip_ ? Drag::grip : is_held ? Drag::entries : Drag::box;
    if (drag_ == Drag::box) return;
    if (drag_ == Drag::entries && !bench_.selection.contains(*under_)) bench_.selection = {*under_};
    if (drag_ == Drag::grip && grip_->type == Grip::Type::new_point)
        grip_ = insert_point(bench_, *only_selected(), *grip_);
    before_.clear();
    for (const Ref ref : bench_.selection) before_[ref] = bench_.manuscript.json(ref);
}

void Selecting::drag_entries(const Cursor& cursor) {
    const Vec2 dragged = cursor.at - pressed_at_;
    const auto foot = JsonText(before_.at(*under_)).point(foot_key(under_->part));
    Cursor wanted = cursor;
    wanted.at = foot.value_or(Vec2{}) + dragged;
    const bool stands = foot && before_.size() == 1;
    const Vec2 by =
        (stands ? snapping_.foot(bench_, wanted, under_->part) : snapping_.point(wanted)) - foot.value_or(Vec2{});
    for (const auto& [ref, json] : before_) {
        const Vec2 own = bench_.survey()[ref].layer == nullptr
                             ? by
                             : snapping_.point({bench_.foot_to_world(ref).inverse().vector(dragged), false, true});
        bench_.manuscript.set(ref, moved(ref.part, JsonText(json), own).text());
    }
}

void Selecting::move(const Cursor& cursor, bool is_down) {
    pointer_ = cursor.at;
    if (!is_down || drag_ == Drag::none) {
        grip_ = grip_at(cursor.at);
        under_ = grip_ ? std::nullopt : bench_.pick(cursor.at);
        return;
    }
    has_moved_ = has_moved_ || distance(cursor.at, pressed_at_) > bench_.lens.metres(4);
    if (!has_moved_) return;
    if (drag_ == Drag::entries) drag_entries(cursor);
    if (drag_ != Drag::grip || grip_->type == Grip::Type::link) return;
    const auto& [ref, before] = *before_.begin();
    const bool takes_the_grid = ref.part != Part::props;
    drag_grip(bench_, ref, *grip_, JsonText(before), takes_the_grid ? snapping_.point(cursor) : cursor.at,
              !cursor.is_free);
}

void Selecting::click(const Cursor& cursor) {
    const bool is_far_off = under_ && bench_.survey()[*under_].layer != nullptr;
    const auto ground = !under_ || is_far_off ? bench_.pick_inside(cursor.at) : std::nullopt;
    const auto clicked = ground ? ground : under_;
    if (!cursor.adds) bench_.selection.clear();
    if (clicked && bench_.selection.erase(*clicked) == 0) bench_.selection.insert(*clicked);
}

void Selecting::release(const Cursor& cursor) {
    if (drag_ == Drag::none) return;
    move(cursor, true);
    if (drag_ == Drag::grip && grip_->type == Grip::Type::link) {
        if (const auto target = bench_.pick(cursor.at)) toggle_link(bench_, before_.begin()->first, *target);
    } else if (drag_ != Drag::grip && !has_moved_) {
        click(cursor);
    } else if (drag_ == Drag::box) {
        if (!cursor.adds) bench_.selection.clear();
        bench_.selection.merge(bench_.inside(Bounds::between(pressed_at_, cursor.at)));
    }
    stop(true);
}

bool Selecting::delete_hovered_point() {
    const auto grip = grip_at(pointer_);
    if (!grip || grip->type != Grip::Type::point) return false;
    delete_point(bench_, *only_selected(), *grip);
    bench_.manuscript.finish_step();
    return true;
}

bool Selecting::press_other(const Cursor& cursor) {
    pointer_ = cursor.at;
    return stop(false) || delete_hovered_point();
}

bool Selecting::stop(bool keeps) {
    under_.reset();
    grip_.reset();
    if (std::exchange(drag_, Drag::none) == Drag::none) return false;
    keeps ? bench_.manuscript.finish_step() : bench_.manuscript.abandon_step();
    return true;
}

std::string_view Selecting::hint() const {
    if (!grip_) return "Click or drag a box to select, and drag to move. Shift adds; Alt leaves off snapping.";
    switch (grip_->type) {
        case Grip::Type::point:
            return "Drag this point. Right-click or Delete takes it out.";
        case Grip::Type::new_point:
            return "Drag out a new point.";
        case Grip::Type::turn:
            return "Drag to turn it.";
        case Grip::Type::scale:
            return "Drag to scale it.";
        case Grip::Type::link:
            return "Drag to a door, a lift or another machine to work it. Doing so again unlinks it.";
        default:
            return "Drag this point.";
    }
}

void Selecting::draw(const Painter& world) const {
    if (under_ && drag_ == Drag::none && bench_.manuscript.has(*under_))
        mark_entry(world, bench_, *under_, marks::hovered);
    if (drag_ == Drag::box && has_moved_) mark_box(world, Bounds::between(pressed_at_, pointer_));
    if (drag_ == Drag::grip && grip_->type == Grip::Type::link) mark_arrow(world, grip_->at, pointer_, marks::link);
    if (!only_selected() || drag_ == Drag::entries) return;
    const Bounds visible = bench_.lens.view().visible();
    for (const Grip& grip : grips_of(bench_, *only_selected())) {
        if (visible.contains(grip.at)) mark_grip(world, grip, grip_ && grip.is(*grip_));
    }
}

}  // namespace fox
