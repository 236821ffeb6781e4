#pragma once

#include "app/lobby.hpp"

namespace fox {

// The first menu, over a stored run that is played live.
class TitleScreen final : public Screen {
public:
    TitleScreen(Lobby& lobby, const ToTitle& way, Diagnostics& diagnostics);

    void handle(const Intent& intent) override;
    void advance(double frame_s) override;
    DrawList draw() const override;
    Mood mood() const override { return {.music = lobby_.title_music()}; }

private:
    void start_replay(Diagnostics& diagnostics);
    Page page();

    Lobby& lobby_;
    std::optional<Play> replay_;
};

}  // namespace fox
