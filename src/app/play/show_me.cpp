#include "app/play/show_me.hpp"

#include <ranges>

namespace fox {
namespace {

constexpr int trouble_deaths = 3;
constexpr double trouble_radius_m = 14;
constexpr int margin_ticks = ticks_per_second;
constexpr int longest_ticks = 20 * 60 * ticks_per_second;

// Where a replayed run has got to on one tick.
struct ReplaySample {
    Vec2 hero;
    EntityId checkpoint;
    int phases_beaten;
};

int phases_beaten(const Level& level, const AttemptProgress& progress) {
    return static_cast<int>(std::count_if(progress.latched.begin(), progress.latched.end(),
                                          [&](EntityId id) { return level.objects[id].spec.is_boss; }));
}

// Replays the recording and returns one sample for each tick. The result is never empty.
std::vector<ReplaySample> sample_run(const InputRecording& recording, const LevelBundle& bundle) {
    std::vector<ReplaySample> samples;
    Simulation simulation(bundle.level, bundle.tuning, recording.spawn);
    const GameState& state = simulation.state();
    for (InputPlayback playback(recording.spans);; simulation.tick(playback.next())) {
        samples.push_back(
            {state.hero.motion.centre, state.progress.checkpoint, phases_beaten(bundle.level, state.progress)});
        if (playback.finished() || state.outcome == Outcome::won || state.tick > longest_ticks) return samples;
    }
}

}  // namespace

bool DeathTracker::update(const Simulation& simulation) {
    const GameState& state = simulation.state();
    if (std::exchange(checkpoint_, state.progress.checkpoint) != state.progress.checkpoint) places_.clear();
    const auto death = std::ranges::find(simulation.events(), events::died, &GameEvent::type);
    if (death == simulation.events().end()) return false;
    const bool had_spot = trouble_spot(state).has_value();
    places_.push_back(state.hero_of(death->player).rescue.next_centre);
    return !had_spot && trouble_spot(state).has_value();
}

std::optional<Vec2> DeathTracker::trouble_spot(const GameState& state) const {
    if (state.progress.checkpoint != checkpoint_) return std::nullopt;
    for (const Vec2 one : std::views::reverse(places_)) {
        if (std::ranges::count_if(places_, [&](Vec2 other) { return distance(one, other) < trouble_radius_m; }) >=
            trouble_deaths)
            return one;
    }
    return std::nullopt;
}

ShowMeReplay::ShowMeReplay(DrawableLevel loaded, const InputRecording& recording, Vec2 place,
                           const AttemptProgress& progress)
    : run_(std::move(loaded), recording.spawn), playback_(recording.spans) {
    const std::vector<ReplaySample> samples = sample_run(recording, run_.bundle());
    const int beaten = phases_beaten(run_.bundle().level, progress);
    const auto distance_to_place = [&](const ReplaySample& sample) {
        return sample.phases_beaten == beaten ? distance(sample.hero, place) : world_limit_m;
    };
    const double nearest_m = distance_to_place(std::ranges::min(samples, {}, distance_to_place));
    const auto passing = std::ranges::find_if(
        samples, [&](const ReplaySample& sample) { return distance_to_place(sample) < nearest_m + 3; });
    // Look a little further on, because the trouble spot may itself be at a checkpoint.
    const auto past_place = passing + std::min(ptrdiff_t{2} * margin_ticks, samples.end() - passing - 1);
    const auto section_end = std::find_if(past_place, samples.end(), [&](const ReplaySample& sample) {
        return sample.checkpoint != past_place->checkpoint || sample.phases_beaten > beaten;
    });
    last_tick_ = static_cast<int>(section_end - samples.begin()) + margin_ticks;
    while (run_.simulation().state().tick < passing - samples.begin() - margin_ticks) tick();
    run_.renderer().take_sounds();
    run_.renderer().close_iris();
}

void ShowMeReplay::tick() {
    run_.tick(playback_.next());
    run_.renderer().advance_ghost(&run_.simulation());
}

void ShowMeReplay::advance(double frame_s) {
    for (int due = timestep_.ticks_for(frame_s, 1); due > 0; --due) tick();
}

}  // namespace fox
