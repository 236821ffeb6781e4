#include "app/play.hpp"

#include "formats/asset_files.hpp"

namespace fox {
namespace {

constexpr double watch_every_s = 0.2;
constexpr double jingle_s = 3;
constexpr int rewinding_speed = 2;
constexpr int whirr_ticks = 60;

std::filesystem::path real_file_of(const Session& session) {
    std::error_code ignored;
    return std::filesystem::canonical(session.bundle().files.front(), ignored);
}

}  // namespace

Play::Play(Production production, Loader loader, const Setup& setup)
    : session_(std::make_unique<Session>(std::move(production),
                                         setup.playback ? setup.playback->beginning : setup.beginning)),
      loader_(std::move(loader)),
      is_recorded_(setup.is_recorded),
      is_in_the_lab_(!setup.playback && real_file_of(*session_).parent_path().filename() == "lab") {
    if (!setup.is_sudden) session_->stage().close_iris();
    if (setup.playback) {
        playback_.emplace(setup.playback->stretches);
    } else if (loader_) {
        watcher_.watch(session_->bundle().files);
    }
}

void Play::set_paused(bool paused) {
    if (std::exchange(paused_, paused) != paused) latch_.forget_presses();
}

void Play::handle(const Intent& intent, bool in_control) {
    const auto change = [&](Action action, bool down) {
        if (action == Action::rewind) holds_rewind_ = down;
        if (const auto button = button_of(action)) latch_.change(*button, down);
    };
    for (const Action action : intent.ended) change(action, false);
    for (const Action action : intent.begun) {
        if (in_control || action <= Action::down) change(action, true);
    }
    if (intent.request) overlay_.handle(*intent.request);
}

void Play::tap(Button button) {
    for (const bool down : {true, false}) latch_.change(button, down);
}

std::optional<Production> Play::load(const std::filesystem::path& level, std::string word_if_clean) {
    Diagnostics diagnostics;
    auto production = loader_(level, diagnostics);
    messages_ += diagnostics.report();
    if (!production) {
        notices_.tell_of_failure(diagnostics);
        return std::nullopt;
    }
    notices_.tell_of_reading(diagnostics, std::move(word_if_clean));
    since_win_s_ = 0;
    stop_rewinding();
    return production;
}

void Play::reload() {
    auto edited = load(session_->bundle().files.front(), session_->is_won() ? "" : "Reloaded");
    if (!edited) return;
    watcher_.watch(edited->bundle->files);
    if (session_->change_to(std::move(*edited))) end_race();
}

bool Play::enter(const std::filesystem::path& level) {
    auto production = load(level, "");
    if (!production) return false;
    race_.reset();
    session_ = std::make_unique<Session>(std::move(*production), Beginning{});
    session_->stage().close_iris();
    watcher_ = {};
    watcher_.watch(session_->bundle().files);
    latch_.forget_presses();
    return true;
}

bool Play::start_again() {
    return enter(std::filesystem::path(session_->bundle().files.front()));
}

bool Play::enter_next_room() {
    const std::filesystem::path room = real_file_of(*session_);
    const std::vector<std::string> rooms = file_names_in(room.parent_path(), ".json");
    if (!is_in_the_lab_ || rooms.empty()) return false;
    const auto after = std::upper_bound(rooms.begin(), rooms.end(), room.stem().string());
    Result so_far = result();
    if (!enter(room.parent_path() / ((after == rooms.end() ? rooms.front() : *after) + ".json"))) return false;
    first_result_ = std::move(so_far);
    return true;
}

void Play::race_against(const Rival& rival) {
    race_.emplace(rival, session_->rules());
}

void Play::end_race() {
    race_.reset();
    session_->stage().advance_ghost(nullptr);
}

void Play::tick(Input assists) {
    is_over_ = playback_ && playback_->finished() && !session_->is_won();
    if (is_over_) return;
    session_->tick(playback_ ? playback_->next() : latch_.take().with(assists));
    if (race_) {
        race_->tick(session_->simulation());
        session_->stage().advance_ghost(&race_->ghost());
    }
    if (!overlay_.is_on()) hit_stop_left_s_ = session_->stage().hit_stop_s();
    if (on_tick) on_tick(session_->simulation());
    if (session_->is_won() && !first_result_) first_result_ = result();
}

void Play::rewind(int ticks) {
    const int from = rewound_to_.value_or(session_->simulation().state().tick);
    rewound_to_ = from - rewinding_speed * ticks;
    const int tick_before = session_->simulation().state().tick;
    session_->rewind_to(*rewound_to_);
    const int tick_now = session_->simulation().state().tick;
    if (tick_now / whirr_ticks != tick_before / whirr_ticks) session_->stage().sound_rewind();
    latch_.forget_presses();
    end_race();
}

void Play::stop_rewinding() {
    if (std::exchange(rewound_to_, std::nullopt) && is_recorded_) session_->replay_recording();
}

int Play::advance(double frame_s, const Assists& assists) {
    until_watch_s_ -= frame_s;
    if (until_watch_s_ <= 0) {
        until_watch_s_ = watch_every_s;
        if (watcher_.changed()) reload();
    }
    notices_.advance(frame_s);
    if (session_->is_won()) since_win_s_ += frame_s;
    if (playback_ && since_win_s_ > 2 * jingle_s) is_over_ = true;

    const int steps = overlay_.take_steps();
    if (paused_) return 0;
    const double held_s = std::min(hit_stop_left_s_, frame_s);
    hit_stop_left_s_ -= held_s;
    const double time_scale = overlay_.time_scale() * (playback_ ? 1 : assists.speed);
    const bool may_rewind = !playback_ && (assists.rewind || is_in_the_lab_) && !session_->is_won();
    session_->keep_history(may_rewind);
    if (holds_rewind_ && !may_rewind && !playback_ && !session_->is_won())
        notices_.tell("Rewind is off. You can turn it on under Assists, in the pause menu.");
    if (may_rewind && holds_rewind_) {
        rewind(pacer_.ticks_for(frame_s, time_scale));
        return 0;
    }
    stop_rewinding();
    const int due = overlay_.is_frozen() ? steps : pacer_.ticks_for(frame_s - held_s, time_scale);
    const bool is_slowed = overlay_.is_frozen() || overlay_.time_scale() < 1;
    const Input marks = assists.as_input().with(is_slowed ? Input::of(Assist::slow) : Input{});
    int ticks = 0;
    for (; ticks < due && !is_over_ && hit_stop_left_s_ == 0; ++ticks) tick(marks);
    return ticks;
}

Frame Play::frame(Vec2 size_px) const {
    // The overlay draws the last tick itself, and the sprites should lie under their shapes.
    return {.size_px = size_px,
            .between = overlay_.is_on() || rewound_to_ ? 1 : pacer_.between(),
            .has_sequel = true,
            .overlay = overlay_.figures(),
            .notice = notices_.notice(),
            .race = {.behind_ticks = race_ ? race_->split() : std::nullopt, .is_rewinding = rewound_to_.has_value()}};
}

std::string Play::music_file() const {
    const Bundle& bundle = session_->bundle();
    if (const std::string_view boss = session_->stage().music(); !boss.empty()) return bundle.art.music_file(boss);
    return bundle.level.scenery.music.empty() ? bundle.art.theme.music : bundle.level.scenery.music;
}

double Play::music_volume() const {
    if (session_->is_won()) return 0.6 * saturate(since_win_s_ - jingle_s);
    return paused_ || rewound_to_ ? 0.35 : 1;
}

Play::Result Play::result() {
    stop_rewinding();
    return first_result_ ? *first_result_ : Result{session_->recording(), session_->last_state_line()};
}

}  // namespace fox
