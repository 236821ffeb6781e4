#include "prover/search/search.hpp"

#include <deque>
#include <mutex>
#include <unordered_map>
#include <unordered_set>

#include "prover/search/novelty.hpp"

namespace fox {
namespace {

// The search expands the node with the lowest cost. The cost is in metres: the distance still to go, plus these costs
// and minus these bonuses.

// This is added each time a node is expanded, so the search backs out of dead ends, even away from the goal.
constexpr double expansion_cost = 5;
constexpr double lost_heart_cost = 150;
constexpr double airborne_cost = 8;
constexpr double combination_only_cost = 45;
// Without this, the nearest dead end would be rediscovered again and again, and take every expansion.
constexpr double revisit_cost = 10;
constexpr double switch_bonus = 40;
constexpr double interaction_bonus = 12;
constexpr double given_end_bonus = 100;

// The first state to reach a place may be a poor one, and would keep out all better ones. So after this many moves with
// nothing new, plus a few more as the nodes grow in number, every place counts as unseen again.
constexpr size_t max_stale_moves = 600;
constexpr int moves_per_expansion = 3;
constexpr int given_piece_ticks = 30;
// A side path may need speed that only the given run has, so that run's points near the destination always get a share
// of the expansions.
constexpr double branch_reach_m = 70;
constexpr double branch_share = 0.25;
constexpr size_t max_state_bytes = size_t{400} << 20U;
constexpr size_t max_nodes = 600'000;

// A best-first search over game states, shared by all the threads.
class Search {
public:
    Search(const Level& level, const Tuning& tuning, const SearchRequest& request, SearchBudget& budget)
        : level_(level),
          tuning_(tuning),
          request_(request),
          budget_(budget),
          last_tick_(budget.ticks + std::min(request.max_ticks, int64_t{1} << 60U)) {}

    SearchResult run() {
        add_node(-1, {}, request_.start, AddPolicy::always);
        play_given();
        on_every_thread(budget_, [this](int thread) { explore(thread); });
        for (const Node& node : nodes_) result_.reached.push_back(node.step.waypoint.hero);
        return std::move(result_);
    }

private:
    // A state that the search kept, and the step that led to it.
    struct Node {
        int parent;
        PathStep step;
        std::shared_ptr<const GameState> state;
    };
    using QueueEntry = std::pair<double, int>;  // A cost and a node.
    using StartPoint = std::pair<int, std::shared_ptr<const GameState>>;
    enum class AddPolicy { if_new, always };

    // Plays the move, and returns whether the search can go on from its end. It returns false early if the hero dies,
    // wins or fulfils the request.
    bool play(Simulation& simulation, const InputSequence& move, int parent, InputSequence& since_parent) {
        const GameState& state = simulation.state();
        for (const auto& [ticks, held] : move) {
            for (int tick = 1; tick <= ticks; ++tick) {
                simulation.tick(held);
                if (!state.hero.alive()) return false;
                if ((tick >= min_hold_ticks || state.is_won()) && request_.is_done(state)) {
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
        simulation.restore(request_.start);
        int node = 0;
        InputSequence played;
        for (const InputRecording::InputSpan& span : request_.given) {
            if (!play(simulation, {span}, node, played)) return;
            const bool is_last = &span == &request_.given.back();
            if (!is_last && ticks_of(played) < given_piece_ticks) continue;
            node = add_node(node, std::exchange(played, {}), simulation.state(), AddPolicy::always,
                            is_last && request_.prefers_given_end ? given_end_bonus : 0);
            nodes_[node].step.is_given = true;
            if (!request_.prefers_given_end &&
                request_.distance_field.distance_from(nodes_[node].step.waypoint.hero) < branch_reach_m)
                branch_points_.emplace_back(node, nodes_[node].state);
        }
    }

    void explore(int thread) {
        Simulation simulation(level_, tuning_);
        Random random(hash_of(request_.seed, thread));
        while (!done_ && budget_.ticks < last_tick_ && !budget_.must_stop()) {
            auto [node, state] = pick_node(random);
            simulation.restore(*state);
            const Vec2 at = state->hero.motion.centre;
            const int downhill = request_.distance_field.distance_from(at + Vec2{1, 1}) <=
                                         request_.distance_field.distance_from(at + Vec2{-1, 1})
                                     ? 1
                                     : -1;
            const int heading = state->hero.push.entity != no_entity ? state->hero.facing
                                : random.chance(0.65)                ? downhill
                                                                     : -downhill;
            InputSequence played;
            const auto next_move = [&] {
                const Hero& hero = simulation.state().hero;
                return hero.rolling && random.chance(0.8) ? random_roll(random, hero.facing)
                                                          : random_move(random, heading);
            };
            for (int move = 0; move < moves_per_expansion && play(simulation, next_move(), node, played); ++move) {
                const int kept = add_node(node, played, simulation.state(), AddPolicy::if_new);
                if (kept < 0) continue;
                node = kept;
                played.clear();
            }
            budget_.ticks += simulation.state().tick - state->tick;
        }
    }

    StartPoint pick_node(Random& random) {
        if (!branch_points_.empty() && random.chance(branch_share))
            return branch_points_[random.below(branch_points_.size())];
        const std::scoped_lock lock(mutex_);
        std::pop_heap(queue_.begin(), queue_.end(), std::greater<>());
        const int node = queue_.back().second;
        queue_.back().first += expansion_cost;
        std::push_heap(queue_.begin(), queue_.end(), std::greater<>());
        return {node, nodes_[node].state};
    }

    // Returns the new node's index, or -1 if the state was not kept.
    int add_node(int parent, InputSequence move, const GameState& state, AddPolicy policy, double bonus = 0) {
        const NoveltyFeatures features = novelty_features(level_, state);
        const std::scoped_lock lock(mutex_);
        ++budget_.nodes;
        for (const EntityId id : state.progress.collected) result_.collected.insert(id);
        if (nodes_.size() >= max_nodes && policy == AddPolicy::if_new) return -1;
        if (++stale_moves_ > max_stale_moves + nodes_.size() / 4) seen_.clear();
        const bool is_new_place = seen_.insert(features.individual.front()).second;
        bool is_new_change = false;
        for (const uint64_t feature : std::span(features.individual).subspan(1))
            is_new_change = seen_.insert(feature).second || is_new_change;
        const bool is_new_combination = seen_.insert(features.combined).second;
        if (policy == AddPolicy::if_new && !is_new_place && !is_new_change && !is_new_combination) return -1;

        stale_moves_ = 0;
        const Waypoint waypoint = Waypoint::of(level_, state);
        if (budget_.on_place_reached && is_new_place) budget_.on_place_reached(waypoint.hero);
        const double to_go = request_.distance_field.distance_from(waypoint.hero);
        if (waypoint.is_steady && to_go < nearest_to_go_)
            std::tie(nearest_to_go_, result_.nearest) = std::pair(to_go, waypoint.hero);
        const bool is_interacting = state.hero.push.entity != no_entity || state.hero.ground.body.is_entity();
        const double cost =
            to_go - bonus + (is_new_place ? revisit_cost * visits_[features.individual.front()]++ : 0) +
            lost_heart_cost * (tuning_.hearts() - waypoint.health) -
            switch_bonus * static_cast<double>(waypoint.latched.size()) + (waypoint.is_steady ? 0 : airborne_cost) +
            (is_new_place || is_new_change ? 0 : combination_only_cost) - (is_interacting ? interaction_bonus : 0);
        queue_.emplace_back(cost, nodes_.size());
        std::push_heap(queue_.begin(), queue_.end(), std::greater<>());
        nodes_.push_back({parent, {std::move(move), waypoint}, std::make_shared<GameState>(state)});
        state_bytes_ += estimated_bytes(state);
        if (state_bytes_ > max_state_bytes) forget_worse_half();
        return static_cast<int>(nodes_.size()) - 1;
    }

    // Frees the states of the costlier half of the queue. Their steps stay, because paths may pass through them.
    void forget_worse_half() {
        std::sort(queue_.begin(), queue_.end());  // A sorted vector is also a valid heap.
        const size_t kept = (queue_.size() + 1) / 2;
        for (const QueueEntry& entry : std::span(queue_).subspan(kept))
            state_bytes_ -= estimated_bytes(*std::exchange(nodes_[entry.second].state, nullptr));
        queue_.resize(kept);
    }

    void finish(int parent, const InputSequence& last, const GameState& state) {
        const std::scoped_lock lock(mutex_);
        if (done_.exchange(true)) return;
        SearchPath path{{last, Waypoint::of(level_, state)}};
        for (int node = parent; node > 0; node = nodes_[node].parent) path.push_back(nodes_[node].step);
        std::reverse(path.begin(), path.end());
        result_.path = std::move(path);
        result_.end = state;
    }

    const Level& level_;
    const Tuning& tuning_;
    const SearchRequest& request_;
    SearchBudget& budget_;
    int64_t last_tick_;
    std::vector<StartPoint> branch_points_;
    std::atomic<bool> done_ = false;

    std::mutex mutex_;  // This guards all the members below.
    std::deque<Node> nodes_;
    std::vector<QueueEntry> queue_;
    std::unordered_set<uint64_t> seen_;
    std::unordered_map<uint64_t, int> visits_;
    size_t stale_moves_ = 0;
    size_t state_bytes_ = 0;
    double nearest_to_go_ = std::numeric_limits<double>::max();
    SearchResult result_{.nearest = request_.start.hero.motion.centre};
};

}  // namespace

SearchResult search(const Level& level, const Tuning& tuning, const SearchRequest& request, SearchBudget& budget) {
    return Search(level, tuning, request, budget).run();
}

}  // namespace fox
