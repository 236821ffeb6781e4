#include "prover/search/search.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <unordered_map>
#include <unordered_set>

#include "prover/search/novelty.hpp"
#include "prover/search/random_move.hpp"
#include "prover/search/switch_seeking_queues.hpp"
#include "prover/search/trial_state.hpp"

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
constexpr double setback_m = 25;
constexpr int given_piece_ticks = 30;
// A side path may need speed that only the given run has, so that run's points near the destination always get a share
// of the expansions.
constexpr double branch_reach_m = 70;
constexpr double branch_share = 0.25;
// After this many expansions without getting nearer, a share of them heads for switches and plates instead.
constexpr size_t stalled_expansions = 100;
constexpr double source_share = 0.25;
// After this many, the search also winds up and dives.
constexpr size_t plain_expansions = 60;
constexpr size_t max_state_bytes = size_t{400} << 20U;
constexpr size_t max_nodes = 600'000;

// Several expansions are planned ahead, so that the threads have work. They are planned without each other's results,
// which wastes some, so a search starts with few and plans more as it goes on.
constexpr size_t min_planned = 2;
constexpr size_t max_planned = 16;
constexpr size_t expansions_per_extra_planned = 60;

// A best-first search over game states. The threads play the expansions in any order, but the results are merged in the
// order in which they were planned, and new ones are planned only after a merge. So timing never affects the result.
class Search {
public:
    Search(const Level& level, const Tuning& tuning, const SearchRequest& request, SearchBudget& budget)
        : level_(level), tuning_(tuning), request_(request), budget_(budget) {}

    SearchResult run() {
        add_node(-1, arrival_at(request_.start, {}), AddPolicy::always);
        if (!request_.given.empty()) play_given();
        plan_expansions();
        if (!done_) on_every_thread(budget_, [this](int) { work(); });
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
    // The end of a move.
    struct Arrival {
        InputSequence move;
        std::shared_ptr<const GameState> state;
        NoveltyFeatures features;
    };
    // A few random moves from one node.
    struct Expansion {
        int node;
        std::shared_ptr<const GameState> start;
        const DistanceField* field;  // The distances to where the moves should head.
        uint64_t seed;
        int64_t max_ticks;
        MoveRange range;
        std::vector<Arrival> arrivals;
        bool fulfils_request = false;  // If so, it does that at its last arrival.
        int ticks = 0;
        bool is_played = false;
    };
    using QueueEntry = std::pair<double, int>;  // A cost and a node.
    using StartPoint = std::pair<int, std::shared_ptr<const GameState>>;
    enum class AddPolicy { if_new, always };
    enum class MoveEnd { goes_on, fulfils_request, fails };

    Arrival arrival_at(const GameState& state, InputSequence move) const {
        return {std::move(move), std::make_shared<GameState>(state), novelty_features(level_, state)};
    }

    // Plays one tick, which is the given tick of its span.
    MoveEnd play_tick(Simulation& simulation, Input held, int tick_of_span) const {
        simulation.tick(held);
        const GameState& state = simulation.state();
        if (!state.hero.alive()) return MoveEnd::fails;
        if ((tick_of_span >= min_hold_ticks || state.is_won()) && request_.is_done(state))
            return MoveEnd::fulfils_request;
        return state.is_won() ? MoveEnd::fails : MoveEnd::goes_on;
    }

    // Plays the span and adds it to `played`. It stops early if the hero dies, wins or fulfils the request.
    MoveEnd play_span(Simulation& simulation, InputRecording::InputSpan span, InputSequence& played) const {
        MoveEnd end = MoveEnd::goes_on;
        int tick = 0;
        while (tick < span.ticks && end == MoveEnd::goes_on) end = play_tick(simulation, span.held, ++tick);
        if (tick > 0) played.push_back({tick, span.held});
        return end;
    }

    MoveEnd play_random_move(Simulation& simulation, Random& random, int heading, MoveRange range,
                             InputRecording& played) const {
        RandomMove move(random, simulation, heading, range);
        MoveEnd end = MoveEnd::goes_on;
        while (end == MoveEnd::goes_on) {
            const std::optional<Input> held = move.next(simulation.state().hero);
            if (!held) break;
            played.add(*held);
            end = play_tick(simulation, *held, played.spans.back().ticks);
        }
        return end;
    }

    void play_given() {
        Simulation simulation(level_, tuning_);
        // Without a restore, a run from the level's start repeats exactly.
        if (simulation.state() != request_.start) simulation.restore(request_.start);
        int node = 0;
        InputSequence played;
        for (const InputRecording::InputSpan& span : request_.given) {
            const MoveEnd end = play_span(simulation, span, played);
            if (end == MoveEnd::fulfils_request) finish(node, played, simulation.state());
            if (end != MoveEnd::goes_on) return;
            const bool is_last = &span == &request_.given.back();
            if (!is_last && ticks_of(played) < given_piece_ticks) continue;
            node = add_node(node, arrival_at(simulation.state(), std::exchange(played, {})), AddPolicy::always,
                            is_last && request_.prefers_given_end ? given_end_bonus : 0);
            nodes_[node].step.is_given = true;
            if (!request_.prefers_given_end &&
                request_.distance_field.distance_from(nodes_[node].step.waypoint.hero) < branch_reach_m)
                branch_points_.emplace_back(node, nodes_[node].state);
        }
    }

    // Each thread runs this. It plays the next planned expansion, and then merges those that are ready.
    void work() {
        Simulation simulation(level_, tuning_);
        std::unique_lock lock(mutex_);
        while (true) {
            work_changed_.wait(lock, [&] { return done_ || started_ < merged_ + planned_.size(); });
            if (done_) return;
            Expansion& expansion = planned_[started_++ - merged_];
            lock.unlock();
            expand(simulation, expansion);
            lock.lock();
            expansion.is_played = true;
            while (!done_ && planned_.front().is_played) {
                merge(planned_.front());
                planned_.pop_front();
                ++merged_;
                plan_expansions();
            }
            work_changed_.notify_all();
        }
    }

    void plan_expansions() {
        done_ = done_ || ticks_ >= request_.max_ticks || budget_.must_stop();
        const size_t wanted = std::min(max_planned, min_planned + merged_ / expansions_per_extra_planned);
        while (!done_ && planned_.size() < wanted) {
            const bool is_stalled = merged_ > merged_when_nearer_ + stalled_expansions;
            const auto side = is_stalled && random_.chance(source_share) ? source_queues_.pick(random_) : std::nullopt;
            const bool is_side = side && nodes_[side->node].state;
            auto [node, state] = is_side ? StartPoint{side->node, nodes_[side->node].state} : pick_node();
            planned_.push_back({node, std::move(state), is_side ? side->field : &request_.distance_field,
                                random_.next(), request_.max_ticks - ticks_,
                                merged_ > merged_when_nearer_ + plain_expansions ? MoveRange::all : MoveRange::plain});
        }
    }

    static int heading_from(const Hero& hero, const DistanceField& field, Random& random) {
        if (hero.push.entity != no_entity) return hero.facing;
        const Vec2 at = hero.motion.centre;
        const int downhill = field.distance_from(at + Vec2{1, 1}) <= field.distance_from(at + Vec2{-1, 1}) ? 1 : -1;
        return random.chance(0.65) ? downhill : -downhill;
    }

    // After a hit or a long fall, the state is kept if it is new, but more moves from it are seldom worth their time.
    static bool is_set_back(const Hero& before, const Hero& now, const DistanceField& field) {
        return now.health < before.health ||
               field.distance_from(now.motion.centre) > field.distance_from(before.motion.centre) + setback_m;
    }

    void expand(Simulation& simulation, Expansion& expansion) const {
        Random random(expansion.seed);
        restore_for_trial(simulation, *expansion.start);
        const GameState& state = simulation.state();
        const int heading = heading_from(state.hero, *expansion.field, random);
        for (int move = 0; move < moves_per_expansion && expansion.ticks < expansion.max_ticks; ++move) {
            InputRecording played;
            const MoveEnd end = play_random_move(simulation, random, heading, expansion.range, played);
            expansion.ticks = state.tick - expansion.start->tick;
            if (end == MoveEnd::fails) return;
            expansion.arrivals.push_back(arrival_at(state, std::move(played.spans)));
            expansion.fulfils_request = end == MoveEnd::fulfils_request;
            if (expansion.fulfils_request || is_set_back(expansion.start->hero, state.hero, *expansion.field)) return;
        }
    }

    void merge(Expansion& expansion) {
        ticks_ += expansion.ticks;
        budget_.ticks += expansion.ticks;
        int node = expansion.node;
        InputSequence since_node;
        for (Arrival& arrival : expansion.arrivals) {
            since_node.insert(since_node.end(), arrival.move.begin(), arrival.move.end());
            if (expansion.fulfils_request && &arrival == &expansion.arrivals.back())
                return finish(node, since_node, *arrival.state);
            arrival.move = since_node;
            const int kept = add_node(node, std::move(arrival), AddPolicy::if_new);
            if (kept < 0) continue;
            node = kept;
            since_node.clear();
        }
    }

    StartPoint pick_node() {
        if (!branch_points_.empty() && random_.chance(branch_share))
            return branch_points_[random_.below(branch_points_.size())];
        std::pop_heap(queue_.begin(), queue_.end(), std::greater<>());
        const int node = queue_.back().second;
        queue_.back().first += expansion_cost;
        std::push_heap(queue_.begin(), queue_.end(), std::greater<>());
        return {node, nodes_[node].state};
    }

    // Returns the new node's index, or -1 if the state was not kept.
    int add_node(int parent, Arrival arrival, AddPolicy policy, double bonus = 0) {
        const GameState& state = *arrival.state;
        const NoveltyFeatures& features = arrival.features;
        ++budget_.nodes;
        for (const EntityId id : state.progress.collected) result_.collected.insert(id);
        if (nodes_.size() >= max_nodes && policy == AddPolicy::if_new) return -1;
        if (++stale_moves_ > max_stale_moves + nodes_.size() / 4) seen_.clear();
        const bool is_new_place = seen_.insert(features.individual.front()).second;
        bool is_new_change = false;
        for (const uint64_t feature : std::span(features.individual).subspan(1))
            is_new_change = seen_.insert(feature).second || is_new_change;
        bool is_new_combination = seen_.insert(features.combined).second;
        for (const uint64_t feature : features.pairs)
            is_new_combination = seen_.insert(feature).second || is_new_combination;
        if (policy == AddPolicy::if_new && !is_new_place && !is_new_change && !is_new_combination) return -1;

        stale_moves_ = 0;
        const Waypoint waypoint = Waypoint::of(level_, state);
        if (budget_.on_place_reached && is_new_place) budget_.on_place_reached(waypoint.hero);
        const double to_go = request_.distance_field.distance_from(waypoint.hero);
        if (waypoint.is_steady && to_go < nearest_to_go_) {
            std::tie(nearest_to_go_, result_.nearest) = std::pair(to_go, waypoint.hero);
            merged_when_nearer_ = merged_;
            if (request_.on_nearer) request_.on_nearer(waypoint.hero);
        }
        const bool is_interacting = state.hero.push.entity != no_entity || state.hero.mode == HeroMode::hanging ||
                                    state.hero.mode == HeroMode::in_barrel || state.hero.ground.body.is_entity();
        const double cost =
            to_go - bonus + (is_new_place ? revisit_cost * visits_[features.individual.front()]++ : 0) +
            lost_heart_cost * (tuning_.hearts() - waypoint.health) -
            switch_bonus * static_cast<double>(waypoint.latched.size()) + (waypoint.is_steady ? 0 : airborne_cost) +
            (is_new_place || is_new_change ? 0 : combination_only_cost) - (is_interacting ? interaction_bonus : 0);
        queue_.emplace_back(cost, nodes_.size());
        std::push_heap(queue_.begin(), queue_.end(), std::greater<>());
        state_bytes_ += estimated_bytes(state);
        source_queues_.add(static_cast<int>(nodes_.size()), state,
                           lost_heart_cost * (tuning_.hearts() - waypoint.health));
        nodes_.push_back({parent, {std::move(arrival.move), waypoint}, std::move(arrival.state)});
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
        done_ = true;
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

    std::mutex mutex_;  // This guards all the members below.
    std::condition_variable work_changed_;
    bool done_ = false;
    Random random_{hash_of(request_.seed)};
    std::deque<Expansion> planned_;  // The expansions that are not merged yet, oldest first.
    size_t started_ = 0;
    size_t merged_ = 0;
    size_t merged_when_nearer_ = 0;
    int64_t ticks_ = 0;
    SwitchSeekingQueues source_queues_{level_, request_.distance_field};
    std::vector<StartPoint> branch_points_;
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
