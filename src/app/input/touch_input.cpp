#include "app/input/touch_input.hpp"

namespace fox {

// A drag up or down scrolls a row for each step, and a drag sideways moves a slider.
void TouchInput::move_in_menu(Finger& finger, double step_px, InputEvents& events) {
    using enum InputEvents::Pointer::Type;
    const Vec2 drag = finger.at_px - finger.began_px;
    if (finger.use == Use::tapping && length(drag) > step_px / 2) {
        finger.use = std::abs(drag.y) > std::abs(drag.x) ? Use::scrolling : Use::sliding;
        if (finger.use == Use::sliding) events.pointer.push_back({press, finger.began_px});
    }
    if (finger.use == Use::sliding) events.pointer.push_back({move, finger.at_px});
    while (finger.use == Use::scrolling && std::abs(finger.at_px.y - finger.began_px.y) >= step_px) {
        const int way = sign(finger.at_px.y - finger.began_px.y);
        events.pointer.push_back({way < 0 ? wheel_down : wheel_up});
        finger.began_px.y += way * step_px;
    }
}

void TouchInput::press_controls(const TouchLayout& layout, InputEvents& events) {
    std::set<InputAction> held;
    for (const auto& [id, finger] : fingers_) {
        if (finger.use == Use::steering) held.merge(layout.directions_at(finger.at_px));
        if (finger.use == Use::pressing) held.merge(layout.buttons_at(finger.at_px));
    }
    std::vector<InputAction> changed;
    std::ranges::set_symmetric_difference(held, held_, std::back_inserter(changed));
    for (const InputAction action : changed)
        events.changes.push_back({touch_control_for(action), held.contains(action) ? 1.0 : 0.0});
    held_ = std::move(held);
}

void TouchInput::interpret(InputEvents& events, const TouchLayout& layout, bool is_in_play) {
    using Pointer = InputEvents::Pointer;
    using Type = InputEvents::Finger::Type;
    for (auto& [id, finger] : fingers_) {
        if ((finger.use == Use::steering || finger.use == Use::pressing) != is_in_play) finger.use = Use::spent;
    }
    press_controls(layout, events);
    for (const auto& [type, id, at_px] : events.fingers) {
        if (type == Type::touch) {
            const Use use = !is_in_play ? Use::tapping : layout.is_for_steering(at_px) ? Use::steering : Use::pressing;
            fingers_[id] = {use, at_px, at_px};
            // A tap anywhere ends what is only being watched.
            if (use == Use::pressing && layout.buttons_at(at_px).empty())
                events.pointer.push_back({Pointer::Type::press, at_px});
        }
        const auto found = fingers_.find(id);
        if (found == fingers_.end()) continue;
        Finger& finger = found->second;
        finger.at_px = at_px;
        move_in_menu(finger, layout.scroll_step_px, events);
        if (type == Type::lift && finger.use == Use::tapping)
            events.pointer.push_back({Pointer::Type::press, finger.began_px});
        if (type == Type::lift && (finger.use == Use::tapping || finger.use == Use::sliding))
            events.pointer.push_back({Pointer::Type::release, at_px});
        if (type == Type::lift) fingers_.erase(found);
        press_controls(layout, events);
    }
}

}  // namespace fox
