#include <fmt/format.h>

#include "app/menus/pages.hpp"
#include "view/drawing/text_format.hpp"

namespace fox {
namespace {

using Widget = MenuLine::Widget;

// Builds a page of settings. A row's `path` is the chain of member pointers from Settings to its value.
class SettingsPage : public MenuPage {
public:
    SettingsPage(AppContext& app, std::string title, std::string subtitle = "")
        : MenuPage{{.title = std::move(title), .subtitle = std::move(subtitle)}}, app_(app) {}

    void toggle(std::string label, std::string help, auto... path) {
        const bool is_on = (app_.settings().*....*path);
        const auto set = setter(path...);
        rows.push_back({{std::move(label), is_on ? "On" : "Off", Icon::none, Widget::toggle, is_on ? 1.0 : 0.0},
                        std::move(help),
                        [=] { set(!is_on); },
                        [=](int direction) { set(direction > 0); }});
    }

    void slider(std::string label, const char* help, NumberRange range, double step, auto... path) {
        const double value = (app_.settings().*....*path);
        const auto set = [=, set = setter(path...)](double wanted) {
            set(std::clamp(std::round(wanted / step) / std::round(1 / step), range.min, range.max));
        };
        rows.push_back({.line = {std::move(label), fmt::format("{:.0f}%", 100 * value), Icon::none, Widget::slider,
                                 (value - range.min) / (range.max - range.min)},
                        .help = help,
                        .adjust = [=](int direction) { set(value + direction * step); },
                        .slide = [=](double share) { set(mix(range.min, range.max, share)); }});
    }

    void quality() {
        static constexpr std::array names{"Full", "Plain", "Fast"};
        static constexpr std::array helps{"Everything is drawn.", "No foreground, grass or wildlife.",
                                          "Plain, and in coarser pixels on a large screen."};
        const auto now = static_cast<size_t>(app_.settings().graphics.quality);
        const auto cycle = [now, set = setter(&Settings::graphics, &GraphicsSettings::quality)](int direction) {
            set(static_cast<GraphicsSettings::Quality>((now + (direction > 0 ? 1 : names.size() - 1)) % names.size()));
        };
        rows.push_back({{"Quality", names[now], Icon::none, Widget::choice}, helps[now], [=] { cycle(1); }, cycle});
    }

    MenuPage finished() {
        add("Back", [&menus = app_.menus] { menus.close(); });
        return std::move(*this);
    }

private:
    template <class... Path>
    auto setter(Path... path) const
        -> std::function<void(std::remove_cvref_t<decltype((std::declval<Settings>().*....*path))>)> {
        return [&profile = app_.profile, path...](auto value) {
            profile.change_settings([=](Settings& settings) { (settings.*....*path) = value; });
        };
    }

    AppContext& app_;
};

MenuPage screen_page(AppContext& app) {
    SettingsPage page(app, "Screen");
    page.toggle("Full screen", "F11 does this anywhere.", &Settings::full_screen);
    page.toggle("Vsync", "Waits for the screen, so that the picture never tears. It needs a GPU.", &Settings::vsync);
    page.toggle("High DPI", "Uses every pixel of a scaled desktop.", &Settings::high_dpi);
    page.quality();
    page.toggle("Timer", "Shows it even when there is no ghost to race.", &Settings::timer);
    return page.finished();
}

MenuPage comfort_page(AppContext& app) {
    SettingsPage page(app, "Comfort");
    page.slider("Screen shake", "", {0, 1}, 0.25, &Settings::graphics, &GraphicsSettings::shake);
    page.toggle("Camera zoom", "Comes close when the fox is slow, and draws back at speed.", &Settings::graphics,
                &GraphicsSettings::zoom);
    page.toggle("Reduced flashing", "No flashes, and the fox does not blink when hurt.", &Settings::graphics,
                &GraphicsSettings::reduced_flashing);
    page.toggle("High contrast", "Dims all that cannot be touched.", &Settings::graphics,
                &GraphicsSettings::high_contrast);
    return page.finished();
}

MenuPage sound_page(AppContext& app) {
    SettingsPage page(app, "Sound");
    page.view_model.board = MenuViewModel::Board::card;
    page.slider("Music", "", {0, 1}, 0.1, &Settings::music);
    page.slider("Effects", "", {0, 1}, 0.1, &Settings::effects);
    return page.finished();
}

MenuPage gamepad_page(AppContext& app) {
    SettingsPage page(app, "Gamepad", "Plug one in at any time.");
    page.slider("Dead zone", "How far a stick must tilt. Raise it if the fox drifts.", dead_zone_range, 0.05,
                &Settings::dead_zone);
    page.toggle("Rumble", "", &Settings::rumble);
    return page.finished();
}

MenuPage touch_page(AppContext& app) {
    SettingsPage page(app, "Touch", "These controls show in play.");
    page.view_model.board = MenuViewModel::Board::card;
    page.view_model.shows_touch_controls = true;
    page.slider("Size", "", touch_size_range, 0.1, &Settings::touch_size);
    return page.finished();
}

void add_rule_assists(SettingsPage& page, AssistSettings Settings::*assists) {
    page.toggle("No damage", "Enemies and spikes take no hearts.", assists, &AssistSettings::no_damage);
    page.toggle("Rescue from pits", "A fall puts you back on the last safe ground.", assists,
                &AssistSettings::pit_rescue);
    page.toggle("Extra jump", "Jump once more in the air.", assists, &AssistSettings::extra_jump);
}

void add_button_assists(SettingsPage& page, AssistSettings Settings::*assists) {
    page.toggle("Toggle Down", "A press keeps him rolling until the next. This does not mark your time.", assists,
                &AssistSettings::toggle_down);
    page.toggle("Toggle Grab", "A press takes hold, and the next lets go. This does not mark your time.", assists,
                &AssistSettings::toggle_grab);
}

}  // namespace

MenuPageFactory second_assists_page(AppContext& app) {
    return [&app] {
        SettingsPage page(app, "Player 2's assists", "Game speed and rewind are shared with player 1.");
        add_rule_assists(page, &Settings::second_assists);
        add_button_assists(page, &Settings::second_assists);
        return page.finished();
    };
}

MenuPageFactory assists_page(AppContext& app, std::function<void()> skip) {
    return [&app, skip = std::move(skip)] {
        SettingsPage page(app, "Assists", "Play it your way. Times that use them are marked.");
        page.slider("Game speed", "Slows everything down.", speed_range, 0.1, &Settings::assists,
                    &AssistSettings::speed);
        add_rule_assists(page, &Settings::assists);
        page.toggle("Rewind", with_key_names("Hold {rewind} to run time back, by up to 30 seconds.", app.key_names()),
                    &Settings::assists, &AssistSettings::rewind);
        add_button_assists(page, &Settings::assists);
        if (skip) page.add("Skip this level", skip, "It stays open, for whenever you like.");
        return page.finished();
    };
}

MenuPageFactory options_page(AppContext& app) {
    return [&app] {
        SettingsPage page(app, "Options");
        const auto add_submenu = [&](std::string label, const MenuPageFactory& factory) {
            page.add(std::move(label), [&app, factory] { app.menus.open(factory); });
        };
        add_submenu("Screen", [&app] { return screen_page(app); });
        add_submenu("Comfort", [&app] { return comfort_page(app); });
        add_submenu("Sound", [&app] { return sound_page(app); });
        add_submenu("Controls", controls_page(app));
        add_submenu("Gamepad", [&app] { return gamepad_page(app); });
        if (app.has_been_touched) add_submenu("Touch", [&app] { return touch_page(app); });
        add_submenu("Assists", assists_page(app));
        add_submenu("Two players", two_players_page(app));
        return page.finished();
    };
}

}  // namespace fox
