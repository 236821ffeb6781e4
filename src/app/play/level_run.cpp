#include "app/play/level_run.hpp"

#include "formats/runs/state_line.hpp"
#include "game/level/hot_reload.hpp"
#include "game/replay/fingerprint.hpp"
#include "view/drawing/tile_cached_picture.hpp"

namespace fox {

std::optional<DrawableLevel> DrawableLevel::create(std::shared_ptr<const LevelBundle> bundle, Diagnostics& diagnostics,
                                                   const Outfit& outfit) {
    if (!bundle) return std::nullopt;
    const size_t errors_before = diagnostics.errors();
    auto assets = std::make_unique<UsedAssets>();
    AssetCollector collector(bundle->art, bundle->level.scenery.time, *assets, diagnostics);
    auto renderer = std::make_unique<LevelRenderer>(bundle->level, collector, fresh_identity(), outfit);
    if (diagnostics.errors() > errors_before) return std::nullopt;
    return DrawableLevel{std::move(bundle), std::move(assets), std::move(renderer)};
}

LevelRun::LevelRun(DrawableLevel loaded, const RunStart& spawn) : loaded_(std::move(loaded)) {
    begin(spawn);
    renderer().snap_to(*simulation_);
}

void LevelRun::begin(const RunStart& spawn) {
    simulation_ = std::make_unique<Simulation>(bundle().level, bundle().tuning, spawn);
    simulated_bundle_ = loaded_.bundle;
    recording_ = {fingerprint(bundle().level, bundle().tuning), spawn, {}};
    line_at_win_.clear();
    history_.reset();
}

void LevelRun::tick(Input input) {
    const bool was_playing = !is_won();
    if (was_rewound_) input = input.with(Input::of(Assist::rewound));
    if (history_ && was_playing) history_->record(simulation_->state());
    simulation_->tick(input);
    renderer().advance(*simulation_);
    if (was_playing) recording_.add(input);
    if (was_playing && is_won()) line_at_win_ = state_line(*simulation_);
}

void LevelRun::enable_history(bool enabled) {
    if (!enabled) history_.reset();
    if (enabled && !history_) history_.emplace();
}

void LevelRun::rewind_to(int tick) {
    if (!history_ || history_->empty() || is_won()) return;
    const GameState& earlier = history_->rewind_to(tick);
    const GameState& now = simulation_->state();
    if (earlier.tick == now.tick) return;
    const int ticks_back = now.tick - earlier.tick;
    const bool has_jumped = distance(earlier.streaming_centres[0], now.streaming_centres[0]) > view_height_m / 2;
    simulation_->restore(earlier);
    recording_.truncate(earlier.tick);
    was_rewound_ = true;
    if (has_jumped) renderer().snap_to(*simulation_);
    // The renderer advances once for each tick that was undone, up to a limit, so the camera keeps up with the hero.
    for (int step = 0; step < std::min(ticks_back, 8); ++step) renderer().advance(*simulation_);
    renderer().take_sounds();
}

void LevelRun::replay_recording() {
    simulation_ = std::make_unique<Simulation>(simulated_bundle_->level, simulated_bundle_->tuning, recording_.spawn);
    for (InputPlayback playback(recording_.spans); !playback.finished();) simulation_->tick(playback.next());
}

bool LevelRun::apply_level_edit(DrawableLevel edited) {
    const DrawableLevel old = std::exchange(loaded_, std::move(edited));
    const bool rules_changed = is_won() || fingerprint(bundle().level, bundle().tuning) != recording_.fingerprint;
    if (rules_changed) begin(carry_over(*simulation_, bundle().level, bundle().tuning));
    renderer().snap_to(*simulation_);
    if (!rules_changed || recording_.spawn.hero_centre) {
        renderer().continue_from(*old.renderer);
    } else {
        renderer().close_iris();
    }
    return rules_changed;
}

std::string LevelRun::last_state_line() const {
    return is_won() ? line_at_win_ : state_line(*simulation_);
}

}  // namespace fox
