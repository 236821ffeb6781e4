#include "prover/moves.hpp"

namespace fox {
namespace {

constexpr Input jump{Button::jump};
constexpr Input down{Button::down};
constexpr int full_jump_ticks = 44;

constexpr std::array<Input, 5> shots{{{Button::shoot},
                                      {Button::shoot, Button::up},
                                      {Button::bounce},
                                      {Button::bounce, Button::up},
                                      {Button::bounce, Button::down}}};

int ticks_between(Random& random, int least, int most) {
    return least + static_cast<int>(random.below(most - least + 1));
}

Move random_jump(Random& random, Input way, Input back) {
    const int held = random.chance(0.75) ? full_jump_ticks : ticks_between(random, quickest_ticks, 24);
    const double style = random.fraction();
    if (style < 0.2) return {{ticks_between(random, quickest_ticks, 60), way}, {64, way.with(jump)}, {50, way}};
    if (style < 0.5) return {{held, way.with(jump)}, {ticks_between(random, 20, 60), way}};
    if (style < 0.65)
        return {{ticks_between(random, 16, 36), jump},
                {ticks_between(random, quickest_ticks, 30), way.with(jump)},
                {30, {}}};
    if (style < 0.8) return {{quickest_ticks, {}}, {quickest_ticks, way.with(jump)}, {36, jump}, {45, {}}};
    if (style < 0.92) return {{held, way.with(jump)}, {ticks_between(random, quickest_ticks, 20), back}, {30, {}}};
    return {{held, jump}, {quickest_ticks, shots[random.below(shots.size())]}, {45, {}}};
}

}  // namespace

Input towards(int heading) {
    return heading == 0 ? Input{} : Input{heading > 0 ? Button::right : Button::left};
}

int ticks_of(const Move& move) {
    int ticks = 0;
    for (const Recording::Stretch& stretch : move) ticks += stretch.ticks;
    return ticks;
}

Move ticks_after(const Move& move, int ticks) {
    Move rest;
    for (Recording::Stretch stretch : move) {
        const int skipped = std::min(ticks, stretch.ticks);
        ticks -= skipped;
        stretch.ticks -= skipped;
        if (stretch.ticks > 0) rest.push_back(stretch);
    }
    return rest;
}

Move random_move(Random& random, int heading) {
    const int side = random.chance(0.8) ? heading : -heading;
    const Input way = towards(side);
    const double choice = random.fraction();
    if (choice < 0.22) return {{ticks_between(random, quickest_ticks, 50), way}};
    if (choice < 0.32) return {{ticks_between(random, 60, 160), way}};
    if (choice < 0.38) return {{ticks_between(random, 20, 60), way.with(shots[0])}};
    if (choice < 0.78) return random_jump(random, way, towards(-side));
    if (choice < 0.88) {
        const Input aim = shots[random.below(shots.size())];
        return {{quickest_ticks, way},
                {quickest_ticks, random.chance(0.25) ? aim.with(way) : aim},
                {ticks_between(random, 10, 50), {}}};
    }
    if (choice < 0.92) return {{quickest_ticks, {}}, {quickest_ticks, down.with(jump)}, {30, {}}};
    if (choice < 0.97) return {{12, way}, {ticks_between(random, 40, 300), way.with(down)}};
    return {{ticks_between(random, 20, 120), {}}};
}

Move random_roll(Random& random, int heading) {
    const Input rolling = towards(heading).with(down);
    if (random.chance(0.55)) return {{ticks_between(random, 20, 200), rolling}};
    // Off a ramp he rises for longer, and letting go would cut that short.
    const int held = random.chance(0.8) ? ticks_between(random, full_jump_ticks, 3 * full_jump_ticks)
                                        : ticks_between(random, quickest_ticks, 24);
    return {{ticks_between(random, quickest_ticks, 60), rolling},
            {held, rolling.with(jump)},
            {ticks_between(random, quickest_ticks, 100), rolling}};
}

std::vector<Move> plain_openings(int heading) {
    const Input way = towards(heading);
    std::vector<Move> openings{
        {}, {{quickest_ticks, way.with(shots[0])}}, {{quickest_ticks, down.with(jump)}, {40, {}}}};
    for (const int run_up : {0, 12, 24, 36, 50, 66}) {
        openings.push_back({{run_up, way}, {full_jump_ticks, way.with(jump)}});
        openings.push_back({{run_up, way}, {14, way.with(jump)}});
    }
    openings.push_back({{quickest_ticks, {}}, {full_jump_ticks, jump}, {40, {}}});
    openings.push_back({{quickest_ticks, {}}, {26, jump}, {18, way.with(jump)}});
    for (const Input aim : shots) openings.push_back({{quickest_ticks, way}, {quickest_ticks, aim}, {50, {}}});
    openings.push_back({{quickest_ticks, way}, {300, way.with(down)}});
    for (const int wait : {40, 100}) openings.push_back({{wait, {}}});
    return openings;
}

}  // namespace fox
