#include "app/play_screen.hpp"

#include <fmt/core.h>

#include "formats/asset_files.hpp"

namespace fox {
namespace {

constexpr double watch_every_s = 0.2;
constexpr double notice_s = 3;
constexpr double jingle_s = 3;
constexpr double slowest_time_scale = 1.0 / 16;

// The first error or warning, under its file's own name: a whole path would crowd out the cause.
std::string first_of(const Diagnostics& diagnostics, Severity severity) {
    for (Diagnostic diagnostic : diagnostics.kept()) {
        if (diagnostic.severity != severity) continue;
        diagnostic.place.file = std::filesystem::path(diagnostic.place.file).filename().string();
        const size_t others = diagnostics.count(severity) - 1;
        return diagnostic.headline() + (others > 0 ? fmt::format(" (and {} more)", others) : "");
    }
    return "";
}

}  // namespace

PlayScreen::PlayScreen(Production production, Loader loader, const std::optional<Recording>& playback)
    : session_(std::make_unique<Session>(std::move(production), playback ? playback->beginning : Beginning{})),
      loader_(std::move(loader)) {
    session_->stage().close_iris();
    if (playback) {
        playback_.emplace(playback->stretches);
    } else {
        watcher_.watch(session_->bundle().files);
    }
}

void PlayScreen::lead_on(bool may_be_skipped) {
    leads_on_ = true;
    may_be_skipped_ = may_be_skipped;
    if (!may_be_skipped) return;
    notice_ = {"Your golden leaves have opened a bonus level. Tab skips it."};
    notice_left_s_ = 3 * notice_s;
}

void PlayScreen::set_paused(bool paused) {
    if (paused == paused_ || session_->stage().shows_end_card()) return;
    paused_ = paused;
    latch_.forget_presses();
    session_->stage().sound_pause();
}

void PlayScreen::handle(Request request) {
    switch (request) {
        case Request::close:
            finished_ = true;
            break;
        case Request::quit:
            finished_ = finished_ || paused_ || session_->stage().shows_end_card();
            break;
        case Request::pause:
            set_paused(!paused_);
            break;
        case Request::hide:
            set_paused(true);
            break;
        case Request::overlay:
            overlay_ = overlay_ ? std::nullopt : std::optional(OverlayFigures{});
            break;
        case Request::freeze:
            if (overlay_) overlay_->frozen = !overlay_->frozen;
            break;
        case Request::step:
            if (!overlay_) break;
            overlay_->frozen = true;
            ++steps_asked_;
            break;
        case Request::slow:
            if (overlay_)
                overlay_->time_scale = overlay_->time_scale > slowest_time_scale ? overlay_->time_scale / 4 : 1;
            break;
        case Request::next_room:
            if (may_be_skipped_) finished_ = wants_more_ = true;
            if (!playback_) enter_next_room();
            break;
        case Request::full_screen:
        case Request::repaint:
            break;
    }
}

void PlayScreen::handle(const Happenings& happenings) {
    for (const auto& [button, down] : happenings.buttons) {
        latch_.change(button, down);
        if (!down || playback_) continue;
        if (button == Button::reset && paused_) {
            set_paused(false);
            latch_.change(button, true);
        }
        if (!session_->stage().shows_end_card()) continue;
        if (button == Button::jump && leads_on_) {
            finished_ = wants_more_ = true;
        } else if (button == Button::jump || button == Button::reset) {
            reload();
            latch_ = {};
        }
    }
    for (const Request request : happenings.requests) handle(request);
}

std::optional<Production> PlayScreen::load(const std::filesystem::path& level) {
    Diagnostics diagnostics;
    auto production = loader_(level, diagnostics);
    messages_ += diagnostics.report();
    if (!production) {
        notice_ = {first_of(diagnostics, Severity::error) + "\nThe last good version is still playing.", true};
        return std::nullopt;
    }
    notice_ = {first_of(diagnostics, Severity::warning)};
    notice_left_s_ = 3 * notice_s;
    since_end_s_ = 0;
    return production;
}

void PlayScreen::reload() {
    auto edited = load(session_->bundle().files.front());
    if (!edited) return;
    if (notice_.text.empty() && !session_->is_won()) {
        notice_ = {"Reloaded"};
        notice_left_s_ = notice_s;
    }
    watcher_.watch(edited->bundle->files);
    session_->change_to(std::move(*edited));
}

void PlayScreen::enter_next_room() {
    std::error_code ignored;
    const std::filesystem::path room = std::filesystem::canonical(session_->bundle().files.front(), ignored);
    if (room.parent_path().filename() != "lab") return;
    const std::vector<std::string> rooms = file_names_in(room.parent_path(), ".json");
    if (rooms.empty()) return;
    const auto after = std::upper_bound(rooms.begin(), rooms.end(), room.stem().string());
    auto next = load(room.parent_path() / ((after == rooms.end() ? rooms.front() : *after) + ".json"));
    if (!next) return;
    first_result_ = result();
    session_ = std::make_unique<Session>(std::move(*next), Beginning{});
    session_->stage().close_iris();
    watcher_ = {};
    watcher_.watch(session_->bundle().files);
    paused_ = false;
}

void PlayScreen::tick() {
    const bool has_run_out = playback_ && playback_->finished() && !session_->is_won();
    if (has_run_out) {
        finished_ = true;
        return;
    }
    session_->tick(playback_ ? playback_->next() : latch_.take());
    if (!overlay_) hit_stop_left_s_ = session_->stage().hit_stop_s();
    if (on_tick) on_tick(session_->simulation());
    if (session_->is_won() && !first_result_) first_result_ = result();
}

int PlayScreen::advance(double frame_s) {
    until_watch_s_ -= frame_s;
    if (until_watch_s_ <= 0) {
        until_watch_s_ = watch_every_s;
        if (watcher_.changed()) reload();
    }
    notice_left_s_ -= frame_s;
    if (notice_left_s_ <= 0 && !notice_.is_error) notice_ = {};
    if (session_->is_won()) since_end_s_ += frame_s;
    if (playback_ && since_end_s_ > 2 * jingle_s) finished_ = true;

    const int steps = std::exchange(steps_asked_, 0);
    if (paused_) return 0;
    const double held_s = std::min(hit_stop_left_s_, frame_s);
    hit_stop_left_s_ -= held_s;
    const int due =
        overlay_ && overlay_->frozen ? steps : pacer_.ticks_for(frame_s - held_s, overlay_ ? overlay_->time_scale : 1);
    int ticks = 0;
    for (; ticks < due && !finished_ && hit_stop_left_s_ == 0; ++ticks) tick();
    return ticks;
}

Frame PlayScreen::frame(Vec2 size_px) const {
    // The overlay draws the last tick itself, and the sprites should lie under their shapes.
    return {.size_px = size_px,
            .between = overlay_ ? 1 : pacer_.between(),
            .paused = paused_,
            .leads_on = leads_on_,
            .has_sequel = true,
            .overlay = overlay_,
            .notice = notice_};
}

std::string PlayScreen::music_file() const {
    const Bundle& bundle = session_->bundle();
    if (const std::string_view boss = session_->stage().music(); !boss.empty())
        return fmt::format("{}/music/{}.ogg", bundle.art.folder, boss);
    return bundle.level.scenery.music.empty() ? bundle.art.theme.music : bundle.level.scenery.music;
}

double PlayScreen::music_volume() const {
    if (session_->is_won()) return 0.6 * saturate(since_end_s_ - jingle_s);
    return paused_ ? 0.35 : 1;
}

PlayScreen::Result PlayScreen::result() const {
    return first_result_ ? *first_result_ : Result{session_->recording(), session_->last_state_line()};
}

}  // namespace fox
