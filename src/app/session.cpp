#include "app/session.hpp"

#include "formats/state_line.hpp"
#include "game/carry_over.hpp"
#include "game/fingerprint.hpp"
#include "view/tiles.hpp"

namespace fox {

std::optional<Production> Production::mount(std::shared_ptr<const Bundle> bundle, Diagnostics& diagnostics) {
    if (!bundle) return std::nullopt;
    const size_t errors_before = diagnostics.errors();
    auto pickings = std::make_unique<Pickings>();
    ArtPicker art(bundle->art, bundle->level.scenery.time, *pickings, diagnostics);
    auto stage = std::make_unique<Stage>(bundle->level, art, fresh_identity());
    if (diagnostics.errors() > errors_before) return std::nullopt;
    return Production{std::move(bundle), std::move(pickings), std::move(stage)};
}

Session::Session(Production production, const Beginning& beginning) : production_(std::move(production)) {
    begin(beginning);
    stage().cut_to(*simulation_);
}

void Session::begin(const Beginning& beginning) {
    simulation_ = std::make_unique<Simulation>(bundle().level, bundle().tuning, beginning);
    rules_ = production_.bundle;
    recording_ = {fingerprint(bundle().level, bundle().tuning), beginning, {}};
    line_at_win_.clear();
    history_.reset();
}

void Session::tick(Input input) {
    const bool was_playing = !is_won();
    if (was_rewound_) input = input.with(Input::of(Assist::rewound));
    if (history_ && was_playing) history_->note(simulation_->state());
    simulation_->tick(input);
    stage().advance(*simulation_);
    if (was_playing) recording_.add(input);
    if (was_playing && is_won()) line_at_win_ = state_line(*simulation_);
}

void Session::keep_history(bool keeps) {
    if (!keeps) history_.reset();
    if (keeps && !history_) history_.emplace();
}

void Session::rewind_to(int tick) {
    if (!history_ || history_->empty() || is_won()) return;
    const State& earlier = history_->back_to(tick);
    const State& now = simulation_->state();
    if (earlier.tick == now.tick) return;
    const int ticks_back = now.tick - earlier.tick;
    const bool has_jumped = distance(earlier.hero.motion.centre, now.hero.motion.centre) > view_height_m / 2;
    simulation_->restore(earlier);
    recording_.cut_to(earlier.tick);
    was_rewound_ = true;
    if (has_jumped) stage().cut_to(*simulation_);
    // The camera has to keep up with him, tick for tick.
    for (int step = 0; step < std::min(ticks_back, 8); ++step) stage().advance(*simulation_);
    stage().take_sounds();
}

void Session::replay_recording() {
    simulation_ = std::make_unique<Simulation>(rules_->level, rules_->tuning, recording_.beginning);
    for (Playback playback(recording_.stretches); !playback.finished();) simulation_->tick(playback.next());
}

bool Session::change_to(Production edited) {
    const Production old = std::exchange(production_, std::move(edited));
    const bool rules_changed = is_won() || fingerprint(bundle().level, bundle().tuning) != recording_.fingerprint;
    if (rules_changed) begin(carry_over(*simulation_, bundle().level, bundle().tuning));
    stage().cut_to(*simulation_);
    if (!rules_changed || recording_.beginning.hero_centre) {
        stage().continue_from(*old.stage);
    } else {
        stage().close_iris();
    }
    return rules_changed;
}

std::string Session::last_state_line() const {
    return is_won() ? line_at_win_ : state_line(*simulation_);
}

}  // namespace fox
