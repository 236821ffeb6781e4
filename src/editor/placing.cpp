#include "editor/placing.hpp"

namespace fox {

void Placing::press(const Cursor& cursor) {
    move(cursor, false);
    held_ = bench_.manuscript.add(part_, new_entry(part_, type_, *foot_));
    bench_.selection = {*held_};
}

void Placing::move(const Cursor& cursor, bool /*is_down*/) {
    if (part_ != Part::cameras) {
        foot_ = snapping_.foot(bench_, cursor, part_);
        if (held_) bench_.manuscript.set(*held_, new_entry(part_, type_, *foot_));
    } else if (held_) {
        const Vec2 to = snapping_.point(cursor);
        bench_.manuscript.set(*held_, JsonText(new_entry(part_, type_, mix(*foot_, to, 0.5)))
                                          .set_point("from", *foot_)
                                          .set_point("to", to)
                                          .text());
    } else {
        foot_ = snapping_.point(cursor);
    }
}

void Placing::release(const Cursor& cursor) {
    if (!held_) return;
    move(cursor, true);
    const Vec2 size = bench_.survey()[*held_].body.size();
    const bool is_a_slip = part_ == Part::cameras && std::min(size.x, size.y) < 0.5;
    is_spent_ = !is_a_slip && !cursor.adds;
    stop(!is_a_slip);
}

bool Placing::stop(bool keeps) {
    if (!std::exchange(held_, std::nullopt)) return false;
    keeps ? bench_.manuscript.finish_step() : bench_.manuscript.abandon_step();
    return true;
}

std::string_view Placing::hint() const {
    return part_ == Part::cameras ? "Drag out the rectangle in which the region holds."
                                  : "Click to put it down; with Shift, to put down more. Esc gives up.";
}

void Placing::draw(const Painter& world) const {
    if (picture_ && foot_ && !held_) picture_(world.within(Transform::moving(*foot_)));
}

}  // namespace fox
