#include "app/input/button_toggles.hpp"

#include <utility>

#include "core/ticks.hpp"

namespace fox {
namespace {

constexpr double reaching_s = 0.6;

bool holds_something(const Hero& hero) {
    return hero.grab.entity != no_entity;
}

// On a rope and in water, Down is only a direction, like Left and Right.
bool may_latch_down(const Hero& hero) {
    return hero.mode == HeroMode::on_foot || hero.mode == HeroMode::winding_up || hero.is_curled();
}

Input button_if(bool is_held, Button button) {
    return is_held ? Input{button} : Input{};
}

}  // namespace

bool ButtonToggles::Toggle::take_press(bool is_really_down) {
    is_ignored = is_ignored && is_really_down;
    return !std::exchange(was_really_down, is_really_down) && is_really_down;
}

void ButtonToggles::Toggle::latch_afresh() {
    is_latched = true;
    has_gap = was_sent;
}

void ButtonToggles::Toggle::release() {
    is_latched = false;
    is_ignored = was_really_down;
}

bool ButtonToggles::Toggle::send() {
    was_sent = !std::exchange(has_gap, false) && (is_latched || (was_really_down && !is_ignored));
    return was_sent;
}

bool ButtonToggles::is_move_with_down_over(const Hero& hero) const {
    if (!may_latch_down(hero)) return true;
    // The gap before a dive uncurls him too, but the dive is still to come.
    if (!down_.was_sent || hero.mode != HeroMode::on_foot) return false;
    const bool has_left_the_ground = !hero.ground.grounded && (hero_before_.ground.grounded || !hero.is_carrying());
    return has_left_the_ground || hero_before_.is_curled() || hero_before_.is_carrying() != hero.is_carrying();
}

void ButtonToggles::update_down(bool is_pressed, const Hero& hero) {
    if (is_move_with_down_over(hero)) down_.is_latched = false;
    if (!is_pressed || !may_latch_down(hero)) return;
    const bool can_dive = !hero.ground.grounded && hero.mode != HeroMode::diving && !hero.is_carrying();
    down_.is_latched && !can_dive ? down_.release() : down_.latch_afresh();
}

void ButtonToggles::update_grab(bool is_pressed, const Hero& hero) {
    if (holds_something(hero)) {
        reaching_ticks_ = 0;
    } else if (hero.is_supported() && reaching_ticks_ > 0) {
        --reaching_ticks_;
    }
    // He keeps reaching for as long as he is in the air, so one press takes him from rope to rope.
    const bool has_lost_a_load = holds_something(hero_before_) && hero_before_.mode != HeroMode::hanging;
    if (!holds_something(hero) && (has_lost_a_load || (hero.is_supported() && reaching_ticks_ == 0)))
        grab_.is_latched = false;
    if (!is_pressed) return;
    if (holds_something(hero)) return grab_.release();
    grab_.latch_afresh();
    reaching_ticks_ = ticks_in(reaching_s);
}

Input ButtonToggles::apply(Input real, const Hero& hero, const AssistSettings& assists) {
    const bool presses_down = down_.take_press(real.has(Button::down));
    const bool presses_grab = grab_.take_press(real.has(Button::grab));
    if (assists.toggle_down) update_down(presses_down, hero);
    if (assists.toggle_grab) update_grab(presses_grab, hero);
    // He cannot take hold of anything while he winds up.
    if (presses_grab && hero.mode == HeroMode::winding_up) down_.is_latched = false;
    const bool starts_again = !hero.is_active() || real.has(Button::reset);
    if (starts_again || !assists.toggle_down) down_.is_latched = false;
    if (starts_again || !assists.toggle_grab) grab_.is_latched = false;
    hero_before_ = hero;
    return real.without({Button::down, Button::grab})
        .with(button_if(down_.send(), Button::down))
        .with(button_if(grab_.send(), Button::grab));
}

void ButtonToggles::continue_from(const Hero& hero, const AssistSettings& assists) {
    down_.was_sent = hero.held.has(Button::down);
    grab_.was_sent = hero.held.has(Button::grab);
    down_.is_latched = assists.toggle_down && down_.was_sent && may_latch_down(hero);
    grab_.is_latched = assists.toggle_grab && grab_.was_sent;
    reaching_ticks_ = 0;
    hero_before_ = hero;
}

Input ButtonToggles::latched() const {
    return button_if(down_.is_latched, Button::down).with(button_if(grab_.is_latched, Button::grab));
}

}  // namespace fox
