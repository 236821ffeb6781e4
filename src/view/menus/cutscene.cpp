#include "view/menus/cutscene.hpp"

#include <fmt/format.h>

#include "view/drawing/painter.hpp"
#include "view/drawing/tile_cached_picture.hpp"
#include "view/drawing/viewport.hpp"

namespace fox {
namespace {

constexpr double page_s = 4.5;
constexpr double fade_s = 0.4;
constexpr double line_s = 0.35;
constexpr size_t credit_lines = 9;
// The last line of the credits names the key that continues, and shows this long after the first.
constexpr double prompt_s = fade_s + (credit_lines - 1) * line_s;
constexpr double deaf_s = 3;
constexpr double never = std::numeric_limits<double>::infinity();

}  // namespace

Cutscene::Cutscene(Part part, const CampaignTotals& totals, AssetCollector& assets)
    : totals_(totals), fade_out_s_(part == Part::opening ? page_s : never) {
    if (part == Part::opening) {
        pages_ = {&assets.sprite("story/opening_1"), &assets.sprite("story/opening_2")};
    } else {
        pages_ = {nullptr};  // The scene draws its own picture.
        ending_.emplace(totals.homecoming, assets);
    }
}

void Cutscene::advance(double seconds) {
    shown_s_ += seconds;
    if (ending_) ending_->advance(seconds);
    if (is_over() || shown_s_ < fade_out_s_ + fade_s) return;
    page_ = is_closing_ ? pages_.size() : page_ + 1;
    shown_s_ = 0;
    fade_out_s_ = page_s;
}

void Cutscene::close() {
    if (ending_ && shown_s_ < deaf_s) return;
    if (ending_ && shown_s_ < ending_->length_s() + prompt_s) {
        shown_s_ = ending_->length_s() + prompt_s + fade_s;
        return ending_->skip_to(shown_s_);
    }
    is_closing_ = true;
    fade_out_s_ = std::min(fade_out_s_, std::max(shown_s_, fade_s));
}

void Cutscene::draw_credits(const Painter& painter, const Bounds& screen, const KeyNames& keys) const {
    struct Line {
        std::string text;
        double size_m;
        double gap_m;
    };
    const std::array<Line, credit_lines> lines{{
        {"Tumblefox", 1, 0},
        {fmt::format("{} of {} golden leaves", totals_.homecoming.leaves, totals_.homecoming.total_leaves), 0.46, 1.6},
        {fmt::format("Gems {}, deaths {}", totals_.gems, totals_.deaths), 0.36, 0.7},
        {totals_.time ? clock_text(totals_.time->ticks) + (totals_.time->is_assisted ? ", assisted" : "") : "", 0.36,
         0.55},
        {std::string(credits[0]), 0.32, 1.2},
        {std::string(credits[1]), 0.32, 1.2},
        {std::string(credits[2]), 0.3, 1.2},
        {"Thank you for playing", 0.5, 1.5},
        {with_key_names("{jump} to go on", keys), 0.32, 1.3},
    }};
    Vec2 at{std::min(screen.max.x, 12.0) - 4, 5.4};
    double appears_s = ending_->length_s() + fade_s;
    for (const auto& [text, size_m, gap_m] : lines) {
        at.y -= gap_m;
        painter.text({.text = text,
                      .at = at,
                      .size = size_m,
                      .pivot = {0.5, 0},
                      .colour = palette::cream,
                      .outline = palette::near_black,
                      .opacity = saturate(2 * (shown_s_ - appears_s))});
        appears_s += line_s;
    }
}

DrawList Cutscene::draw(Vec2 size_px, const KeyNames& keys, bool may_flash) const {
    const Viewport view = menu_viewport(size_px);
    DrawList list;
    const Painter painter(list, view.to_screen());
    const Polyline all = corners_of(view.visible().grown(1));
    painter.fill(all, palette::near_black);
    if (is_over()) return list;
    if (ending_) {
        ending_->draw(list, view, may_flash);
        draw_credits(painter, view.visible(), keys);
    } else {
        add_picture(list, view, *pages_[page_], {});
    }
    const double faded = std::max(1 - shown_s_ / fade_s, (shown_s_ - fade_out_s_) / fade_s);
    if (faded > 0) painter.fill(all, palette::near_black.faded(saturate(faded)));
    return list;
}

}  // namespace fox
