#include "soak/soak_bot.hpp"

#include <thread>

#include "app/screens/level_screen.hpp"
#include "support/shipped_levels.hpp"

namespace fox::test {
namespace {

namespace fs = std::filesystem;

constexpr Vec2 size_px{960, 540};
constexpr double usual_frame_s = 1.0 / 60;
// Painting every frame would make the test slower than real play.
constexpr double picture_every_s = 0.5;

template <class T, size_t count>
const T& one_of(const std::array<T, count>& all, Random& random) {
    return all[random.below(count)];
}

}  // namespace

SoakBot::SoakBot() {
    const fs::path data = folder_.path() / "data";
    fs::create_directories(data);
    fs::copy(source_folder / "levels", data / "levels", fs::copy_options::recursive);
    for (const char* shared : {"assets", "fonts"})
        fs::create_directory_symlink(fs::path(TUMBLEFOX_DATA) / shared, data / shared);
    const DataFolder found(data);
    Diagnostics diagnostics;
    if (!canvas_.load_font(found.font(), diagnostics)) throw std::runtime_error(diagnostics.report());
    app_.emplace(found, PlayerFolders{folder_.path() / "share", folder_.path() / "config"}, *this,
                 load_shipped_level(found.first_level()).bundle, diagnostics);
    app_->size_px = size_px;
    app_->on_tick = [this](const Simulation& simulation) {
        tick_ = simulation.state().tick;
        if (simulation.reported(events::died)) ++counts_.deaths;
    };
    screens_.emplace(*app_);
}

bool SoakBot::preload_sprites(const UsedAssets& assets, Diagnostics& diagnostics) {
    return canvas_.load_sprites(assets.sprite_list(), diagnostics);
}

bool SoakBot::preload_sounds(const UsedAssets& assets, const ArtLibrary& art, Diagnostics& diagnostics) {
    return audio_.load_sounds(art.folder + "/sounds", assets.sounds, diagnostics);
}

void SoakBot::go_to(const ScreenRequest& request) {
    // This releases every key.
    if (!screens_->is_over()) frame({.requests = {AppRequest::gamepad_lost}}, usual_frame_s);
    app_->screen_request.reset();
    app_->profile.change_settings([](Settings& settings) { settings = {}; });
    if (Diagnostics diagnostics; !screens_->go_to(request, diagnostics)) throw std::runtime_error(diagnostics.report());
}

void SoakBot::paint() {
    Diagnostics diagnostics;
    const WindowAndMusicState output = screens_->screen().screen_output();
    audio_.play_music(output.music, diagnostics);
    audio_.play_ambience(output.ambience, diagnostics);
    const DrawList list = screens_->draw();
    canvas_.paint(list, static_cast<int>(size_px.x), static_cast<int>(size_px.y));
    canvas_.paint_ahead(list);
    ++counts_.pictures;
}

void SoakBot::frame(const InputEvents& input, double frame_s) {
    screens_->advance(input, frame_s);
    audio_.play(std::exchange(app_->output, {}).sounds);
    counts_.seconds += frame_s;
    since_picture_s_ += frame_s;
    if (screens_->is_over()) return go_to(OpenTitle{});
    if (since_picture_s_ < picture_every_s) return;
    since_picture_s_ = 0;
    paint();
}

void SoakBot::wait(double seconds) {
    for (long frames = std::lround(seconds / usual_frame_s); frames > 0; --frames) frame({}, usual_frame_s);
}

void SoakBot::tap(const std::string& key, std::optional<AppRequest> shortcut) {
    for (const double amount : {1.0, 0.0}) frame({{{"key:" + key, amount, 0, shortcut}}}, usual_frame_s);
}

void SoakBot::hold(Input buttons, double frame_s) {
    static const InputBindings keys;
    InputEvents input;
    for (size_t button = 0; button < button_names.size(); ++button)
        input.changes.push_back({keys.all[button].front(), buttons.has(static_cast<Button>(button)) ? 1.0 : 0.0});
    frame(input, frame_s);
}

Vec2 SoakBot::random_point() {
    return {random_.between(0, size_px.x), random_.between(0, size_px.y)};
}

// Opens a level at its start, clearing any checkpoint that an earlier visit saved.
void SoakBot::start_level(int index) {
    const PlayablePack::Entry& level = entries()[index];
    go_to(OpenWorldMap{index});
    wait(1);
    fs::remove_all(app_->profile.folders().drafts());
    app_->profile.change_save([key = level.save_key](SaveData& save) { save.levels[key].saved_checkpoint.reset(); });
    go_to(app_->campaign_request(index));
    tick_ = 0;
}

void SoakBot::win(int index) {
    start_level(index);
    const PlayController& play = dynamic_cast<const LevelScreen&>(screens_->screen()).play();
    for (InputPlayback playback(load_shipped_level(entries()[index].file).run.spans); !playback.finished();) {
        const Input buttons = playback.next();
        // Frames a little shorter than a tick never take two.
        for (const int before = tick_; tick_ == before;) hold(buttons, 0.999 * tick_s);
    }
    if (!play.run().is_won()) throw std::runtime_error("the keys of its run did not win " + entries()[index].save_key);
    ++counts_.wins;
    hold({}, usual_frame_s);
    wait(2);
    tap("Return");
    wait(2);
}

void SoakBot::play_randomly(int index) {
    using enum Button;
    constexpr std::array<Input, 8> moves{
        {{right}, {right, jump}, {right, jump}, {right, down}, {right, shoot}, {left, jump}, {up, bounce}, {right}}};
    start_level(index);
    // Begin somewhere along the stored run, or random play would only ever see the start of the level.
    InputRecording recording = load_shipped_level(entries()[index].file).run;
    recording.truncate(static_cast<int>(random_.below(size_t{30} * ticks_per_second)));
    for (const auto& [ticks, buttons] : recording.spans) {
        for (const int until = tick_ + ticks; tick_ < until;) hold(buttons, 0.999 * tick_s);
    }
    app_->profile.change_settings([](Settings& settings) { settings.assists.rewind = true; });
    for (int move = 0; move < 60; ++move) {
        hold(random_.chance(0.02) ? Input{reset} : one_of(moves, random_), usual_frame_s);
        frame({{{"key:D", random_.chance(0.05) ? 1.0 : 0.0}}}, usual_frame_s);
        if (random_.chance(0.05)) tap("F1", AppRequest::toggle_overlay);
        wait(random_.between(0.1, 0.6));
    }
}

void SoakBot::use_menus_randomly(const ScreenRequest& from) {
    using Activity = InputEvents::Pointer::Type;
    constexpr std::array keys{"Down", "Down", "Down", "Up", "Left", "Right", "Return", "Return", "Escape"};
    go_to(from);
    tap("Escape");
    for (int step = 0; step < 50; ++step) {
        tap(one_of(keys, random_));
        const Vec2 at = random_point();
        if (random_.chance(0.1)) frame({.pointer = {{Activity::press, at}, {Activity::release, at}}}, usual_frame_s);
        wait(0.1);
    }
}

// The editor needs one frame for a mouse move, and another for what follows it.
void SoakBot::send_ui_event(UiEvent event) {
    frame({.ui_events = {std::move(event)}}, 2 * usual_frame_s);
    frame({}, 2 * usual_frame_s);
    ++counts_.editor_events;
}

void SoakBot::edit_randomly(int index) {
    using Type = UiEvent::Type;
    constexpr std::array plain_keys{"H", "P", "O", "V", "V", "Delete", "Return", "Escape", "J", "F1", "Left", "-", "="};
    constexpr std::array control_keys{"Z", "Y", "C", "V", "D", "S"};
    start_level(index);
    tap("F2", AppRequest::edit);
    for (int step = 0; step < 16; ++step) {
        const bool ctrl = random_.chance(0.4);
        const std::string key = ctrl ? one_of(control_keys, random_) : one_of(plain_keys, random_);
        for (const Type type : {Type::key_down, Type::key_up}) send_ui_event({.type = type, .text = key, .ctrl = ctrl});
        // Stay below the menus, because "Save as" could write outside the temporary folder.
        const Vec2 from = mix(random_point(), size_px / 2, 0.25);
        const Vec2 to = random_.chance(0.5) ? from : mix(from, random_point(), 0.3);
        send_ui_event({Type::press, from});
        send_ui_event({Type::move, to});
        send_ui_event({Type::release, to});
    }
    for (const Type type : {Type::key_down, Type::key_up}) send_ui_event({.type = type, .text = "F2"});
    hold({Button::right, Button::jump}, usual_frame_s);
    wait(2);
    tap("F2", AppRequest::edit);
    start_level(index);
}

// The opening cutscene shares no sprite with a level. It also paints no tiles ahead, and the number of those depends on
// the clock.
void SoakBot::go_idle() {
    app_->profile.replace(app_->profile.slot(), {});
    app_->profile.finish_writing();
    go_to(OpenCutscene{Cutscene::Part::opening});
    // Sounds play in real time, and hold memory until they end.
    std::this_thread::sleep_for(std::chrono::seconds(5));
    frame({}, usual_frame_s);
    for (int pictures = 0; pictures < 2; ++pictures) paint();
}

}  // namespace fox::test
