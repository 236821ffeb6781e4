#pragma once

#include "app/app_context.hpp"

namespace fox {

// Shows the main menu over a live replay of a level's stored run.
class TitleScreen final : public Screen {
public:
    TitleScreen(AppContext& app, const OpenTitle& request, Diagnostics& diagnostics);

    void handle(const MappedInputEvent& intent) override;
    void advance(double frame_s) override;
    DrawList draw() const override;
    WindowAndMusicState screen_output() const override { return {.music = app_.title_music()}; }
    bool accepts_backups() const override { return true; }

private:
    void start_replay(Diagnostics& diagnostics);
    MenuPage page();

    AppContext& app_;
    std::optional<PlayController> replay_;
};

}  // namespace fox
