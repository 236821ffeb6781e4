#include "prover/search/input_sequences.hpp"

namespace fox {
namespace {

constexpr Input jump{Button::jump};
constexpr Input down{Button::down};
constexpr Input grab{Button::grab};
constexpr int full_jump_ticks = 44;
constexpr int full_wind_up_ticks = 84;  // This leaves some slack after the wind-up is full.

constexpr std::array<Input, 5> shots{{{Button::shoot},
                                      {Button::shoot, Button::up},
                                      {Button::bounce},
                                      {Button::bounce, Button::up},
                                      {Button::bounce, Button::down}}};

int ticks_between(Random& random, int min_ticks, int max_ticks) {
    return min_ticks + static_cast<int>(random.below(max_ticks - min_ticks + 1));
}

InputSequence random_jump(Random& random, Input forward, Input back) {
    const int held = random.chance(0.75) ? full_jump_ticks : ticks_between(random, min_hold_ticks, 24);
    const double style = random.fraction();
    if (style < 0.2)
        return {{ticks_between(random, min_hold_ticks, 60), forward}, {64, forward.with(jump)}, {50, forward}};
    if (style < 0.5) return {{held, forward.with(jump)}, {ticks_between(random, 20, 60), forward}};
    if (style < 0.65)
        return {{ticks_between(random, 16, 36), jump},
                {ticks_between(random, min_hold_ticks, 30), forward.with(jump)},
                {30, {}}};
    if (style < 0.8) return {{min_hold_ticks, {}}, {min_hold_ticks, forward.with(jump)}, {36, jump}, {45, {}}};
    if (style < 0.92) return {{held, forward.with(jump)}, {ticks_between(random, min_hold_ticks, 20), back}, {30, {}}};
    return {{held, jump}, {min_hold_ticks, shots[random.below(shots.size())]}, {45, {}}};
}

}  // namespace

Input towards(int heading) {
    return heading == 0 ? Input{} : Input{heading > 0 ? Button::right : Button::left};
}

int ticks_of(const InputSequence& move) {
    int ticks = 0;
    for (const InputRecording::InputSpan& span : move) ticks += span.ticks;
    return ticks;
}

InputSequence inputs_after(const InputSequence& move, int ticks) {
    InputSequence rest;
    for (InputRecording::InputSpan span : move) {
        const int skipped = std::min(ticks, span.ticks);
        ticks -= skipped;
        span.ticks -= skipped;
        if (span.ticks > 0) rest.push_back(span);
    }
    return rest;
}

InputSequence random_move(Random& random, int heading) {
    const int side = random.chance(0.8) ? heading : -heading;
    const Input forward = towards(side);
    const double choice = random.fraction();
    if (choice < 0.22) return {{ticks_between(random, min_hold_ticks, 50), forward}};
    if (choice < 0.32) return {{ticks_between(random, 60, 160), forward}};
    if (choice < 0.38) return {{ticks_between(random, 20, 60), forward.with(shots[0])}};
    if (choice < 0.78) return random_jump(random, forward, towards(-side));
    if (choice < 0.88) {
        const Input aim = shots[random.below(shots.size())];
        return {{min_hold_ticks, forward},
                {min_hold_ticks, random.chance(0.25) ? aim.with(forward) : aim},
                {ticks_between(random, 10, 50), {}}};
    }
    if (choice < 0.92) return {{min_hold_ticks, {}}, {min_hold_ticks, down.with(jump)}, {30, {}}};
    if (choice < 0.97) return {{12, forward}, {ticks_between(random, 40, 300), forward.with(down)}};
    return {{ticks_between(random, 20, 120), {}}};
}

InputSequence random_roll(Random& random, int heading) {
    const Input rolling = towards(heading).with(down);
    if (random.chance(0.55)) return {{ticks_between(random, 20, 200), rolling}};
    // A jump from a ramp rises for longer, and releasing the button would cut it short.
    const int held = random.chance(0.8) ? ticks_between(random, full_jump_ticks, 3 * full_jump_ticks)
                                        : ticks_between(random, min_hold_ticks, 24);
    return {{ticks_between(random, min_hold_ticks, 60), rolling},
            {held, rolling.with(jump)},
            {ticks_between(random, min_hold_ticks, 100), rolling}};
}

InputSequence random_wind_up(Random& random, int heading) {
    return {{min_hold_ticks, {}},
            {full_wind_up_ticks, down},
            {ticks_between(random, 12, 240), towards(heading).with(down)}};
}

InputSequence random_barrel_shot(Random& random, int heading) {
    const int wait_ticks = ticks_between(random, min_hold_ticks, random.chance(0.3) ? 16 : 240);
    return {{wait_ticks, {}}, {2 * min_hold_ticks, jump}, {120, random.chance(0.5) ? towards(heading) : Input{}}};
}

InputSequence holding(InputSequence move, Input buttons) {
    for (InputRecording::InputSpan& span : move) span.held = span.held.with(buttons);
    return move;
}

InputSequence random_grab(Random& random, int heading) {
    const Input forward = towards(heading);
    const double choice = random.fraction();
    if (choice < 0.35) return {{ticks_between(random, 20, 120), forward.with(grab)}};
    if (choice < 0.45) return {{min_hold_ticks, {}}, {60, grab.with({Button::up})}};
    if (choice < 0.65) return holding(random_wind_up(random, heading), grab);
    return holding(random_jump(random, forward, towards(-heading)), grab);
}

InputSequence random_move_with_load(Random& random, int heading) {
    const int side = random.chance(0.8) ? heading : -heading;
    const Input forward = towards(side);
    const double choice = random.fraction();
    if (choice < 0.35) return {{ticks_between(random, 12, 160), forward.with(grab)}};
    if (choice < 0.65) return holding(random_jump(random, forward, towards(-side)), grab);
    if (choice < 0.8) return {{min_hold_ticks, grab.with(down)}, {2 * min_hold_ticks, down}, {30, {}}};
    const Input aim = random.chance(0.3) ? Input{Button::up} : random.chance(0.5) ? forward : Input{};
    const Input lift = random.chance(0.3) ? jump : Input{};
    return {{ticks_between(random, min_hold_ticks, 30), grab.with(aim).with(lift)}, {min_hold_ticks, aim}, {90, {}}};
}

std::vector<InputSequence> simple_openings(int heading) {
    const Input forward = towards(heading);
    std::vector<InputSequence> openings{
        {}, {{min_hold_ticks, forward.with(shots[0])}}, {{min_hold_ticks, down.with(jump)}, {40, {}}}};
    for (const int run_up : {0, 12, 24, 36, 50, 66}) {
        openings.push_back({{run_up, forward}, {full_jump_ticks, forward.with(jump)}});
        openings.push_back({{run_up, forward}, {14, forward.with(jump)}});
    }
    openings.push_back({{min_hold_ticks, {}}, {full_jump_ticks, jump}, {40, {}}});
    openings.push_back({{min_hold_ticks, {}}, {26, jump}, {18, forward.with(jump)}});
    for (const Input aim : shots) openings.push_back({{min_hold_ticks, forward}, {min_hold_ticks, aim}, {50, {}}});
    openings.push_back({{min_hold_ticks, forward}, {300, forward.with(down)}});
    for (const int wait : {40, 100}) openings.push_back({{wait, {}}});
    return openings;
}

}  // namespace fox
