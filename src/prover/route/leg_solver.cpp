#include "prover/route/leg_solver.hpp"

namespace fox {
namespace {

// A plan's cost is in metres of error, plus these.
constexpr double hurt_cost = LegSolver::harmless_cost;
constexpr double miss_cost = 100;
constexpr double death_cost = 12;
constexpr double missing_switch_cost = 8;
constexpr double cost_per_tick = 0.0005;

// Building a physics world takes about as long as this many ticks.
constexpr int restore_ticks = 40;
constexpr int max_slack_ticks = 24;
constexpr size_t max_legs_skipped = 5;

constexpr Input steering{Button::left, Button::right};

// Returns a number from 1 to `most`, in which small ones are the likelier.
int random_size(Random& random, int most) {
    const double share = random.fraction();
    return 1 + static_cast<int>(share * share * share * most);
}

bool is_a_wait(const RouteMove& move) {
    return !move.until_x && move.held.horizontal() == 0 && !move.held.has(Button::jump);
}

// Returns the plan with a small random change: other timing, a wait or some steering.
LegPlan varied(LegPlan plan, Random& random) {
    constexpr Input grab{Button::grab};
    do {
        const double choice = random.fraction();
        const size_t at = random.below(std::max<size_t>(1, plan.size()));
        const Input held = at < plan.size() ? plan[at].move.held : Input{};
        if (choice < 0.7 && at < plan.size()) {
            const int size = random_size(random, is_a_wait(plan[at].move) && random.chance(0.3) ? 400 : 36);
            plan[at].shift_ticks += random.chance(0.5) ? size : -size;
        } else if (choice < 0.85) {
            // Waiting lets a lift come round, or an enemy get out of the way. What the hero holds stays held.
            const int ticks = random_size(random, 1000);
            const size_t before = random.chance(0.6) ? 0 : at;
            const bool holds = before < plan.size() && plan[before].move.held.has(Button::grab);
            plan.insert(plan.begin() + static_cast<ptrdiff_t>(before),
                        {RouteMove{holds ? grab : Input{}, std::nullopt, ticks * tick_s}});
        } else {
            const Input steered = held.without(steering).with(towards(static_cast<int>(random.below(3)) - 1));
            plan.insert(plan.begin() + static_cast<ptrdiff_t>(at),
                        {RouteMove{steered, std::nullopt, (4 + random_size(random, 60)) * tick_s}});
        }
    } while (random.chance(0.35));
    return plan;
}

bool begins_a_press(const LegPlan& plan, size_t move) {
    const Input pressed = plan[move].move.held.without(plan[move - 1].move.held);
    return pressed.without(steering) != Input{} || (pressed != Input{} && is_a_wait(plan[move - 1].move));
}

}  // namespace

std::optional<double> LegGoal::error(const GameState& state, const Tuning& tuning) const {
    return must_win && !state.is_won() ? std::nullopt : arrival_error(leg, state, tuning.hero.radius_m);
}

LegGoal goal_of(const Route& route, size_t first, size_t last) {
    LegGoal goal{joined_legs(std::span(route).subspan(first, last - first + 1)), last + 1 == route.size()};
    // A recording stops on the tick of the win, which may now come a little later.
    if (goal.must_win && !goal.leg.moves.empty()) goal.leg.moves.push_back({goal.leg.moves.back().held, {}, 1});
    return goal;
}

LegSolver::LegSolver(const ProverContext& context, uint64_t seed)
    : context_(context), trial_(context.level, context.tuning), random_(seed) {}

TestedLegPlan LegSolver::try_plan(const GameState& start, const LegGoal& goal, LegPlan plan) {
    trial_.restore(start);
    const GameState& state = trial_.state();
    int hurts = 0;
    double nearest_m = distance(trial_.hero_feet(), goal.leg.to);
    std::vector<double> take_offs;
    LegPlayback player(plan);
    while (const auto held = player.next(state)) {
        const int health = state.hero.health;
        if (held->without(state.hero.held).has(Button::jump)) take_offs.push_back(state.hero.motion.centre.x);
        trial_.tick(*held);
        hurts += static_cast<int>(state.hero.health < health);
        nearest_m = std::min(nearest_m, distance(trial_.hero_feet(), goal.leg.to));
    }
    const int ticks = state.tick - start.tick;
    context_.budget.ticks += ticks + restore_ticks;

    const auto error = goal.error(state, context_.tuning);
    const int extra_hurts = std::max(0, hurts - goal.leg.hurts);
    double cost = std::min(extra_hurts, 5) * hurt_cost + ticks * cost_per_tick + error.value_or(miss_cost);
    if (!error) {
        cost +=
            state.hero.alive() ? (nearest_m + distance(trial_.hero_feet(), goal.leg.to)) / 2 : nearest_m + death_cost;
        for (const EntityId id : goal.leg.turns_on) cost += state.is_on(id) ? 0 : missing_switch_cost;
        for (const auto& [id, centre] : goal.leg.moved) {
            const Entity* entity = state.find_loaded(id);
            cost += entity != nullptr ? distance(entity->motion.centre, centre) : missing_switch_cost;
        }
    }
    return {std::move(plan), error.has_value(), extra_hurts > 0 || !state.hero.alive(), cost, std::move(take_offs)};
}

TestedLegPlan LegSolver::improve(const GameState& start, const LegGoal& goal, const TestedLegPlan& first,
                                 double good_cost, int64_t max_ticks) {
    const int64_t last_tick = context_.budget.ticks + max_ticks;
    TestedLegPlan best = first;
    while (best.cost >= good_cost && context_.budget.ticks < last_tick && !context_.budget.must_stop()) {
        // Starting again from the first plan now and then gets out of dead ends.
        TestedLegPlan tried = try_plan(start, goal, varied(random_.chance(0.4) ? first.plan : best.plan, random_));
        if (tried.cost < best.cost) best = std::move(tried);
    }
    return best;
}

// Returns how much earlier or later the move can end. It halves the range, so it is right to within 3 ticks.
int LegSolver::slack_ticks(const GameState& start, const LegGoal& goal, const TestedLegPlan& best, size_t move,
                           int direction) {
    constexpr double allowed_extra_cost = 0.8;
    const auto works_with = [&](int ticks) {
        LegPlan plan = best.plan;
        plan[move].shift_ticks += direction * ticks;
        return try_plan(start, goal, std::move(plan)).cost < best.cost + allowed_extra_cost;
    };
    if (works_with(max_slack_ticks)) return max_slack_ticks;
    int slack = 0;
    for (int step = max_slack_ticks / 2; step >= 3; step /= 2) slack += works_with(slack + step) ? step : 0;
    return slack;
}

TestedLegPlan LegSolver::add_slack(const GameState& start, const LegGoal& goal, TestedLegPlan best,
                                   bool for_every_move) {
    constexpr double allowed_extra_cost = 0.3;
    for (size_t move = 0; move + 1 < best.plan.size(); ++move) {
        if (!for_every_move && !begins_a_press(best.plan, move + 1)) continue;
        const int later = slack_ticks(start, goal, best, move, 1);
        const int shift = (later - slack_ticks(start, goal, best, move, -1)) / 2;
        if (std::abs(shift) < 2) continue;
        LegPlan plan = best.plan;
        plan[move].shift_ticks += shift;
        if (TestedLegPlan centred = try_plan(start, goal, std::move(plan));
            centred.cost < best.cost + allowed_extra_cost)
            best = std::move(centred);
    }
    return best;
}

TestedLegPlan LegSolver::shorten_waits(const GameState& start, const LegGoal& goal, TestedLegPlan best) {
    constexpr int step_ticks = 12;
    constexpr int min_saving_ticks = 60;
    constexpr double allowed_extra_cost = 0.3;
    for (size_t move = 0; move < best.plan.size(); ++move) {
        if (!is_a_wait(best.plan[move].move)) continue;
        const int waited = ticks_in(best.plan[move].move.seconds) + best.plan[move].shift_ticks;
        for (int ticks = 0; ticks < waited - min_saving_ticks && !must_stop(); ticks += step_ticks) {
            LegPlan plan = best.plan;
            plan[move] = {RouteMove{.seconds = ticks * tick_s}};
            TestedLegPlan shorter = try_plan(start, goal, std::move(plan));
            if (shorter.cost > best.cost + allowed_extra_cost) continue;
            best = std::move(shorter);
            break;
        }
    }
    return best;
}

std::optional<size_t> leg_reached(const Route& route, size_t first, const GameState& state, const Tuning& tuning) {
    if (state.is_won()) return route.size() - 1;
    for (size_t leg = first; leg + 1 < route.size() && leg <= first + max_legs_skipped; ++leg) {
        if (arrival_error(route[leg], state, tuning.hero.radius_m)) return leg;
        if (!state.progress.latched.includes(route[leg].turns_on) || !route[leg].moved.empty()) break;
    }
    return std::nullopt;
}

std::optional<PathBackToRoute> LegSolver::search_for_route(const GameState& start, const Route& route, size_t leg,
                                                           int64_t max_ticks) {
    const DistanceField field(context_.grid, {route[leg].to + up * 0.5});
    const auto is_done = [&](const GameState& state) {
        return leg_reached(route, leg, state, context_.tuning).has_value();
    };
    SearchResult found = search(
        context_.level, context_.tuning,
        {.start = start, .distance_field = field, .is_done = is_done, .max_ticks = max_ticks, .seed = random_.next()},
        context_.budget);
    if (!found.path) return std::nullopt;
    return PathBackToRoute{std::move(*found.path), leg_reached(route, leg, found.end, context_.tuning).value()};
}

}  // namespace fox
