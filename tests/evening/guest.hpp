#pragma once

#include "app/shell.hpp"
#include "core/random.hpp"
#include "platform/canvas.hpp"
#include "platform/senses.hpp"
#include "platform/speaker.hpp"
#include "support/levels.hpp"

namespace fox::test {

// Someone at the whole game, with its real painting and mixing but no window, on copies of the shipped levels.
class Guest final : public Devices {
public:
    Guest();

    const std::vector<Campaign::Stop>& stops() const { return lobby_->campaign.stops(); }

    // By pressing the keys of its stored run. Throws if that does not win.
    void win(int stop);
    // Plays it at random, with rewinding and the overlay.
    void flail(int stop);
    void rummage_in_menus(const Destination& from);
    void scribble_on(int stop);
    // The same screen each time, so that the memory in use can be compared.
    void rest();

    struct Counts {
        double seconds = 0;
        int wins = 0;
        int deaths = 0;
        int editor_events = 0;
        int pictures = 0;
    };
    const Counts& counts() const { return counts_; }

    bool stock_pictures(const Pickings& pickings, Diagnostics& diagnostics) override;
    bool stock_sounds(const Pickings& pickings, const Art& art, Diagnostics& diagnostics) override;
    std::string label_of(const Control& control) const override { return control; }
    Control key_of(Request shortcut) const override { return Senses::key_of(shortcut); }
    std::string clipboard() const override { return clipboard_; }
    void set_clipboard(const std::string& text) override { clipboard_ = text; }

private:
    void go_to(const Destination& destination);
    void start_afresh(int stop);
    void frame(const Happenings& happenings, double frame_s);
    void wait(double seconds);
    void paint();
    void tap(const std::string& key, std::optional<Request> shortcut = {});
    void hold(Input buttons, double frame_s);
    Vec2 anywhere();
    void use_the_desk(DeskEvent event);

    Scratch folder_;
    Canvas canvas_;
    Speaker speaker_;
    std::optional<Lobby> lobby_;
    std::optional<Shell> shell_;
    std::string clipboard_;
    Random random_;
    Counts counts_;
    double since_picture_s_ = 0;
    int tick_ = 0;  // Of the level that is being played.
};

}  // namespace fox::test
