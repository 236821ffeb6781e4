#include "prover/search.hpp"

#include <deque>
#include <mutex>
#include <unordered_map>
#include <unordered_set>

#include "prover/novelty.hpp"

namespace fox {
namespace {

// A node's turn is decided by a cost in metres: its distance to go, and these.
constexpr double cost_of_a_turn = 5;  // So the search backs out of a dead end, and away from the goal.
constexpr double cost_of_a_lost_heart = 150;
constexpr double cost_of_being_airborne = 8;
constexpr double cost_of_a_mere_combination = 45;
// Or the nearest dead end, seen afresh again and again, would take every turn.
constexpr double cost_of_a_revisit = 10;
constexpr double gain_of_a_switch = 40;
constexpr double gain_of_a_telling_change = 12;
constexpr double gain_of_the_given_end = 100;

// The first state to reach a place may be a poor one, and would keep out all better ones. So after this many
// gestures with nothing new, and a few more for each node, every place counts as unseen again.
constexpr size_t stale_gestures = 600;
constexpr int moves_a_turn = 3;
constexpr int given_piece_ticks = 30;
// A side way may begin with speed that only the given run has, so its nearer points keep a share of the turns.
constexpr double turning_off_m = 70;
constexpr double share_of_turnings_off = 0.25;
constexpr size_t most_state_bytes = size_t{400} << 20U;
constexpr size_t most_nodes = 600'000;

class Search {
public:
    Search(const Level& level, const Tuning& tuning, const Quest& quest, Effort& effort)
        : level_(level),
          tuning_(tuning),
          quest_(quest),
          effort_(effort),
          last_tick_(effort.ticks + std::min(quest.most_ticks, int64_t{1} << 60U)) {}

    Findings run() {
        keep(-1, {}, quest_.start, Keeping::always);
        play_given();
        on_every_thread(effort_, [this](int thread) { explore(thread); });
        for (const Node& node : nodes_) findings_.reached.push_back(node.step.mark.hero);
        return std::move(findings_);
    }

private:
    struct Node {
        int parent;
        Step step;
        std::shared_ptr<const State> state;
    };
    using Turn = std::pair<double, int>;  // A cost and a node.
    using Start = std::pair<int, std::shared_ptr<const State>>;
    enum class Keeping { if_new, always };

    // Whether he is alive and still on his way afterwards. Done, he has only played as much of the move as it took.
    bool play(Simulation& simulation, const Move& move, int parent, Move& since_parent) {
        const State& state = simulation.state();
        for (const auto& [ticks, held] : move) {
            for (int tick = 1; tick <= ticks; ++tick) {
                simulation.tick(held);
                if (!state.hero.alive()) return false;
                if ((tick >= quickest_ticks || state.is_won()) && quest_.is_done(state)) {
                    since_parent.push_back({tick, held});
                    finish(parent, since_parent, state);
                    return false;
                }
                if (state.is_won()) return false;
            }
            if (ticks > 0) since_parent.push_back({ticks, held});
        }
        return true;
    }

    void play_given() {
        Simulation simulation(level_, tuning_);
        simulation.restore(quest_.start);
        int node = 0;
        Move played;
        for (const Recording::Stretch& stretch : quest_.given) {
            if (!play(simulation, {stretch}, node, played)) return;
            const bool is_last = &stretch == &quest_.given.back();
            if (!is_last && ticks_of(played) < given_piece_ticks) continue;
            node = keep(node, std::exchange(played, {}), simulation.state(), Keeping::always,
                        is_last && quest_.prefers_given_end ? gain_of_the_given_end : 0);
            nodes_[node].step.is_given = true;
            if (!quest_.prefers_given_end && quest_.guide.distance_from(nodes_[node].step.mark.hero) < turning_off_m)
                turnings_off_.emplace_back(node, nodes_[node].state);
        }
    }

    void explore(int thread) {
        Simulation simulation(level_, tuning_);
        Random random(hash_of(quest_.seed, thread));
        while (!done_ && effort_.ticks < last_tick_ && !effort_.must_stop()) {
            auto [node, state] = take_turn(random);
            simulation.restore(*state);
            const Vec2 at = state->hero.motion.centre;
            const int downhill =
                quest_.guide.distance_from(at + Vec2{1, 1}) <= quest_.guide.distance_from(at + Vec2{-1, 1}) ? 1 : -1;
            const int heading = state->hero.shove.thing != no_thing ? state->hero.facing
                                : random.chance(0.65)               ? downhill
                                                                    : -downhill;
            Move played;
            const auto next_move = [&] {
                const Hero& hero = simulation.state().hero;
                return hero.rolling && random.chance(0.8) ? random_roll(random, hero.facing)
                                                          : random_move(random, heading);
            };
            for (int move = 0; move < moves_a_turn && play(simulation, next_move(), node, played); ++move) {
                const int kept = keep(node, played, simulation.state(), Keeping::if_new);
                if (kept < 0) continue;
                node = kept;
                played.clear();
            }
            effort_.ticks += simulation.state().tick - state->tick;
        }
    }

    Start take_turn(Random& random) {
        if (!turnings_off_.empty() && random.chance(share_of_turnings_off))
            return turnings_off_[random.below(turnings_off_.size())];
        const std::scoped_lock lock(mutex_);
        std::pop_heap(turns_.begin(), turns_.end(), std::greater<>());
        const int node = turns_.back().second;
        turns_.back().first += cost_of_a_turn;
        std::push_heap(turns_.begin(), turns_.end(), std::greater<>());
        return {node, nodes_[node].state};
    }

    // Returns the new node, or -1.
    int keep(int parent, Move move, const State& state, Keeping keeping, double gain = 0) {
        const Facts facts = facts_of(level_, state);
        const std::scoped_lock lock(mutex_);
        ++effort_.nodes;
        for (const ThingId id : state.progress.collected) findings_.collected.insert(id);
        if (nodes_.size() >= most_nodes && keeping == Keeping::if_new) return -1;
        if (++gestures_since_news_ > stale_gestures + nodes_.size() / 4) seen_.clear();
        const bool is_new_place = seen_.insert(facts.telling.front()).second;
        bool is_new_change = false;
        for (const uint64_t fact : std::span(facts.telling).subspan(1))
            is_new_change = seen_.insert(fact).second || is_new_change;
        const bool is_new_combination = seen_.insert(facts.in_combination).second;
        if (keeping == Keeping::if_new && !is_new_place && !is_new_change && !is_new_combination) return -1;

        gestures_since_news_ = 0;
        const Mark mark = Mark::of(level_, state);
        if (effort_.on_reaching && is_new_place) effort_.on_reaching(mark.hero);
        const double to_go = quest_.guide.distance_from(mark.hero);
        if (mark.is_steady && to_go < nearest_to_go_)
            std::tie(nearest_to_go_, findings_.nearest) = std::pair(to_go, mark.hero);
        const bool works_at_something = state.hero.shove.thing != no_thing || state.hero.footing.body.is_thing();
        const double cost = to_go - gain + (is_new_place ? cost_of_a_revisit * visits_[facts.telling.front()]++ : 0) +
                            cost_of_a_lost_heart * (tuning_.hearts() - mark.health) -
                            gain_of_a_switch * static_cast<double>(mark.latched.size()) +
                            (mark.is_steady ? 0 : cost_of_being_airborne) +
                            (is_new_place || is_new_change ? 0 : cost_of_a_mere_combination) -
                            (works_at_something ? gain_of_a_telling_change : 0);
        turns_.emplace_back(cost, nodes_.size());
        std::push_heap(turns_.begin(), turns_.end(), std::greater<>());
        nodes_.push_back({parent, {std::move(move), mark}, std::make_shared<State>(state)});
        state_bytes_ += bytes_of(state);
        if (state_bytes_ > most_state_bytes) forget_worse_half();
        return static_cast<int>(nodes_.size()) - 1;
    }

    // Their steps stay, for routes that pass through them.
    void forget_worse_half() {
        std::sort(turns_.begin(), turns_.end());  // Sorted is also a heap.
        const size_t kept = (turns_.size() + 1) / 2;
        for (const Turn& turn : std::span(turns_).subspan(kept))
            state_bytes_ -= bytes_of(*std::exchange(nodes_[turn.second].state, nullptr));
        turns_.resize(kept);
    }

    void finish(int parent, const Move& last, const State& state) {
        const std::scoped_lock lock(mutex_);
        if (done_.exchange(true)) return;
        Route route{{last, Mark::of(level_, state)}};
        for (int node = parent; node > 0; node = nodes_[node].parent) route.push_back(nodes_[node].step);
        std::reverse(route.begin(), route.end());
        findings_.route = std::move(route);
        findings_.end = state;
    }

    const Level& level_;
    const Tuning& tuning_;
    const Quest& quest_;
    Effort& effort_;
    int64_t last_tick_;
    std::vector<Start> turnings_off_;
    std::atomic<bool> done_ = false;

    std::mutex mutex_;  // Guards all below.
    std::deque<Node> nodes_;
    std::vector<Turn> turns_;
    std::unordered_set<uint64_t> seen_;
    std::unordered_map<uint64_t, int> visits_;
    size_t gestures_since_news_ = 0;
    size_t state_bytes_ = 0;
    double nearest_to_go_ = std::numeric_limits<double>::max();
    Findings findings_{.nearest = quest_.start.hero.motion.centre};
};

}  // namespace

Findings search(const Level& level, const Tuning& tuning, const Quest& quest, Effort& effort) {
    return Search(level, tuning, quest, effort).run();
}

}  // namespace fox
