#pragma once

#include "game/progress/save_data.hpp"
#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"
#include "view/drawing/text_format.hpp"

namespace fox {

// The totals over all the levels won so far, which the credits show.
struct CampaignTotals {
    int leaves_found = 0;
    int total_leaves = 0;
    int gems = 0;
    int deaths = 0;
    std::optional<CompletionTime> time;  // This is set only once every level has a time.
};

// Shows the pictures that open the game, or the picture with the credits that ends it.
class Cutscene {
public:
    enum class Part { opening, ending };

    Cutscene(Part part, const CampaignTotals& totals, AssetCollector& assets);

    // The opening turns its own pages. The ending waits for close().
    void advance(double seconds);
    // Fades the cutscene out. The ending ignores this until its prompt shows, so that a key press meant for the last
    // level does not skip the credits.
    void close();
    bool is_over() const { return page_ == pages_.size(); }
    DrawList draw(Vec2 size_px, const KeyNames& keys) const;

private:
    void draw_credits(const Painter& painter, const Bounds& screen, const KeyNames& keys) const;

    Part part_;
    CampaignTotals totals_;

    std::vector<const Sprite*> pages_;
    size_t page_ = 0;
    double shown_s_ = 0;
    double fade_out_s_;  // The page begins to fade when `shown_s_` reaches this.
    bool is_closing_ = false;
};

}  // namespace fox
