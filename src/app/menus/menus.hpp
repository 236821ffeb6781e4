#pragma once

#include <utility>

#include "app/intent.hpp"
#include "app/menus/page.hpp"
#include "core/sound_list.hpp"
#include "view/menu_painter.hpp"

namespace fox {

// The pages that are open, one over another, and how keys, pads and the mouse work the top one.
class Menus {
public:
    explicit Menus(ArtPicker& art);

    void open(PageMaker maker, int focus = 0);
    // Opens a page that the player did not ask for, such as the results. It takes no presses until there has been a
    // short gap in them, because those that keep coming are still meant for the fox.
    void open_unasked(PageMaker maker);
    void close();
    void close_all();
    size_t depth() const { return pages_.size(); }
    // The next press is for a binding, whatever else it would mean.
    bool is_listening() const { return listening_left_s_ > 0; }
    bool is_still() const;

    void handle(const Intent& intent, Vec2 size_px);
    void advance(double seconds);
    // Only while one is open.
    MenuPicture picture() const;
    void draw(DrawList& list, Vec2 size_px) const;

    enum class Sound { move, choose, back, refuse, pause };
    void sound(Sound sound) { sounds_.push_back({sound_names_.at(sound)}); }
    SoundList take_sounds() { return std::exchange(sounds_, {}); }

private:
    struct Open {
        PageMaker maker;
        int focus = 0;
        int column = 0;
        int first_shown = 0;
    };

    MenuPicture picture_of(const Page& page) const;
    void take_step(const Page& page, MenuStep step);
    void follow_pointer(const Page& page, const Happenings::Pointer& pointer, Vec2 size_px);
    void click(const Row& row, const MenuLayout& layout, Vec2 at);
    void hear(const Page& page, const Intent& intent);
    void choose(const Row& row);
    void move_to(int focus);
    void show_focus();

    MenuPainter painter_;
    std::map<Sound, std::string_view> sound_names_;
    SoundList sounds_;
    std::vector<Open> pages_;
    double age_s_ = 0;
    double since_step_s_ = 0;
    double glide_ = 0;
    double listening_left_s_ = 0;
    double gap_left_s_ = 0;  // Until an unasked page takes presses.
    bool has_ignored_a_press_ = false;
    bool is_sliding_ = false;
};

}  // namespace fox
