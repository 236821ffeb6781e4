#include "guest.hpp"

#include <thread>

#include "app/screens/level_screen.hpp"
#include "support/shipped.hpp"

namespace fox::test {
namespace {

namespace fs = std::filesystem;

constexpr Vec2 size_px{960, 540};
constexpr double usual_frame_s = 1.0 / 60;
// Painting every frame would take longer than the evening itself.
constexpr double picture_every_s = 0.5;

template <class T, size_t count>
const T& one_of(const std::array<T, count>& all, Random& random) {
    return all[random.below(count)];
}

}  // namespace

Guest::Guest() {
    const fs::path data = folder_.path() / "data";
    fs::create_directories(data);
    fs::copy(source_folder / "levels", data / "levels", fs::copy_options::recursive);
    for (const char* shared : {"assets", "fonts"})
        fs::create_directory_symlink(fs::path(TUMBLEFOX_DATA) / shared, data / shared);
    const DataFolder found(data);
    Diagnostics diagnostics;
    if (!canvas_.load_font(found.font(), diagnostics)) throw std::runtime_error(diagnostics.report());
    lobby_.emplace(found, PlayerFolders{folder_.path() / "share", folder_.path() / "config"}, *this,
                   shipped(found.first_level()).bundle, diagnostics);
    lobby_->size_px = size_px;
    lobby_->on_tick = [this](const Simulation& simulation) {
        tick_ = simulation.state().tick;
        if (simulation.reported(Event::Type::died)) ++counts_.deaths;
    };
    shell_.emplace(*lobby_);
}

bool Guest::stock_pictures(const Pickings& pickings, Diagnostics& diagnostics) {
    return canvas_.load_sprites(pickings.sprite_list(), diagnostics);
}

bool Guest::stock_sounds(const Pickings& pickings, const Art& art, Diagnostics& diagnostics) {
    return speaker_.load_sounds(art.folder + "/sounds", pickings.sounds, diagnostics);
}

void Guest::go_to(const Destination& destination) {
    if (!shell_->is_over()) frame({.requests = {Request::lose_pad}}, usual_frame_s);  // Lets go of every key.
    lobby_->destination.reset();
    lobby_->profile.change_settings([](Settings& settings) { settings = {}; });
    if (Diagnostics diagnostics; !shell_->go_to(destination, diagnostics))
        throw std::runtime_error(diagnostics.report());
}

void Guest::paint() {
    Diagnostics diagnostics;
    const Mood mood = shell_->screen().mood();
    speaker_.play_music(mood.music, diagnostics);
    speaker_.play_ambience(mood.ambience, diagnostics);
    const DrawList list = shell_->draw();
    canvas_.paint(list, static_cast<int>(size_px.x), static_cast<int>(size_px.y));
    canvas_.paint_ahead(list);
    ++counts_.pictures;
}

void Guest::frame(const Happenings& happenings, double frame_s) {
    shell_->advance(happenings, frame_s);
    speaker_.play(std::exchange(lobby_->output, {}).sounds);
    counts_.seconds += frame_s;
    since_picture_s_ += frame_s;
    if (shell_->is_over()) return go_to(ToTitle{});
    if (since_picture_s_ < picture_every_s) return;
    since_picture_s_ = 0;
    paint();
}

void Guest::wait(double seconds) {
    for (long frames = std::lround(seconds / usual_frame_s); frames > 0; --frames) frame({}, usual_frame_s);
}

void Guest::tap(const std::string& key, std::optional<Request> shortcut) {
    for (const double amount : {1.0, 0.0}) frame({{{"key:" + key, amount, 0, shortcut}}}, usual_frame_s);
}

void Guest::hold(Input buttons, double frame_s) {
    static const Bindings keys;
    Happenings happenings;
    for (size_t button = 0; button < button_names.size(); ++button)
        happenings.changes.push_back({keys.all[button].front(), buttons.has(static_cast<Button>(button)) ? 1.0 : 0.0});
    frame(happenings, frame_s);
}

Vec2 Guest::anywhere() {
    return {random_.between(0, size_px.x), random_.between(0, size_px.y)};
}

// He may have left off at a checkpoint.
void Guest::start_afresh(int stop) {
    const Campaign::Stop& level = stops()[stop];
    go_to(ToMap{stop});
    wait(1);
    fs::remove_all(lobby_->profile.folders().drafts());
    lobby_->profile.change_save([key = level.key](Save& save) { save.levels[key].bookmark.reset(); });
    go_to(lobby_->way_to(stop));
    tick_ = 0;
}

void Guest::win(int stop) {
    start_afresh(stop);
    const Play& play = dynamic_cast<const LevelScreen&>(shell_->screen()).play();
    for (Playback playback(shipped(stops()[stop].file).run.stretches); !playback.finished();) {
        const Input buttons = playback.next();
        // Frames a little shorter than a tick never take two.
        for (const int before = tick_; tick_ == before;) hold(buttons, 0.999 * tick_s);
    }
    if (!play.session().is_won()) throw std::runtime_error("the keys of its run did not win " + stops()[stop].key);
    ++counts_.wins;
    hold({}, usual_frame_s);
    wait(2);
    tap("Return");
    wait(2);
}

void Guest::flail(int stop) {
    using enum Button;
    constexpr std::array<Input, 8> moves{
        {{right}, {right, jump}, {right, jump}, {right, down}, {right, shoot}, {left, jump}, {up, bounce}, {right}}};
    start_afresh(stop);
    // From somewhere along its run, or he would only ever see how it begins.
    Recording run = shipped(stops()[stop].file).run;
    run.cut_to(static_cast<int>(random_.below(size_t{30} * ticks_per_second)));
    for (const auto& [ticks, buttons] : run.stretches) {
        for (const int until = tick_ + ticks; tick_ < until;) hold(buttons, 0.999 * tick_s);
    }
    lobby_->profile.change_settings([](Settings& settings) { settings.assists.rewind = true; });
    for (int move = 0; move < 60; ++move) {
        hold(random_.chance(0.02) ? Input{reset} : one_of(moves, random_), usual_frame_s);
        frame({{{"key:D", random_.chance(0.05) ? 1.0 : 0.0}}}, usual_frame_s);
        if (random_.chance(0.05)) tap("F1", Request::overlay);
        wait(random_.between(0.1, 0.6));
    }
}

void Guest::rummage_in_menus(const Destination& from) {
    using Act = Happenings::Pointer::Act;
    constexpr std::array keys{"Down", "Down", "Down", "Up", "Left", "Right", "Return", "Return", "Escape"};
    go_to(from);
    tap("Escape");
    for (int step = 0; step < 50; ++step) {
        tap(one_of(keys, random_));
        const Vec2 at = anywhere();
        if (random_.chance(0.1)) frame({.pointer = {{Act::press, at}, {Act::release, at}}}, usual_frame_s);
        wait(0.1);
    }
}

// The editor takes a frame over a move, and another over what follows it.
void Guest::use_the_desk(DeskEvent event) {
    frame({.desk = {std::move(event)}}, 2 * usual_frame_s);
    frame({}, 2 * usual_frame_s);
    ++counts_.editor_events;
}

void Guest::scribble_on(int stop) {
    using Type = DeskEvent::Type;
    constexpr std::array plain_keys{"H", "P", "O", "V", "V", "Delete", "Return", "Escape", "J", "F1", "Left", "-", "="};
    constexpr std::array control_keys{"Z", "Y", "C", "V", "D", "S"};
    start_afresh(stop);
    tap("F2", Request::edit);
    for (int step = 0; step < 16; ++step) {
        const bool ctrl = random_.chance(0.4);
        const std::string key = ctrl ? one_of(control_keys, random_) : one_of(plain_keys, random_);
        for (const Type type : {Type::key_down, Type::key_up}) use_the_desk({.type = type, .text = key, .ctrl = ctrl});
        // Below the menus, whose Save as would take a path out of the scratch folder.
        const Vec2 from = mix(anywhere(), size_px / 2, 0.25);
        const Vec2 to = random_.chance(0.5) ? from : mix(from, anywhere(), 0.3);
        use_the_desk({Type::press, from});
        use_the_desk({Type::move, to});
        use_the_desk({Type::release, to});
    }
    for (const Type type : {Type::key_down, Type::key_up}) use_the_desk({.type = type, .text = "F2"});
    hold({Button::right, Button::jump}, usual_frame_s);
    wait(2);
    tap("F2", Request::edit);
    start_afresh(stop);
}

// The opening shares no picture with a level, and paints no tiles ahead, whose number goes by the clock.
void Guest::rest() {
    lobby_->profile.erase(lobby_->profile.slot());
    lobby_->profile.finish_writing();
    go_to(ToStory{Story::Part::opening});
    // Sounds play by the clock too, and hold memory until they end.
    std::this_thread::sleep_for(std::chrono::seconds(5));
    frame({}, usual_frame_s);
    for (int pictures = 0; pictures < 2; ++pictures) paint();
}

}  // namespace fox::test
