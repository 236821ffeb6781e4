#pragma once

#include "app/lobby.hpp"

namespace fox {

// The opening, which leads to the first level, or the ending, which leads to the map.
class StoryScreen final : public Screen {
public:
    StoryScreen(Lobby& lobby, const ToStory& way, Diagnostics& diagnostics);

    void handle(const Intent& intent) override;
    void advance(double frame_s) override;
    DrawList draw() const override { return story_.draw(lobby_.size_px, lobby_.key_names()); }
    Mood mood() const override { return {.music = lobby_.title_music()}; }
    bool shows_menus() const override { return false; }

private:
    Lobby& lobby_;
    Story::Part part_;
    Pickings pickings_;
    ArtPicker picker_;
    Story story_;
};

}  // namespace fox
