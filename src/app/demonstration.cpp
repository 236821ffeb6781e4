#include "app/demonstration.hpp"

#include <ranges>

namespace fox {
namespace {

constexpr int several_deaths = 3;
constexpr double one_place_m = 14;
constexpr int margin_ticks = ticks_per_second;
constexpr int longest_ticks = 20 * 60 * ticks_per_second;

struct Moment {
    Vec2 hero;
    ThingId checkpoint;
    int phases_beaten;
};

int phases_beaten(const Level& level, const Progress& progress) {
    return static_cast<int>(std::count_if(progress.latched.begin(), progress.latched.end(),
                                          [&](ThingId id) { return level.objects[id].blueprint.is_boss; }));
}

// One for each tick, and never none.
std::vector<Moment> moments_of(const Recording& run, const Bundle& bundle) {
    std::vector<Moment> moments;
    Simulation trial(bundle.level, bundle.tuning, run.beginning);
    const State& state = trial.state();
    for (Playback playback(run.stretches);; trial.tick(playback.next())) {
        moments.push_back(
            {state.hero.motion.centre, state.progress.checkpoint, phases_beaten(bundle.level, state.progress)});
        if (playback.finished() || state.outcome == Outcome::won || state.tick > longest_ticks) return moments;
    }
}

}  // namespace

bool Troubles::note(const Simulation& simulation) {
    const State& state = simulation.state();
    if (std::exchange(checkpoint_, state.progress.checkpoint) != state.progress.checkpoint) places_.clear();
    if (!simulation.reported(Event::Type::died)) return false;
    const bool was_one = place(state).has_value();
    places_.push_back(state.hero.rescue.next_centre);
    return !was_one && place(state).has_value();
}

std::optional<Vec2> Troubles::place(const State& state) const {
    if (state.progress.checkpoint != checkpoint_) return std::nullopt;
    for (const Vec2 one : std::views::reverse(places_)) {
        if (std::ranges::count_if(places_, [&](Vec2 other) { return distance(one, other) < one_place_m; }) >=
            several_deaths)
            return one;
    }
    return std::nullopt;
}

Demonstration::Demonstration(Production production, const Recording& run, Vec2 place, const Progress& progress)
    : session_(std::move(production), run.beginning), playback_(run.stretches) {
    const std::vector<Moment> moments = moments_of(run, session_.bundle());
    const int beaten = phases_beaten(session_.bundle().level, progress);
    const auto how_far = [&](const Moment& moment) {
        return moment.phases_beaten == beaten ? distance(moment.hero, place) : world_limit_m;
    };
    const double nearest_m = how_far(std::ranges::min(moments, {}, how_far));
    const auto passing =
        std::ranges::find_if(moments, [&](const Moment& moment) { return how_far(moment) < nearest_m + 3; });
    // The place may be a checkpoint itself.
    const auto under_way = passing + std::min(ptrdiff_t{2} * margin_ticks, moments.end() - passing - 1);
    const auto through = std::find_if(under_way, moments.end(), [&](const Moment& moment) {
        return moment.checkpoint != under_way->checkpoint || moment.phases_beaten > beaten;
    });
    last_tick_ = static_cast<int>(through - moments.begin()) + margin_ticks;
    while (session_.simulation().state().tick < passing - moments.begin() - margin_ticks) tick();
    session_.stage().take_sounds();
    session_.stage().close_iris();
}

void Demonstration::tick() {
    session_.tick(playback_.next());
    session_.stage().advance_ghost(&session_.simulation());
}

void Demonstration::advance(double frame_s) {
    for (int due = pacer_.ticks_for(frame_s, 1); due > 0; --due) tick();
}

}  // namespace fox
