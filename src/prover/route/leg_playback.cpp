#include "prover/route/leg_playback.hpp"

namespace fox {
namespace {

constexpr int min_press_ticks = 3;
constexpr int max_stuck_ticks = 90;
constexpr int max_landing_ticks = 180;

// A leg counts as done within these distances of what it says.
constexpr Vec2 place_tolerance_m{1.5, 0.9};
constexpr double moved_tolerance_m = 1.5;
constexpr double speed_tolerance_mps = 2.5;
constexpr double metres_per_mps_too_slow = 0.4;

}  // namespace

LegPlan plan_of(const RouteLeg& leg) {
    LegPlan plan;
    for (const RouteMove& move : leg.moves) plan.push_back({move});
    return plan;
}

RouteLeg joined_legs(std::span<const RouteLeg> legs) {
    RouteLeg all{.to = legs.back().to, .speed_mps = legs.back().speed_mps};
    for (const RouteLeg& leg : legs) {
        all.moves.insert(all.moves.end(), leg.moves.begin(), leg.moves.end());
        all.hurts += leg.hurts;
        for (const EntityId id : leg.turns_on) all.turns_on.insert(id);
    }
    // An object that an earlier leg moved may have drifted on since.
    all.moved = legs.back().moved;
    return all;
}

bool LegPlayback::is_move_over(const Hero& hero) {
    const auto& [move, shift_ticks] = plan_[index_];
    const int late_ticks = shift_ticks + error_ticks_;
    if (!move.until_x) {
        const int written = ticks_in(move.seconds);
        return move_ticks_ >= std::max(written + late_ticks, std::min(written, min_press_ticks));
    }
    const int heading = move.held.horizontal();
    const double along = heading * hero.motion.centre.x;
    const bool has_got_on = move_ticks_ == 0 || along > farthest_ + 0.05;
    if (has_got_on) farthest_ = along;
    // A loop or a pipe takes him backward for a while without his being stuck.
    const bool is_on_a_curve = hero.loop.index >= 0 || (hero.is_curled() && hero.ground.normal.y < 0.7);
    stuck_ticks_ = has_got_on ? 0 : stuck_ticks_ + static_cast<int>(!is_on_a_curve || move_ticks_ % 4 == 0);
    const double late_m = std::abs(hero.motion.velocity.x) * late_ticks * tick_s;
    return stuck_ticks_ > max_stuck_ticks || (along >= heading * *move.until_x + late_m && has_footing(hero));
}

std::optional<Input> LegPlayback::next(const GameState& state) {
    if (!state.hero_is_in_play()) return std::nullopt;
    while (index_ < plan_.size() && is_move_over(state.hero)) {
        ++index_;
        move_ticks_ = error_ticks_ = 0;
    }
    ++move_ticks_;
    if (index_ < plan_.size()) return plan_[index_].move.held;
    if (state.hero.is_supported() || move_ticks_ > max_landing_ticks) return std::nullopt;
    return plan_.empty() ? Input{} : plan_.back().move.held;
}

LegPlan LegPlayback::remaining() const {
    if (index_ == plan_.size()) return {{{plan_.empty() ? Input{} : plan_.back().move.held}}};
    LegPlan rest(plan_.begin() + static_cast<ptrdiff_t>(index_), plan_.end());
    if (auto& [move, shift_ticks] = rest.front(); !move.until_x)
        move.seconds = std::max(0, ticks_in(move.seconds) + std::exchange(shift_ticks, 0) - move_ticks_) * tick_s;
    return rest;
}

std::optional<double> arrival_error(const RouteLeg& leg, const GameState& state, double hero_radius_m) {
    if (state.is_won()) return 0;
    const Hero& hero = state.hero;
    const Vec2 feet = hero.motion.centre - up * hero_radius_m;
    if (!hero.alive() || !hero.is_supported() || !Bounds::around(leg.to, place_tolerance_m).contains(feet) ||
        !state.progress.latched.includes(leg.turns_on))
        return std::nullopt;
    const double too_slow_mps = std::max(0.0, std::abs(leg.speed_mps) - hero.ground.speed_mps * sign(leg.speed_mps));
    if (too_slow_mps > speed_tolerance_mps) return std::nullopt;
    double error = distance(feet, leg.to) + metres_per_mps_too_slow * too_slow_mps;
    for (const auto& [id, centre] : leg.moved) {
        const Entity* entity = state.find_loaded(id);
        if (entity == nullptr || distance(entity->motion.centre, centre) > moved_tolerance_m) return std::nullopt;
        error += distance(entity->motion.centre, centre);
    }
    return error;
}

}  // namespace fox
