#pragma once

#include "game/progress/save_data.hpp"
#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"
#include "view/drawing/text_format.hpp"
#include "view/menus/ending_scene.hpp"

namespace fox {

// The totals over all the levels won so far, which the credits show.
struct CampaignTotals {
    Homecoming homecoming;
    int gems = 0;
    int deaths = 0;
    std::optional<CompletionTime> time;  // This is set only once every level has a time.
};

// Shows the pictures that open the game, or the scene and the credits that end it.
class Cutscene {
public:
    enum class Part { opening, ending };

    Cutscene(Part part, const CampaignTotals& totals, AssetCollector& assets);

    // The opening turns its own pages. The ending waits for close().
    void advance(double seconds);
    // Fades the cutscene out. The ending ignores this at first, so that a press meant for the last level does not skip
    // it. After that, it goes to the finished credits before it will close.
    void close();
    bool is_over() const { return page_ == pages_.size(); }
    const std::optional<EndingScene>& ending() const { return ending_; }
    SoundList take_sounds() { return ending_ ? ending_->take_sounds() : SoundList{}; }
    DrawList draw(Vec2 size_px, const KeyNames& keys, bool may_flash) const;

private:
    void draw_credits(const Painter& painter, const Bounds& screen, const KeyNames& keys) const;

    CampaignTotals totals_;
    std::optional<EndingScene> ending_;

    std::vector<const Sprite*> pages_;
    size_t page_ = 0;
    double shown_s_ = 0;
    double fade_out_s_;  // The page begins to fade when `shown_s_` reaches this.
    bool is_closing_ = false;
};

}  // namespace fox
