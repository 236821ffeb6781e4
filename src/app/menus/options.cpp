#include "app/menus/options.hpp"

#include <fmt/format.h>

#include "app/menus/controls_page.hpp"
#include "view/wording.hpp"

namespace fox {
namespace {

using Widget = MenuLine::Widget;

// Each row names its setting by the members that lead to it.
class SettingsPage : public Page {
public:
    SettingsPage(Lobby& lobby, std::string title, std::string subtitle = "")
        : Page{{.title = std::move(title), .subtitle = std::move(subtitle)}}, lobby_(lobby) {}

    void toggle(std::string label, std::string help, auto... path) {
        const bool is_on = (lobby_.settings().*....*path);
        const auto set = setter(path...);
        rows.push_back({{std::move(label), is_on ? "On" : "Off", Icon::none, Widget::toggle, is_on ? 1.0 : 0.0},
                        std::move(help),
                        [=] { set(!is_on); },
                        [=](int way) { set(way > 0); }});
    }

    void slider(std::string label, const char* help, Range range, double step, auto... path) {
        const double value = (lobby_.settings().*....*path);
        const auto set = [=, set = setter(path...)](double wanted) {
            set(std::clamp(std::round(wanted / step) / std::round(1 / step), range.min, range.max));
        };
        rows.push_back({.line = {std::move(label), fmt::format("{:.0f}%", 100 * value), Icon::none, Widget::slider,
                                 (value - range.min) / (range.max - range.min)},
                        .help = help,
                        .nudge = [=](int way) { set(value + way * step); },
                        .slide = [=](double share) { set(mix(range.min, range.max, share)); }});
    }

    void quality() {
        static constexpr std::array names{"Full", "Plain", "Fast"};
        static constexpr std::array helps{"Everything is drawn.", "No foreground, grass or wildlife.",
                                          "Plain, and in coarser pixels on a large screen."};
        const auto now = static_cast<size_t>(lobby_.settings().looks.quality);
        const auto nudge = [now, set = setter(&Settings::looks, &Looks::quality)](int way) {
            set(static_cast<Looks::Quality>((now + (way > 0 ? 1 : names.size() - 1)) % names.size()));
        };
        rows.push_back({{"Quality", names[now], Icon::none, Widget::choice}, helps[now], [=] { nudge(1); }, nudge});
    }

    Page finished() {
        add("Back", [&menus = lobby_.menus] { menus.close(); });
        return std::move(*this);
    }

private:
    template <class... Path>
    auto setter(Path... path) const
        -> std::function<void(std::remove_cvref_t<decltype((std::declval<Settings>().*....*path))>)> {
        return [&profile = lobby_.profile, path...](auto value) {
            profile.change_settings([=](Settings& settings) { (settings.*....*path) = value; });
        };
    }

    Lobby& lobby_;
};

Page screen_page(Lobby& lobby) {
    SettingsPage page(lobby, "Screen");
    page.toggle("Full screen", "F11 does this anywhere.", &Settings::full_screen);
    page.toggle("Vsync", "Waits for the screen, so that the picture never tears. It needs a GPU.", &Settings::vsync);
    page.toggle("High DPI", "Uses every pixel of a scaled desktop.", &Settings::high_dpi);
    page.quality();
    page.toggle("Timer", "Shows it even when there is no ghost to race.", &Settings::timer);
    return page.finished();
}

Page comfort_page(Lobby& lobby) {
    SettingsPage page(lobby, "Comfort");
    page.slider("Screen shake", "", {0, 1}, 0.25, &Settings::looks, &Looks::shake);
    page.toggle("Reduced flashing", "No flashes, and the fox does not blink when hurt.", &Settings::looks,
                &Looks::reduced_flashing);
    page.toggle("High contrast", "Dims all that cannot be touched.", &Settings::looks, &Looks::high_contrast);
    return page.finished();
}

Page sound_page(Lobby& lobby) {
    SettingsPage page(lobby, "Sound");
    page.look.board = MenuPicture::Board::card;
    page.slider("Music", "", {0, 1}, 0.1, &Settings::music);
    page.slider("Effects", "", {0, 1}, 0.1, &Settings::effects);
    return page.finished();
}

Page gamepad_page(Lobby& lobby) {
    SettingsPage page(lobby, "Gamepad", "Plug one in at any time.");
    page.slider("Dead zone", "How far a stick must tilt. Raise it if the fox drifts.", dead_zone_range, 0.05,
                &Settings::dead_zone);
    page.toggle("Rumble", "", &Settings::rumble);
    return page.finished();
}

}  // namespace

PageMaker assists_page(Lobby& lobby, std::function<void()> skip) {
    return [&lobby, skip = std::move(skip)] {
        SettingsPage page(lobby, "Assists", "Play it your way. Times that use them are marked.");
        page.slider("Game speed", "Slows everything down.", speed_range, 0.1, &Settings::assists, &Assists::speed);
        page.toggle("No damage", "Enemies and spikes take no hearts.", &Settings::assists, &Assists::no_damage);
        page.toggle("Rescue from pits", "A fall puts you back on the last safe ground.", &Settings::assists,
                    &Assists::pit_rescue);
        page.toggle("Extra jump", "Jump once more in the air.", &Settings::assists, &Assists::extra_jump);
        page.toggle("Rewind", with_key_names("Hold {rewind} to run time back, by up to 30 seconds.", lobby.key_names()),
                    &Settings::assists, &Assists::rewind);
        if (skip) page.add("Skip this level", skip, "It stays on the map, for whenever you like.");
        return page.finished();
    };
}

PageMaker options_page(Lobby& lobby) {
    return [&lobby] {
        SettingsPage page(lobby, "Options");
        const auto lead_to = [&](std::string label, const PageMaker& maker) {
            page.add(std::move(label), [&lobby, maker] { lobby.menus.open(maker); });
        };
        lead_to("Screen", [&lobby] { return screen_page(lobby); });
        lead_to("Comfort", [&lobby] { return comfort_page(lobby); });
        lead_to("Sound", [&lobby] { return sound_page(lobby); });
        lead_to("Controls", controls_page(lobby));
        lead_to("Gamepad", [&lobby] { return gamepad_page(lobby); });
        lead_to("Assists", assists_page(lobby));
        return page.finished();
    };
}

}  // namespace fox
