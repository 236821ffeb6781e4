#pragma once

#include "app/app_context.hpp"

namespace fox {

// Shows the opening cutscene, which leads to the first level, or the ending, which leads to the map.
class CutsceneScreen final : public Screen {
public:
    CutsceneScreen(AppContext& app, const OpenCutscene& request, Diagnostics& diagnostics);

    void handle(const MappedInputEvent& intent) override;
    void advance(double frame_s) override;
    DrawList draw() const override {
        return cutscene_.draw(app_.size_px, app_.key_names_outside_play(), !app_.settings().graphics.reduced_flashing);
    }
    WindowAndMusicState screen_output() const override { return {.music = app_.title_music()}; }
    bool shows_menus() const override { return false; }

    const Cutscene& cutscene() const { return cutscene_; }

private:
    AppContext& app_;
    OpenCutscene request_;
    UsedAssets assets_;
    AssetCollector collector_;
    Cutscene cutscene_;
};

}  // namespace fox
