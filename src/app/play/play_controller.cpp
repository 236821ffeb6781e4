#include "app/play/play_controller.hpp"

#include "formats/art/asset_lookup.hpp"

namespace fox {
namespace {

constexpr double watch_every_s = 0.2;
constexpr double jingle_s = 3;
constexpr int rewinding_speed = 2;
constexpr int rewind_sound_ticks = 60;

std::filesystem::path real_file_of(const LevelRun& run) {
    std::error_code ignored;
    return std::filesystem::canonical(run.bundle().files.front(), ignored);
}

}  // namespace

PlayController::PlayController(DrawableLevel loaded, Loader loader, const Setup& setup)
    : run_(std::make_unique<LevelRun>(std::move(loaded), setup.playback ? setup.playback->spawn : setup.spawn)),
      loader_(std::move(loader)),
      is_recorded_(setup.is_recorded),
      is_in_the_lab_(!setup.playback && real_file_of(*run_).parent_path().filename() == "lab") {
    if (!setup.skips_iris) run_->renderer().close_iris();
    if (setup.playback) {
        playback_.emplace(setup.playback->spans);
    } else if (loader_) {
        watcher_.watch(run_->bundle().files);
    }
}

void PlayController::forget_presses() {
    for (Controls& controls : controls_) controls.buffer.forget_presses();
}

void PlayController::set_paused(bool paused) {
    if (std::exchange(paused_, paused) != paused) forget_presses();
}

void PlayController::handle(const MappedInputEvent& intent, bool in_control) {
    Controls& controls = controls_[intent.player];
    const auto change = [&](InputAction action, bool down) {
        if (action == InputAction::rewind) controls.holds_rewind = down;
        if (const auto button = button_of(action)) controls.buffer.set_button(*button, down);
    };
    for (const InputAction action : intent.ended) change(action, false);
    for (const InputAction action : intent.begun) {
        if (in_control || action <= InputAction::down) change(action, true);
    }
    if (intent.request) overlay_.handle(*intent.request);
}

void PlayController::tap(Button button) {
    for (Controls& controls : controls_) {
        for (const bool down : {true, false}) controls.buffer.set_button(button, down);
    }
}

std::optional<DrawableLevel> PlayController::load(const std::filesystem::path& level, std::string message_if_clean) {
    Diagnostics diagnostics;
    auto loaded = loader_(level, diagnostics);
    messages_ += diagnostics.report();
    if (!loaded) {
        status_line_.show_load_failure(diagnostics);
        // The mistake may be in a file that the level has only just begun to use, such as a prefab.
        for (const Diagnostic& mistake : diagnostics.entries()) watcher_.watch({mistake.location.file});
        return std::nullopt;
    }
    status_line_.show_load_result(diagnostics, std::move(message_if_clean));
    since_win_s_ = 0;
    stop_rewinding();
    return loaded;
}

void PlayController::reload() {
    auto edited = load(run_->bundle().files.front(), run_->is_won() ? "" : "Reloaded");
    if (!edited) return;
    watcher_.watch(edited->bundle->files);
    if (run_->apply_level_edit(std::move(*edited))) end_race();
}

bool PlayController::enter(const std::filesystem::path& level) {
    auto loaded = load(level, "");
    if (!loaded) return false;
    race_.reset();
    run_ = std::make_unique<LevelRun>(std::move(*loaded), RunStart{});
    run_->renderer().close_iris();
    watcher_ = {};
    watcher_.watch(run_->bundle().files);
    forget_presses();
    for (Controls& controls : controls_) controls.toggles = {};
    return true;
}

bool PlayController::start_again() {
    return enter(std::filesystem::path(run_->bundle().files.front()));
}

bool PlayController::enter_next_room() {
    const std::filesystem::path room = real_file_of(*run_);
    const std::vector<std::string> rooms = file_names_in(room.parent_path(), ".json");
    if (!is_in_the_lab_ || rooms.empty()) return false;
    const auto after = std::upper_bound(rooms.begin(), rooms.end(), room.stem().string());
    Result so_far = result();
    if (!enter(room.parent_path() / ((after == rooms.end() ? rooms.front() : *after) + ".json"))) return false;
    first_result_ = std::move(so_far);
    return true;
}

void PlayController::race_against(const GhostRun& ghost) {
    race_.emplace(ghost, run_->simulated_bundle());
}

void PlayController::end_race() {
    race_.reset();
    run_->renderer().advance_ghost(nullptr);
}

Input PlayController::take_input_of(int player, const AssistSettings& assists) {
    const GameState& state = run_->simulation().state();
    Controls& controls = controls_[player];
    const Input real = controls.buffer.take();
    // After a win, Down moves through the results menu, and must not latch.
    const Input buttons =
        player < state.player_count()
            ? controls.toggles.apply(real, state.hero_of(player), state.is_won() ? AssistSettings{} : assists)
            : real;
    return buttons.with(assists.as_input());
}

Input PlayController::take_input(const AssistSettings& assists, const std::optional<AssistSettings>& second_assists) {
    const bool is_slowed = overlay_.is_frozen() || overlay_.time_scale() < 1;
    const Input first = take_input_of(0, assists).with(is_slowed ? Input::of(Assist::slow) : Input{});
    const Input second = take_input_of(1, second_assists.value_or(AssistSettings{}));
    if (second_assists) return first.with_second_player(second);
    // A level that needs two has her even with no player, and she must go back to the checkpoint with him.
    if (!run_->simulation().level().needs_two_players) return first;
    return first.with_second_player(first.has(Button::reset) ? Input{Button::reset} : Input{});
}

void PlayController::tick(Input input) {
    run_->tick(input);
    if (race_) {
        race_->tick(run_->simulation());
        run_->renderer().advance_ghost(&race_->simulation());
    }
    if (!overlay_.is_on()) hit_stop_left_s_ = run_->renderer().hit_stop_s();
    if (on_tick) on_tick(run_->simulation());
    if (run_->is_won() && !first_result_) first_result_ = result();
}

void PlayController::rewind(int ticks) {
    const int from = rewound_to_.value_or(run_->simulation().state().tick);
    rewound_to_ = from - rewinding_speed * ticks;
    const int tick_before = run_->simulation().state().tick;
    run_->rewind_to(*rewound_to_);
    const int tick_now = run_->simulation().state().tick;
    if (tick_now / rewind_sound_ticks != tick_before / rewind_sound_ticks) run_->renderer().play_rewind_sound();
    forget_presses();
    end_race();
}

void PlayController::stop_rewinding() {
    if (std::exchange(rewound_to_, std::nullopt) && is_recorded_) run_->replay_recording();
}

int PlayController::advance(double frame_s, const AssistSettings& assists,
                            const std::optional<AssistSettings>& second_assists) {
    until_watch_s_ -= frame_s;
    if (until_watch_s_ <= 0) {
        until_watch_s_ = watch_every_s;
        if (watcher_.changed()) reload();
    }
    status_line_.advance(frame_s);
    if (run_->is_won()) since_win_s_ += frame_s;
    if (playback_ && since_win_s_ > 2 * jingle_s) is_over_ = true;

    const int steps = overlay_.take_steps();
    if (paused_) return 0;
    const double held_s = std::min(hit_stop_left_s_, frame_s);
    hit_stop_left_s_ -= held_s;
    const double time_scale = overlay_.time_scale() * (playback_ ? 1 : assists.speed);
    const bool may_rewind = !playback_ && (assists.rewind || is_in_the_lab_) && !run_->is_won();
    run_->enable_history(may_rewind);
    const bool holds_rewind = std::ranges::any_of(controls_, &Controls::holds_rewind);
    if (holds_rewind && !may_rewind && !playback_ && !run_->is_won())
        status_line_.show("Rewind is off. You can turn it on under Assists, in the pause menu.");
    if (may_rewind && holds_rewind) {
        rewind(timestep_.ticks_for(frame_s, time_scale));
        const GameState& state = run_->simulation().state();
        controls_[0].toggles.continue_from(state.hero, assists);
        if (state.second_hero && second_assists)
            controls_[1].toggles.continue_from(*state.second_hero, *second_assists);
        return 0;
    }
    stop_rewinding();
    const int due = overlay_.is_frozen() ? steps : timestep_.ticks_for(frame_s - held_s, time_scale);
    int ticks = 0;
    for (; ticks < due && !is_over_ && hit_stop_left_s_ == 0; ++ticks) {
        is_over_ = playback_ && playback_->finished() && !run_->is_won();
        if (!is_over_) tick(playback_ ? playback_->next() : take_input(assists, second_assists));
    }
    return ticks;
}

FrameOptions PlayController::frame_options(Vec2 size_px) const {
    // The overlay draws the last tick without interpolation, and the sprites must line up with its shapes.
    return {.size_px = size_px,
            .interpolation = overlay_.is_on() || rewound_to_ ? 1 : timestep_.interpolation(),
            .paints_ahead = true,
            .overlay = overlay_.stats(),
            .status = status_line_.message(),
            .race = {.behind_ticks = race_ ? race_->split() : std::nullopt,
                     .is_rewinding = rewound_to_.has_value(),
                     .latched = controls_[0].toggles.latched().with_second_player(controls_[1].toggles.latched())}};
}

std::string PlayController::music_file() const {
    const LevelBundle& bundle = run_->bundle();
    if (const std::string_view boss = run_->renderer().music(); !boss.empty()) return bundle.art.music_file(boss);
    return bundle.level.scenery.music.empty() ? bundle.art.theme.music : bundle.level.scenery.music;
}

double PlayController::music_volume() const {
    if (run_->is_won()) return 0.6 * saturate(since_win_s_ - jingle_s);
    return paused_ || rewound_to_ ? 0.35 : 1;
}

SoundList PlayController::sound_loops() const {
    return paused_ || rewound_to_ || is_over_ || overlay_.is_frozen() ? SoundList{} : run_->sound_loops();
}

PlayController::Result PlayController::result() {
    stop_rewinding();
    return first_result_ ? *first_result_ : Result{run_->recording(), run_->last_state_line()};
}

}  // namespace fox
