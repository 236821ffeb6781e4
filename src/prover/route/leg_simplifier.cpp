#include "prover/route/leg_simplifier.hpp"

namespace fox {
namespace {

constexpr int sloppy_tries = 6;
constexpr int sloppy_ticks = 6;
constexpr double max_extra_cost = 0.4;

int sloppy_successes(LegSolver& solver, const GameState& start, const LegGoal& goal, const LegPlan& plan) {
    Random random(1);
    int successes = 0;
    for (int tried = 0; tried < sloppy_tries; ++tried) {
        LegPlan sloppy = plan;
        for (PlannedMove& planned : sloppy) planned.shift_ticks += random.chance(0.5) ? sloppy_ticks : -sloppy_ticks;
        successes += static_cast<int>(solver.try_plan(start, goal, std::move(sloppy)).works());
    }
    return successes;
}

int planned_ticks(const PlannedMove& planned) {
    return planned.move.until_x ? 0 : ticks_in(planned.move.seconds) + planned.shift_ticks;
}

// Joins neighbours that hold the same buttons, where one move can say the same.
LegPlan merged(const LegPlan& plan) {
    LegPlan joined;
    for (const PlannedMove& planned : plan) {
        if (joined.empty() || joined.back().move.held != planned.move.held ||
            (joined.back().move.until_x && !planned.move.until_x)) {
            joined.push_back(planned);
        } else if (planned.move.until_x) {
            joined.back() = planned;
        } else {
            joined.back().shift_ticks += planned_ticks(planned);
        }
    }
    return joined;
}

// Returns plans with fewer moves. The move at `index` is dropped, or it and the next are, or it takes the buttons of a
// neighbour.
std::vector<LegPlan> shorter_plans(const LegPlan& plan, size_t index) {
    std::vector<LegPlan> plans;
    const auto add = [&](const LegPlan& changed) {
        if (LegPlan shorter = merged(changed); shorter.size() < plan.size()) plans.push_back(std::move(shorter));
    };
    for (const size_t count : {2U, 1U}) {
        if (index + count >= plan.size()) continue;
        LegPlan without = plan;
        const auto first = without.begin() + static_cast<ptrdiff_t>(index);
        without.erase(first, first + static_cast<ptrdiff_t>(count));
        add(without);
    }
    for (const size_t neighbour : {index - 1, index + 1}) {
        if (neighbour >= plan.size() || plan[index].move.until_x) continue;
        LegPlan alike = plan;
        alike[index].move.held = plan[neighbour].move.held;
        add(alike);
    }
    return plans;
}

// Returns a plan that runs one way to the end of the leg, with a full jump at each of the places.
LegPlan run_and_jump(std::span<const double> take_offs, double from_x, double to_x) {
    constexpr double full_jump_s = 0.6;
    const Input forward = towards(to_x < from_x ? -1 : 1);
    LegPlan plan;
    for (const double x : take_offs) {
        plan.push_back({{forward, x}});
        plan.push_back({{forward.with({Button::jump}), std::nullopt, full_jump_s}});
    }
    plan.push_back({{forward, to_x}});
    return plan;
}

}  // namespace

TestedLegPlan most_forgiving(LegSolver& solver, const GameState& start, const LegGoal& goal, TestedLegPlan best) {
    constexpr size_t max_jumps = 4;
    const std::vector<double> take_offs = best.take_offs;
    if (best.plan.size() < 2 || take_offs.size() > max_jumps) return best;
    int successes = sloppy_successes(solver, start, goal, best.plan);
    // Each bit of `kept` says whether one of the jumps is made.
    for (unsigned kept = 1U << take_offs.size(); kept-- > 0 && !solver.must_stop();) {
        std::vector<double> places;
        for (size_t jump = 0; jump < take_offs.size(); ++jump) {
            if ((kept >> jump & 1U) != 0) places.push_back(take_offs[jump]);
        }
        LegPlan plan = run_and_jump(places, start.hero.motion.centre.x, goal.leg.to.x);
        if (successes == sloppy_tries && plan.size() >= best.plan.size()) continue;
        TestedLegPlan plain = solver.try_plan(start, goal, std::move(plan));
        for (const int shift_ticks : {6, -6, 12, -12, 18}) {
            if (plain.works() || successes == sloppy_tries || places.empty()) break;
            for (size_t run_up = 0; run_up + 1 < plain.plan.size(); run_up += 2)
                plain.plan[run_up].shift_ticks = shift_ticks;
            plain = solver.try_plan(start, goal, std::move(plain.plan));
        }
        if (!plain.works()) continue;
        plain = solver.add_slack(start, goal, std::move(plain));
        const int its_successes = sloppy_successes(solver, start, goal, plain.plan);
        if (its_successes < successes + (plain.plan.size() > best.plan.size() ? 1 : 0)) continue;
        best = std::move(plain);
        successes = its_successes;
    }
    return best;
}

TestedLegPlan simplified(LegSolver& solver, const GameState& start, const LegGoal& goal, TestedLegPlan best) {
    const double max_cost = best.cost + max_extra_cost;
    std::optional<int> successes;
    const auto shorten_at = [&](size_t index) {
        for (LegPlan& plan : shorter_plans(best.plan, index)) {
            TestedLegPlan tried = solver.try_plan(start, goal, std::move(plan));
            if (tried.cost > max_cost) continue;
            if (!successes) successes = sloppy_successes(solver, start, goal, best.plan);
            const int its_successes = sloppy_successes(solver, start, goal, tried.plan);
            if (its_successes < *successes) continue;
            best = std::move(tried);
            successes = its_successes;
            return true;
        }
        return false;
    };
    for (size_t index = 0; index < best.plan.size() && !solver.must_stop();) {
        if (!shorten_at(index)) ++index;
    }
    return best;
}

}  // namespace fox
