#include "app/screens/level_screen.hpp"

#include "formats/runs/inputs_file.hpp"
#include "game/replay/winning.hpp"
#include "prover/search/input_sequences.hpp"
#include "view/drawing/text_format.hpp"

namespace fox {
namespace {

// A sign is read by both players, so where their controls differ it names both, as in "Space/G".
KeyNames key_names_for_signs(const AppContext& app) {
    KeyNames names = app.key_names();
    if (!app.players.has_second()) return names;
    const KeyNames second = app.second_key_names();
    for (size_t action = 0; action < button_names.size(); ++action) {
        if (second[action] != names[action]) names[action] += "/" + second[action];
    }
    return names;
}

}  // namespace

LevelScreen::LevelScreen(AppContext& app, PlayLevelRequest request, Diagnostics& diagnostics)
    : app_(app),
      request_(std::move(request)),
      recorder_(app.profile, request_.in_pack ? request_.in_pack->pack.get() : nullptr, request_.save_key) {
    auto loaded = request_.bundle ? app.load_level(std::move(request_.bundle), diagnostics)
                                  : app.load_level(request_.file, diagnostics);
    if (!loaded) return;
    if (!request_.ghost.empty()) {
        GhostCheckResult checked = check_ghost(request_.ghost, *loaded->bundle);
        if (!checked.ghost) {
            diagnostics.error(SourceLocation::start_of(request_.ghost.string()), checked.why_not);
            return;
        }
        chosen_ghost_ = std::move(checked.ghost);
    }
    app.menus.close_all();
    if (request_.is_in_the_campaign() && app.profile.save().last_level != request_.save_key)
        app.profile.change_save([key = request_.save_key](SaveData& save) { save.last_level = key; });
    request_.setup.spawn =
        request_.trial == PlayLevelRequest::Trial::none ? recorder_.resume(*loaded->bundle) : RunStart{};
    play_.emplace(
        std::move(*loaded), [this](const std::filesystem::path& file, Diagnostics& found) { return load(file, found); },
        request_.setup);
    std::error_code ignored;
    has_stored_run_ = !is_watched() && request_.list != LevelList::lab &&
                      std::filesystem::exists(stored_run_path(request_.file), ignored);
    play_->on_tick = [this](const Simulation& simulation) {
        if (death_tracker_.update(simulation) && has_stored_run_)
            play_->show_message(
                with_key_names("If you like, {pause} and then \"Show me\" plays this part for you.", app_.key_names()));
        if (app_.on_tick) app_.on_tick(simulation);
    };
    if (request_.setup.spawn == RunStart{}) start_race();
    if (app.settings().ghost && !chosen_ghost_ && recorder_.has_only_an_earlier_run(play_->run()))
        app.profile.add_message(
            "Your ghost is from an earlier version of this level. It is kept, but cannot race here.");
}

std::optional<DrawableLevel> LevelScreen::load(const std::filesystem::path& file, Diagnostics& diagnostics) {
    auto loaded = app_.load_level(file, diagnostics);
    if (pack() != nullptr) pack()->files().show_paths_in(diagnostics);
    return loaded;
}

void LevelScreen::start_race() {
    using Trial = PlayLevelRequest::Trial;
    if (request_.trial == Trial::against_stored_run && !chosen_ghost_) {
        GhostCheckResult checked = stored_ghost(request_.file, play_->run().bundle());
        chosen_ghost_ = std::move(checked.ghost);
        if (!chosen_ghost_) {
            app_.profile.add_message(checked.why_not);
            request_.trial = Trial::against_best_run;
        }
    }
    const bool wants_best =
        request_.trial == Trial::none ? app_.settings().ghost : request_.trial == Trial::against_best_run;
    const auto ghost = chosen_ghost_ || !wants_best ? chosen_ghost_ : recorder_.best_ghost(play_->run());
    if (ghost) play_->race_against(*ghost);
}

void LevelScreen::start_time_trial() {
    request_.trial = PlayLevelRequest::Trial::against_stored_run;
    chosen_ghost_.reset();
    start_again();
}

void LevelScreen::race_file(const std::filesystem::path& file) {
    GhostCheckResult checked = check_ghost(file, play_->run().bundle());
    if (!checked.ghost) return app_.profile.add_message(checked.why_not);
    chosen_ghost_ = std::move(checked.ghost);
    start_again();
}

void LevelScreen::start_again() {
    if (!play_->start_again()) return;
    if (chosen_ghost_ && chosen_ghost_->recording.is_for_another_version(play_->run().recording().fingerprint))
        chosen_ghost_.reset();
    recorder_.start_again();
    death_tracker_ = {};
    show_me_.reset();
    app_.menus.close_all();
    results_.reset();
    start_race();
}

void LevelScreen::go_back() {
    const auto& place = request_.in_pack;
    if (!place) {
        app_.screen_request = OpenTitle{request_.list, play_->run().bundle().files.front()};
    } else if (place->pack->has_map()) {
        app_.screen_request = OpenWorldMap{.pack = place->pack, .focus = place->index};
    } else {
        const std::filesystem::path& source = place->pack->files().source;
        const LevelList list = source == app_.data.levels_for_two() ? LevelList::none : LevelList::custom;
        app_.screen_request = OpenTitle{list, source, place};
    }
}

// Leaves a level of a pack that has been passed.
void LevelScreen::go_on() {
    const auto& [pack, index] = request_.in_pack.value();
    const LevelAchievements& before = recorder_.record_before();
    const OpenWorldMap map{.passed_index = index,
                           .pack = pack,
                           .by_secret_exit = took_secret_exit(),
                           .is_first_pass = play_->run().is_won() &&
                                            !(took_secret_exit() ? before.found_secret_exit : before.is_passed())};
    // A player who is racing the last level has seen the ending.
    if (pack->is_campaign() && pack->is_last_main_level(index) &&
        (request_.trial == PlayLevelRequest::Trial::none || !before.is_won)) {
        app_.screen_request = OpenCutscene{Cutscene::Part::ending, map};
    } else if (pack->has_map()) {
        app_.screen_request = map;
    } else if (const auto next = pack->next_level(index, app_.profile.save(), took_secret_exit())) {
        app_.screen_request = PlayLevelRequest::in(pack, *next);
    } else {
        go_back();
    }
}

void LevelScreen::skip() {
    recorder_.skip();
    go_on();
}

void LevelScreen::open_editor() {
    // The level's file is only a temporary copy, so every edit would be lost.
    if (request_.is_in_an_archive())
        return app_.profile.add_message("To edit this level, unzip its pack into your folder of levels.");
    app_.screen_request = OpenEditor{play_->run().bundle().files.front(),
                                     play_->run().renderer().viewport({app_.size_px}).visible().centre()};
}

void LevelScreen::show_me() {
    const GameState& state = play_->run().simulation().state();
    const auto place = death_tracker_.trouble_spot(state);
    Diagnostics diagnostics;
    auto loaded = app_.load_level(request_.file, diagnostics);
    const auto recording =
        loaded ? load_inputs(stored_run_path(request_.file), loaded->bundle->level, loaded->bundle->tuning, diagnostics)
               : std::nullopt;
    if (pack() != nullptr) pack()->files().show_paths_in(diagnostics);
    if (!recording || !place) return app_.profile.add_message(first_message(diagnostics, Severity::error));
    // The whole run is played to find this part of it, and a stranger's could last for a day.
    constexpr double longest_shown_run_s = 20 * 60;
    if (request_.is_in_an_archive() && ticks_of(recording->spans) > ticks_in(longest_shown_run_s))
        return app_.profile.add_message("The stored run is too long to show.");
    if (recording->is_for_another_version(play_->run().recording().fingerprint) &&
        !wins_cleanly(*recording, loaded->bundle->level, loaded->bundle->tuning))
        return app_.profile.add_message("The stored run is for another version of this level.");
    show_me_.emplace(std::move(*loaded), *recording, *place, state.progress);
}

void LevelScreen::pause() {
    is_paused_without_menu_ = false;
    if (app_.menus.depth() > 0 || play_->run().is_won()) return;
    app_.menus.play_sound(MenuStack::Sound::pause);
    app_.menus.open([this] { return pause_page(); });
}

void LevelScreen::wait_for_second_player() {
    const bool must_wait = needs_two_players() && !app_.players.has_second() && !is_watched() && !play_->run().is_won();
    if (must_wait && app_.menus.depth() == 0) {
        app_.menus.open([this] { return needs_two_page(); });
        is_waiting_for_second_player_ = true;
    } else if (!must_wait && std::exchange(is_waiting_for_second_player_, false)) {
        app_.menus.close_all();
    }
}

void LevelScreen::handle_request(AppRequest request) {
    if (show_me_) return;
    const bool has_menu = app_.menus.depth() > 0;
    if (request == AppRequest::quit && (has_menu || play_->run().is_won())) app_.screen_request = QuitGame{};
    if (request == AppRequest::next_room && request_.in_pack && request_.in_pack->entry().is_bonus) go_on();
    if (request == AppRequest::next_room && !request_.in_pack && request_.list != LevelList::custom &&
        play_->enter_next_room()) {
        app_.menus.close_all();
        recorder_.start_again();
        chosen_ghost_.reset();
        has_stored_run_ = false;
    }
    if (is_watched()) return;
    if (request == AppRequest::edit) open_editor();
    if (request == AppRequest::focus_lost && request_.may_be_own_work() && !has_menu) {
        is_paused_without_menu_ = true;
    } else if (request == AppRequest::focus_lost || request == AppRequest::gamepad_lost ||
               (request == AppRequest::focus_gained && is_paused_without_menu_)) {
        pause();
    }
}

void LevelScreen::handle(const MappedInputEvent& intent) {
    MenuStack& menus = app_.menus;
    const bool has_menu = menus.depth() > 0;
    play_->handle(
        menus.is_awaiting_binding() ? MappedInputEvent{.ended = intent.ended, .player = intent.player} : intent,
        !has_menu);
    if (intent.request && !menus.is_awaiting_binding()) handle_request(*intent.request);
    if (!intent.dropped_file.empty() && !is_watched()) race_file(intent.dropped_file);
    // A press also does whatever it would do afterwards, so the celebration holds no one up.
    if (results_ && (!intent.pressed.empty() || intent.is_a_click())) results_->celebration().finish();
    // Esc pauses even when it is bound to no action, so there is always a way out.
    const bool backs_out =
        intent.step == MenuStep::back && app_.settings().bindings_of(intent.player).actions_of(intent.pressed).empty();
    if (show_me_) {
        if (!intent.pressed.empty() || intent.is_a_click()) show_me_.reset();
    } else if (results_ && menus.depth() == 1 && intent.begins(InputAction::reset) && !intent.step && !is_watched()) {
        start_again();
    } else if (has_menu) {
        menus.handle(intent, app_.size_px);
    } else if (intent.begins(InputAction::pause) || backs_out ||
               (is_paused_without_menu_ && (!intent.pressed.empty() || intent.is_a_click()))) {
        pause();
    }
}

void LevelScreen::advance(double frame_s) {
    AppContext::Output& output = app_.output;
    if (show_me_ && show_me_->is_over()) show_me_.reset();
    if (show_me_) show_me_->advance(frame_s);
    wait_for_second_player();
    play_->set_paused(!play_->run().is_won() && (app_.menus.depth() > 0 || is_paused_without_menu_) && !results_);
    output.ticks += play_->advance(frame_s, app_.settings().assists, app_.second_assists());
    output.messages += play_->take_messages();
    recorder_.update(play_->run());

    LevelRenderer& renderer = (show_me_ ? show_me_->run() : play_->run()).renderer();
    std::ranges::copy(renderer.take_sounds(), std::back_inserter(output.sounds));
    if (const double rumble = renderer.take_rumble(); !show_me_ && !is_watched()) output.rumble = rumble;

    if (const bool has_results = play_->has_celebrated(); results_.has_value() != has_results) {
        app_.menus.close_all();
        results_.reset();
        if (has_results) open_win_page();
    }
    if (results_) {
        results_->celebration().advance(std::min(frame_s, FixedTimestep::stall_s));
        std::ranges::copy(results_->celebration().take_sounds(), std::back_inserter(output.sounds));
    }
    if (play_->is_over()) app_.screen_request = QuitGame{};
}

DrawList LevelScreen::draw() const {
    FrameOptions frame = play_->frame_options(app_.size_px);
    frame.graphics = app_.settings().graphics;
    frame.keys = key_names_for_signs(app_);
    if (show_me_) {
        frame.interpolation = show_me_->interpolation();
        frame.hides_hud = frame.hero_is_ghost = true;
        frame.status = {"This is one way through. Press anything to go back."};
        return show_me_->run().renderer().draw(show_me_->run().simulation(), frame);
    }
    if (frame.overlay) frame.overlay->times = app_.frame_times;
    if (app_.settings().timer || request_.trial != PlayLevelRequest::Trial::none || play_->race() ||
        play_->run().bundle().level.scenery.shows_timer)
        frame.race.time = recorder_.time(play_->run());
    if (is_paused_without_menu_ && frame.status.text.empty()) frame.status = {"Paused"};
    DrawList list = play_->run().renderer().draw(play_->run().simulation(), frame);
    app_.menus.draw(list, app_.size_px);
    return list;
}

WindowAndMusicState LevelScreen::screen_output() const {
    const LevelBundle& bundle = play_->run().bundle();
    const bool is_waiting = app_.menus.depth() > 0 || is_paused_without_menu_;
    return {.title = bundle.level.name + " - Tumblefox",
            .music = play_->music_file(),
            .ambience = bundle.art.theme.ambience,
            .music_volume = play_->music_volume(),
            .shows_pointer = is_waiting,
            .is_in_play = !is_waiting,
            .sound_loops = show_me_ ? show_me_->run().sound_loops() : play_->sound_loops()};
}

void LevelScreen::leave() {
    recorder_.leave(play_->run());
    if (!app_.first_result) app_.first_result = play_->result();
}

}  // namespace fox
