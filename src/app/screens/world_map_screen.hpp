#pragma once

#include "app/app_context.hpp"
#include "formats/pack/pack_map.hpp"
#include "view/menus/world_map_renderer.hpp"

namespace fox {

// Shows the map of the campaign or of another pack, where the player chooses a level.
class WorldMapScreen final : public Screen {
public:
    WorldMapScreen(AppContext& app, const OpenWorldMap& request, Diagnostics& diagnostics);

    void handle(const MappedInputEvent& intent) override;
    void advance(double frame_s) override;
    DrawList draw() const override;
    WindowAndMusicState screen_output() const override { return {.music = app_.title_music()}; }
    const PlayablePack* pack() const override { return pack_.get(); }

    WorldMapViewModel view_model() const;

private:
    int first_of_world(int index) const;
    // Returns the first open level of the nearest world in that direction (-1 or 1) that has one.
    std::optional<int> next_world(int direction) const;
    const AppContext::RecordStatus& status_of(int index) const;
    std::string remark_for(int index) const;
    WorldMapLevelInfo level_info(int index) const;
    void add_links_to(int index, WorldMapViewModel& map) const;
    void visit_shop();
    void offer_time_trial();
    void handle_step(MenuStep step);
    void handle_pointer(const InputEvents::Pointer& pointer);
    void move_to(std::optional<int> index);

    AppContext& app_;
    OpenWorldMap request_;
    std::shared_ptr<const PlayablePack> pack_;
    const std::vector<PlayablePack::Entry>& entries_;
    std::unique_ptr<PackMap> map_file_;
    mutable std::map<int, AppContext::RecordStatus> statuses_;  // Each is worked out when it is first shown.
    UsedAssets assets_;
    std::optional<WorldMapRenderer> map_;
    int focus_;
    // After a win, the focus moves to this level once the player has had a moment to see the map.
    std::optional<int> next_focus_;
    double age_s_ = 0;
};

}  // namespace fox
