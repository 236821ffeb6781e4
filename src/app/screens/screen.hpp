#pragma once

#include <filesystem>
#include <variant>

#include "app/intent.hpp"
#include "app/play.hpp"
#include "view/story.hpp"

namespace fox {

// Of the window and the speaker.
struct Mood {
    std::string title = "Tumblefox";
    std::string music;  // These two are files.
    std::string ambience;
    double music_volume = 1;
    bool shows_pointer = true;
    bool takes_text = false;
    bool is_in_play = false;  // The screensaver is held off, because the desktop does not see a pad's presses.
};

// Where a screen can send the player.

enum class Shelf { none, lab, own };

struct ToTitle {
    Shelf shelf = Shelf::none;   // The list to open,
    std::filesystem::path last;  // at this level.
};

struct ToMap {
    std::optional<int> won;  // The stop that the fox leaps on from.
};

struct ToStory {
    Story::Part part;
};

struct ToLevel {
    std::filesystem::path file;
    std::string key;          // In the save. With none, nothing is kept.
    std::optional<int> stop;  // Of the campaign.
    Shelf shelf = Shelf::none;
    std::filesystem::path ghost;
    Play::Setup setup;
    std::shared_ptr<const Bundle> bundle;  // If the file has been read already.
};

struct ToEditor {
    std::filesystem::path file;  // None for a new level.
    std::optional<Vec2> centre;
    // By `tumblefox edit`. The file is then edited in place even if it is the game's own, and leaving ends the program.
    bool is_from_command_line = false;
};

struct ToQuit {};

using Destination = std::variant<ToTitle, ToMap, ToStory, ToLevel, ToEditor, ToQuit>;

class Screen {
public:
    virtual ~Screen() = default;

    // A frame's, before its intents.
    virtual void handle_desk(std::span<const DeskEvent> /*events*/) {}
    virtual void handle(const Intent& intent) = 0;
    virtual void advance(double frame_s) = 0;
    // The list refers to the screen, so paint it before the screen next changes.
    virtual DrawList draw() const = 0;
    virtual Mood mood() const = 0;
    // Whether the last picture would do again.
    virtual bool is_still() const { return false; }
    // Whether a dropped inputs file means anything to it.
    virtual bool takes_runs() const { return false; }
    // If not, it cannot stay to show why the next screen would not open.
    virtual bool shows_menus() const { return true; }
    // One that has to ask first says no, and sets the destination again if the answer is yes.
    virtual bool may_go_to(const Destination& /*destination*/) { return true; }
    // Before it gives way to another, or the game ends.
    virtual void leave() {}
};

}  // namespace fox
