#pragma once

#include "app/lobby.hpp"
#include "formats/level_summary.hpp"
#include "view/world_map.hpp"

namespace fox {

// Choosing a level of the campaign.
class MapScreen final : public Screen {
public:
    MapScreen(Lobby& lobby, const ToMap& way, Diagnostics& diagnostics);

    void handle(const Intent& intent) override;
    void advance(double frame_s) override;
    DrawList draw() const override;
    Mood mood() const override { return {.music = lobby_.title_music()}; }

    MapPicture picture() const;

private:
    int first_of_world(int stop) const;
    // The first open stop of the nearest world on that side that has one.
    std::optional<int> next_world(int way) const;
    const Lobby::Standing& standing_of(int stop) const;
    std::string remark_on(int stop) const;
    void take_step(MenuStep step);
    void follow_pointer(const Happenings::Pointer& pointer);
    void move_to(std::optional<int> stop);

    Lobby& lobby_;
    const std::vector<Campaign::Stop>& stops_;
    std::vector<LevelSummary> summaries_;
    mutable std::map<int, Lobby::Standing> standings_;  // Each is worked out when it is first shown.
    Pickings pickings_;
    std::optional<WorldMap> map_;
    int focus_;
    std::optional<int> leaping_to_;  // After a win, once the page has been seen.
    double age_s_ = 0;
};

}  // namespace fox
