#include "app/screens/level_screen.hpp"

#include "formats/inputs_file.hpp"
#include "view/wording.hpp"

namespace fox {

LevelScreen::LevelScreen(Lobby& lobby, ToLevel way, Diagnostics& diagnostics)
    : lobby_(lobby), way_(std::move(way)), scorekeeper_(lobby.profile, lobby.campaign, way_.key) {
    auto production =
        way_.bundle ? lobby.ready(std::move(way_.bundle), diagnostics) : lobby.ready(way_.file, diagnostics);
    if (!production) return;
    if (!way_.ghost.empty()) {
        Vetting vetting = vet_rival(way_.ghost, *production->bundle);
        if (!vetting.rival) {
            diagnostics.error(Place::start_of(way_.ghost), vetting.why_not);
            return;
        }
        chosen_rival_ = std::move(vetting.rival);
    }
    lobby.menus.close_all();
    if (way_.stop && lobby.profile.save().last_level != way_.key)
        lobby.profile.change_save([key = way_.key](Save& save) { save.last_level = key; });
    way_.setup.beginning = scorekeeper_.resume(*production->bundle);
    play_.emplace(
        std::move(*production),
        [&lobby](const std::filesystem::path& file, Diagnostics& found) { return lobby.ready(file, found); },
        way_.setup);
    std::error_code ignored;
    has_stored_run_ =
        !is_watched() && way_.shelf != Shelf::lab && std::filesystem::exists(stored_run_of(way_.file), ignored);
    play_->on_tick = [this](const Simulation& simulation) {
        if (troubles_.note(simulation) && has_stored_run_)
            play_->tell(with_key_names("If you like, {pause} and then \"Show me\" plays this part for you.",
                                       lobby_.key_names()));
        if (lobby_.on_tick) lobby_.on_tick(simulation);
    };
    if (way_.setup.beginning == Beginning{}) start_race();
    if (lobby.settings().ghost && scorekeeper_.has_only_an_earlier_run(play_->session()))
        lobby.profile.tell("Your ghost is from an earlier version of this level. It is kept, but cannot race here.");
}

void LevelScreen::start_race() {
    const auto rival =
        chosen_rival_ || !lobby_.settings().ghost ? chosen_rival_ : scorekeeper_.best_rival(play_->session());
    if (rival) play_->race_against(*rival);
}

void LevelScreen::race(const std::filesystem::path& run) {
    Vetting vetting = vet_rival(run, play_->session().bundle());
    if (!vetting.rival) return lobby_.profile.tell(vetting.why_not);
    chosen_rival_ = std::move(vetting.rival);
    start_again();
}

void LevelScreen::start_again() {
    if (!play_->start_again()) return;
    if (chosen_rival_ && chosen_rival_->run.is_for_another(play_->session().recording().fingerprint))
        chosen_rival_.reset();
    scorekeeper_.start_again();
    troubles_ = {};
    demonstration_.reset();
    lobby_.menus.close_all();
    shows_results_ = false;
    start_race();
}

void LevelScreen::go_back() {
    lobby_.destination =
        way_.stop ? Destination{ToMap{}} : ToTitle{way_.shelf, play_->session().bundle().files.front()};
}

void LevelScreen::go_on() {
    const int stop = way_.stop.value_or(0);
    const bool is_last = !lobby_.campaign.stops()[stop].is_bonus && !lobby_.campaign.after(stop);
    lobby_.destination = is_last ? Destination{ToStory{Story::Part::ending}} : ToMap{stop};
}

void LevelScreen::skip() {
    scorekeeper_.skip();
    go_on();
}

void LevelScreen::show_me() {
    const State& state = play_->session().simulation().state();
    const auto place = troubles_.place(state);
    Diagnostics diagnostics;
    auto production = lobby_.ready(way_.file, diagnostics);
    const auto run = production ? load_inputs(stored_run_of(way_.file), production->bundle->level,
                                              production->bundle->tuning, diagnostics)
                                : std::nullopt;
    if (!run || !place) return lobby_.profile.tell(first_of(diagnostics, Severity::error));
    if (run->is_for_another(play_->session().recording().fingerprint))
        return lobby_.profile.tell("The stored run is for another version of this level.");
    demonstration_.emplace(std::move(*production), *run, *place, state.progress);
}

void LevelScreen::pause() {
    is_set_aside_ = false;
    if (lobby_.menus.depth() > 0 || play_->session().is_won()) return;
    lobby_.menus.sound(Menus::Sound::pause);
    lobby_.menus.open([this] { return pause_page(); });
}

void LevelScreen::handle_request(Request request) {
    if (demonstration_) return;
    const bool has_menu = lobby_.menus.depth() > 0;
    if (request == Request::quit && (has_menu || play_->session().is_won())) lobby_.destination = ToQuit{};
    if (request == Request::next_room && way_.stop && lobby_.campaign.stops()[*way_.stop].is_bonus) go_on();
    if (request == Request::next_room && play_->enter_next_room()) {
        lobby_.menus.close_all();
        scorekeeper_.start_again();
        chosen_rival_.reset();
        has_stored_run_ = false;
    }
    if (is_watched()) return;
    if (request == Request::edit)
        lobby_.destination = ToEditor{play_->session().bundle().files.front(),
                                      play_->session().stage().viewport({lobby_.size_px}).visible().centre()};
    if (request == Request::look_away && !way_.stop && !has_menu) {
        is_set_aside_ = true;
    } else if (request == Request::look_away || request == Request::lose_pad ||
               (request == Request::look_back && is_set_aside_)) {
        pause();
    }
}

void LevelScreen::handle(const Intent& intent) {
    Menus& menus = lobby_.menus;
    const bool has_menu = menus.depth() > 0;
    play_->handle(menus.is_listening() ? Intent{.ended = intent.ended} : intent, !has_menu);
    if (intent.request && !menus.is_listening()) handle_request(*intent.request);
    if (!intent.dropped_file.empty() && !is_watched()) race(intent.dropped_file);
    // Esc that is bound to nothing still pauses, so there is always a way out.
    const bool backs_out =
        intent.step == MenuStep::back && lobby_.settings().bindings.actions_of(intent.pressed).empty();
    if (demonstration_) {
        if (!intent.pressed.empty() || intent.is_a_click()) demonstration_.reset();
    } else if (shows_results_ && menus.depth() == 1 && intent.begins(Action::reset) && !intent.step && !is_watched()) {
        start_again();
    } else if (has_menu) {
        menus.handle(intent, lobby_.size_px);
    } else if (intent.begins(Action::pause) || backs_out ||
               (is_set_aside_ && (!intent.pressed.empty() || intent.is_a_click()))) {
        pause();
    }
}

void LevelScreen::advance(double frame_s) {
    Lobby::Output& output = lobby_.output;
    if (demonstration_ && demonstration_->is_over()) demonstration_.reset();
    if (demonstration_) demonstration_->advance(frame_s);
    play_->set_paused(!play_->session().is_won() && (lobby_.menus.depth() > 0 || is_set_aside_) && !shows_results_);
    output.ticks += play_->advance(frame_s, lobby_.settings().assists);
    output.messages += play_->take_messages();
    scorekeeper_.note(play_->session());

    Stage& stage = (demonstration_ ? demonstration_->session() : play_->session()).stage();
    std::ranges::copy(stage.take_sounds(), std::back_inserter(output.sounds));
    if (const double jolt = stage.take_jolt(); !demonstration_ && !is_watched()) output.jolt = jolt;

    const bool has_results = play_->has_cheered();
    if (std::exchange(shows_results_, has_results) != has_results) {
        lobby_.menus.close_all();
        if (has_results) lobby_.menus.open_unasked([this] { return end_page(); });
    }
    if (play_->is_over()) lobby_.destination = ToQuit{};
}

DrawList LevelScreen::draw() const {
    Frame frame = play_->frame(lobby_.size_px);
    frame.looks = lobby_.settings().looks;
    frame.keys = lobby_.key_names();
    if (demonstration_) {
        frame.between = demonstration_->between();
        frame.is_bare = frame.hero_is_ghost = true;
        frame.notice = {"This is one way through. Press anything to go back."};
        return demonstration_->session().stage().draw(demonstration_->session().simulation(), frame);
    }
    if (frame.overlay) frame.overlay->times = lobby_.times;
    if (lobby_.settings().timer || play_->race()) frame.race.time = scorekeeper_.time(play_->session());
    if (is_set_aside_ && frame.notice.text.empty()) frame.notice = {"Paused"};
    DrawList list = play_->session().stage().draw(play_->session().simulation(), frame);
    lobby_.menus.draw(list, lobby_.size_px);
    return list;
}

Mood LevelScreen::mood() const {
    const Bundle& bundle = play_->session().bundle();
    const bool is_waiting = lobby_.menus.depth() > 0 || is_set_aside_;
    return {.title = bundle.level.name + " - Tumblefox",
            .music = play_->music_file(),
            .ambience = bundle.art.theme.ambience,
            .music_volume = play_->music_volume(),
            .shows_pointer = is_waiting,
            .is_in_play = !is_waiting};
}

void LevelScreen::leave() {
    scorekeeper_.leave(play_->session());
    if (!lobby_.first_result) lobby_.first_result = play_->result();
}

}  // namespace fox
