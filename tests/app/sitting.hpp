#pragma once

#include <gmock/gmock.h>

#include "app/screens/level_screen.hpp"
#include "app/screens/map_screen.hpp"
#include "app/shell.hpp"
#include "platform/senses.hpp"
#include "support/trial.hpp"

namespace fox::test {

// A checkpoint at 15, a leaf at 20, a gem at 23, and the goal at 40.
Sketch short_level(std::string_view name);

// The whole game with no window, on a campaign of "First", "Second" and a bonus level, told in a player's words.
class Sitting : public testing::Test, public Devices {
protected:
    static constexpr const char* first_level = "data/levels/campaign/1-meadow/1-first-steps.json";
    static constexpr const char* first_key = "campaign/first-steps";

    Sitting();

    // Any game that is running is killed.
    void start(const Destination& destination = ToTitle{});
    void start_first_level() { start(ToLevel{folder.path() / first_level, first_key, 0}); }
    std::filesystem::path write(const std::string& name, std::string_view text) const;

    void happen(const Happenings& happenings);
    void wait(double seconds);
    // Throws if it has not happened within a minute of the game's time.
    void wait_until(const std::function<bool()>& happened);
    void ask(Request request) { happen({.requests = {request}}); }
    void key(const std::string& name, bool is_down) { happen({{{"key:" + name, is_down ? 1.0 : 0.0}}}); }
    void press(const std::string& name);
    void hold_until(const std::string& name, const std::function<bool()>& happened);
    // Goes down the menu to each of these lines and chooses it.
    void choose(std::initializer_list<std::string_view> labels);
    void win();

    template <class T>
    const T* screen() const {
        return shell->is_over() ? nullptr : dynamic_cast<const T*>(&shell->screen());
    }
    const Play& play() const;
    const State& state() const { return play().session().simulation().state(); }
    double x() const { return state().hero.motion.centre.x; }
    MenuPicture page() const { return lobby->menus.depth() > 0 ? lobby->menus.picture() : MenuPicture{}; }
    std::vector<std::string> labels() const;
    const LevelRecord& record() const { return lobby->profile.save().record_of(first_key); }
    // The first level's best time, whatever version of it that was made on. Throws if there is none.
    RunTime best() const { return record().times_for("").earlier.value(); }

    bool stock_pictures(const Pickings& /*pickings*/, Diagnostics& /*diagnostics*/) override { return true; }
    bool stock_sounds(const Pickings& /*pickings*/, const Art& /*art*/, Diagnostics& /*diagnostics*/) override {
        return true;
    }
    std::string label_of(const Control& control) const override { return senses.label_of(control); }
    Control key_of(Request shortcut) const override { return Senses::key_of(shortcut); }
    std::string clipboard() const override { return copied; }
    void set_clipboard(const std::string& text) override { copied = text; }

    Scratch folder;
    PlayerFolders player{folder.path() / "share", folder.path() / "config"};
    bool waits_for_writes = true;  // After each frame, so that no test depends on the speed of the disk.
    Senses senses;
    std::string copied;
    std::unique_ptr<Lobby> lobby;
    std::unique_ptr<Shell> shell;
};

}  // namespace fox::test
