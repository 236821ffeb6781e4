#pragma once

#include <functional>
#include <utility>

#include "app/input/mapped_input_event.hpp"
#include "core/input/bindings.hpp"
#include "core/sound_list.hpp"
#include "view/menus/menu_layout.hpp"
#include "view/menus/menu_painter.hpp"

namespace fox {

// A line of a menu, and the callbacks for what the player can do to it. Any callback may be empty.
struct MenuRow {
    MenuLine line;
    std::string help;
    std::function<void()> choose;
    std::function<void(int direction)> adjust;  // The direction is -1 for left and 1 for right.
    std::function<void(double share)> slide;    // The mouse drags a slider to a share from 0 to 1.
    std::function<void(int slot, const ControlName&)> bind;
};

// One page of a menu: its appearance and its rows.
struct MenuPage {
    MenuViewModel view_model;  // MenuStack fills in the lines, the focus and the animation.
    std::vector<MenuRow> rows;
    std::function<void()> back;  // If set, going back calls this instead of closing the page.

    void add(std::string label, std::function<void()> choose, std::string help = "") {
        rows.push_back({{std::move(label)}, std::move(help), std::move(choose)});
    }
};

// A page is rebuilt whenever it is used, so it never shows a stale value.
using MenuPageFactory = std::function<MenuPage()>;

// The stack of open menu pages. It draws the top page, and passes keyboard, gamepad and mouse input to it.
class MenuStack {
public:
    explicit MenuStack(AssetCollector& art);

    // Where the player is in a page.
    struct Position {
        int focus = 0;
        int first_shown = 0;
    };
    // Runs in each frame while its page is on top, for a page that changes by itself. Returns whether it has changed.
    using PageUpdater = std::function<bool(double seconds, Position& position)>;

    void open(MenuPageFactory factory, int focus = 0, PageUpdater update = {});
    // Opens a page that the player did not ask for, such as the results. It ignores presses until there has been a
    // short gap in them, because those that keep coming are still meant for the hero.
    void open_unprompted(MenuPageFactory factory);
    void close();
    void close_all();
    size_t depth() const { return pages_.size(); }
    // Returns whether the next press will set a binding, whatever else it would mean.
    bool is_awaiting_binding() const { return binding_wait_left_s_ > 0; }
    bool is_still() const;

    void handle(const MappedInputEvent& intent, Vec2 size_px);
    void advance(double seconds);
    // Describes the top page. Call it only while a page is open.
    MenuViewModel view_model() const;
    void draw(DrawList& list, Vec2 size_px) const;

    enum class Sound { move, choose, back, refuse, pause, buy };
    void play_sound(Sound sound) { sounds_.push_back({sound_names_.at(sound)}); }
    SoundList take_sounds() { return std::exchange(sounds_, {}); }

private:
    struct OpenPage : Position {
        MenuPageFactory factory;
        PageUpdater update;
        int column = 0;
    };

    MenuViewModel view_model_of(const MenuPage& page) const;
    void handle_step(const MenuPage& page, MenuStep step);
    void handle_pointer(const MenuPage& page, const InputEvents::Pointer& pointer, Vec2 size_px);
    void click(const MenuRow& row, const MenuLayout& layout, Vec2 at);
    void capture_binding(const MenuPage& page, const MappedInputEvent& intent);
    void choose(const MenuRow& row);
    void move_to(int focus);
    void scroll_to_focus();

    MenuPainter painter_;
    std::map<Sound, std::string_view> sound_names_;
    SoundList sounds_;
    std::vector<OpenPage> pages_;
    double age_s_ = 0;
    double since_step_s_ = 0;
    double highlight_lag_ = 0;  // How many rows the highlight lags behind the focus.
    double binding_wait_left_s_ = 0;
    double press_gap_left_s_ = 0;  // The time until an unprompted page accepts presses.
    bool has_ignored_a_press_ = false;
    bool is_sliding_ = false;
    bool has_updated_ = false;  // Whether the top page changed by itself in the last frame.
};

}  // namespace fox
