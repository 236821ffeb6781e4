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
};

class Screen {
public:
    virtual ~Screen() = default;

    virtual void handle(const Intent& intent) = 0;
    virtual void advance(double frame_s) = 0;
    // The list refers to the screen, so paint it before the screen next changes.
    virtual DrawList draw() const = 0;
    virtual Mood mood() const = 0;
    // Whether the last picture would do again.
    virtual bool is_still() const { return false; }
    // Before it gives way to another, or the game ends.
    virtual void leave() {}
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

struct ToQuit {};

using Destination = std::variant<ToTitle, ToMap, ToStory, ToLevel, ToQuit>;

}  // namespace fox
