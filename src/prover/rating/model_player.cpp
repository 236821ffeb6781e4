#include "prover/rating/model_player.hpp"

#include "game/kinds/bosses/boss.hpp"
#include "prover/rating/threat_awareness.hpp"
#include "prover/route/leg_solver.hpp"

namespace fox {
namespace {

// These limit the player's thinking, in ticks of imagined play.
constexpr int64_t planning_ticks = 7000;
constexpr int64_t correction_ticks = 2000;
constexpr int64_t searching_ticks = 12'000;

// He gives up after this many deaths in the level, or after getting lost this often on one leg.
constexpr int max_deaths = 40;
constexpr int max_times_lost = 8;
// He counts as lost after this many tries in a row that get him no farther.
constexpr int max_tries = 5;
constexpr size_t legs_remembered = 5;

class ModelPlayer {
public:
    ModelPlayer(const ProverContext& context, const ModelPlayerSetup& setup, uint64_t seed)
        : context_(context),
          setup_(setup),
          route_(setup.route),
          random_(seed),
          game_(context.level, context.tuning),
          solver_(context, random_.next()),
          sight_(game_, setup.make_view(), reaction_ticks()) {}

    TrialResult play() {
        while (!state().is_won() && deaths_ < max_deaths && times_lost_[next_leg_] < max_times_lost &&
               !context_.budget.must_stop()) {
            if (!state().hero.alive()) {
                wait_for_respawn();
            } else if (tries_ >= max_tries) {
                put_back_on_route();
            } else {
                try_next_leg();
            }
        }
        result_.is_won = state().is_won();
        return std::move(result_);
    }

private:
    const GameState& state() const { return game_.state(); }
    int reaction_ticks() const { return ticks_in(setup_.skill.reaction_s); }

    // Returns whether the player has just noticed a new threat.
    bool tick(Input held) {
        const Hero& hero = state().hero;
        const int health = hero.health;
        const EntityId checkpoint = state().progress.checkpoint;
        game_.tick(held);
        ++result_.ticks;
        if (has_footing(hero) && hero.alive()) last_footing_ = game_.hero_feet();
        const bool has_noticed = sight_.update();
        if (state().progress.checkpoint != checkpoint) checkpoint_leg_ = is_on_run_up_ ? next_leg_ : next_leg_ + 1;
        if (hero.health < health) {
            const bool is_in_a_pit = game_.hero_feet().y < context_.level.extent.min.y - 1;
            result_.mishaps.push_back(
                {is_in_a_pit ? last_footing_ : game_.hero_feet(), !hero.alive(), sight_.late_threat()});
        }
        return has_noticed;
    }

    void head_for(size_t leg) {
        next_leg_ = std::min(leg, route_.size() - 1);
        tries_ = 0;
    }

    void wait_for_respawn() {
        ++deaths_;
        while (!game_.reported(events::respawned)) tick({});
        for (int waited = 0; waited < reaction_ticks(); ++waited) tick({});
        head_for(checkpoint_leg_);
    }

    // A person would find a way back that the model cannot. It is counted, and costs no heart.
    void put_back_on_route() {
        result_.places_lost.push_back(game_.hero_feet());
        ++times_lost_[next_leg_];
        GameState on_route = setup_.leg_starts[next_leg_];
        on_route.hero.health = std::min(on_route.hero.health, state().hero.health);
        game_.restore(on_route);
        sight_.replace_view(setup_.make_view());
        checkpoint_leg_ = next_leg_;
        while (checkpoint_leg_ > 0 &&
               setup_.leg_starts[checkpoint_leg_ - 1].progress.checkpoint == on_route.progress.checkpoint)
            --checkpoint_leg_;
        tries_ = 0;
    }

    // The sum of twelve uniform numbers is very nearly normal, with a standard deviation of 1.
    int timing_error_ticks() {
        double sum = -6;
        for (int count = 0; count < 12; ++count) sum += random_.fraction();
        return ticks_in(sum * setup_.skill.timing_error_s);
    }

    // Returns the plan, or a better one if the player can see that it will fail.
    TestedLegPlan think(const LegGoal& goal, LegPlan plan, int64_t max_ticks) {
        TestedLegPlan tried = solver_.try_plan(state(), goal, std::move(plan));
        if (tried.works()) return tried;
        if (const auto as_seen = sight_.without_unnoticed()) {
            if (TestedLegPlan seems = solver_.try_plan(*as_seen, goal, tried.plan); seems.works()) return seems;
        }
        tried = solver_.improve(state(), goal, tried, LegSolver::harmless_cost, max_ticks);
        return tried.works() && state().hero.is_supported() ? solver_.add_slack(state(), goal, std::move(tried))
                                                            : tried;
    }

    // A leg may end in the middle of one long hold, and nothing can be mistimed there.
    bool ends_with_a_change(size_t leg, const LegPlan& rest) const {
        if (rest.size() != 1 || leg + 1 == route_.size() || route_[leg + 1].moves.empty()) return true;
        return rest.front().move.held != route_[leg + 1].moves.front().held;
    }

    // Plays the plan with errors of timing. One reaction time after each press, and whenever he notices a threat, the
    // player looks again at where it is leading. Returns whether he arrived.
    bool perform(size_t leg, const LegGoal& goal, LegPlan plan) {
        constexpr int max_corrections = 6;
        LegPlayback player(std::move(plan));
        std::optional<size_t> move;
        std::optional<int> look_tick;
        int corrections = 0;
        while (const auto held = player.next(state())) {
            if (std::exchange(move, player.move_index()) != player.move_index()) {
                player.set_timing_error(ends_with_a_change(leg, player.remaining()) ? timing_error_ticks() : 0);
                if (!look_tick && *held != state().hero.held) look_tick = state().tick + reaction_ticks();
            }
            is_on_run_up_ = move == 0 && corrections == 0 && goal.leg.moves.size() > 1;
            const bool has_noticed = tick(*held);
            is_on_run_up_ = false;
            if ((!has_noticed && look_tick != state().tick) || !state().hero_is_in_play()) continue;
            look_tick.reset();
            if (corrections == max_corrections || solver_.try_plan(state(), goal, player.remaining()).works()) continue;
            ++corrections;
            player = LegPlayback(think(goal, player.remaining(), correction_ticks).plan);
            move.reset();
        }
        return goal.error(state(), context_.tuning).has_value();
    }

    // After a death, a boss's beaten phases stay beaten.
    void skip_beaten_phases() {
        if (fighting_boss(context_.level, state()) == nullptr) return;
        const auto is_beaten = [&](EntityId id) {
            return context_.level.objects[id].spec.is_boss && state().is_on(id);
        };
        for (size_t leg = next_leg_; leg + 1 < route_.size(); ++leg) {
            if (std::ranges::any_of(route_[leg].turns_on, is_beaten)) head_for(leg + 1);
        }
    }

    // After a miss, the hero may have fallen back to where an earlier leg begins.
    size_t nearest_leg() const {
        const auto away_m = [&](size_t leg) {
            const Vec2 way = setup_.leg_starts[leg].hero.motion.centre - state().hero.motion.centre;
            return std::abs(way.x) + 4 * std::abs(way.y);
        };
        size_t nearest = next_leg_;
        for (size_t leg = next_leg_ - std::min(next_leg_, legs_remembered); leg < next_leg_; ++leg) {
            if (away_m(leg) + 1 < away_m(nearest)) nearest = leg;
        }
        return nearest;
    }

    // Plays the next leg, after any earlier ones that a miss has undone.
    void try_next_leg() {
        skip_beaten_phases();
        for (size_t leg = tries_++ == 0 ? next_leg_ : nearest_leg(); leg <= next_leg_; ++leg) {
            const LegGoal goal = goal_of(route_, leg, leg);
            const TestedLegPlan plan = think(goal, plan_of(goal.leg), planning_ticks);
            if (!plan.arrives) return find_way_back();
            if (!perform(leg, goal, plan.plan)) {
                result_.misses += static_cast<int>(state().hero.alive());
                skip_legs_reached();
                return;
            }
        }
        head_for(next_leg_ + 1);
    }

    // Returns whether the hero is at the end of the next leg or of a later one.
    bool skip_legs_reached() {
        const auto reached = leg_reached(route_, next_leg_, state(), context_.tuning);
        if (reached) head_for(*reached + 1);
        return reached.has_value();
    }

    // A search finds erratic ways that no person would choose, so errors of timing on them would measure nothing.
    void find_way_back() {
        if (const auto found = solver_.search_for_route(state(), route_, next_leg_, searching_ticks)) {
            for (InputPlayback playback(inputs_of(found->path)); !playback.finished() && state().hero_is_in_play();)
                tick(playback.next());
        }
        if (skip_legs_reached()) return;
        if (!finish_fall()) tries_ = max_tries;
    }

    // A fall cannot wait for a plan, and may kill him. Returns whether he was falling.
    bool finish_fall() {
        constexpr int longest_fall_ticks = 5 * ticks_per_second;
        const auto is_falling = [](const Hero& hero) {
            return !has_footing(hero) && hero.mode != HeroMode::hanging && hero.mode != HeroMode::in_barrel;
        };
        int ticks = 0;
        for (; ticks < longest_fall_ticks && state().hero_is_in_play() && is_falling(state().hero); ++ticks) tick({});
        return ticks > 0;
    }

    const ProverContext& context_;
    const ModelPlayerSetup& setup_;
    const Route& route_;
    Random random_;
    Simulation game_;
    LegSolver solver_;
    ThreatAwareness sight_;
    TrialResult result_;
    size_t next_leg_ = 0;
    size_t checkpoint_leg_ = 0;  // The first leg that is still to do from his checkpoint.
    bool is_on_run_up_ = false;  // He is in the first of a leg's several moves, so the rest of it lies ahead.
    int tries_ = 0;
    int deaths_ = 0;
    std::vector<int> times_lost_ = std::vector<int>(route_.size());  // There is one count for each leg.
    Vec2 last_footing_ = context_.level.start;
};

}  // namespace

TrialResult play_trial(const ProverContext& context, const ModelPlayerSetup& setup, uint64_t seed) {
    return ModelPlayer(context, setup, seed).play();
}

}  // namespace fox
