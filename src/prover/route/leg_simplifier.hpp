#pragma once

#include "prover/route/leg_solver.hpp"

namespace fox {

// Drops the moves that a working plan can do without, such as a twitch in mid-air. It keeps a move if the plan would
// forgive bad timing less without it.
TestedLegPlan simplified(LegSolver& solver, const GameState& start, const LegGoal& goal, TestedLegPlan best);

// Tries plain running and full jumps in place of a working plan, and returns whichever forgives bad timing most.
TestedLegPlan most_forgiving(LegSolver& solver, const GameState& start, const LegGoal& goal, TestedLegPlan best);

}  // namespace fox
