#include "view/menus/world_map_renderer.hpp"

#include <fmt/format.h>

#include "view/drawing/painter.hpp"
#include "view/drawing/rig_pose.hpp"
#include "view/drawing/text_format.hpp"
#include "view/drawing/tile_cached_picture.hpp"
#include "view/entities/outfit_art.hpp"

namespace fox {
namespace {

constexpr double leaping_s = 0.38;
constexpr double fading_in_s = 0.3;
constexpr Vec2 ribbon_at{0, 5.85};
constexpr Vec2 info_panel_at{0, -5.25};
constexpr Vec2 time_trial_at{5.6, -3.95};

struct MapButtonPositions {
    Vec2 back;
    Vec2 before;
    Vec2 after;
    Vec2 shop;
};

MapButtonPositions button_positions(const Bounds& screen) {
    return {{std::max(screen.min.x, -16.0) + 0.9, ribbon_at.y},
            {-4.7, ribbon_at.y},
            {4.7, ribbon_at.y},
            {std::min(screen.max.x, 16.0) - 1.85, ribbon_at.y}};
}

void draw_map_label(const Painter& painter, std::string text, Vec2 at, double size_m, Colour colour, double width_m) {
    painter.text({.text = std::move(text),
                  .at = at,
                  .size = size_m,
                  .pivot = {0, 0.5},
                  .colour = colour,
                  .wrap_width = width_m,
                  .is_one_line = true});
}

void draw_stat(const Painter& painter, const Sprite& icon, Vec2 at, std::string value, std::string caption) {
    painter.sprite(icon, at);
    draw_map_label(painter, std::move(value), at + Vec2{0.45, 0.25}, 0.46, palette::ink, 2.1);
    draw_map_label(painter, std::move(caption), at + Vec2{0.45, -0.32}, 0.3, palette::faint_ink, 2.3);
}

}  // namespace

bool is_on_the_map(const WorldMapLayout::Decoration& figure, const WorldMapViewModel& map) {
    return !(figure.is_boss && map.is_world_won) && map.cubs >= figure.cubs_needed;
}

WorldMapRenderer::WorldMapRenderer(WorldMapPages pages, AssetCollector& assets)
    : pages_(std::move(pages)),
      foxes_(fox_in_every_scarf(assets)),
      idle_(assets.clip(*foxes_.at(""), "idle")),
      roll_(assets.clip(*foxes_.at(""), "roll")),
      open_(assets.sprite("map/spot_open")),
      won_(assets.sprite("map/spot_won")),
      locked_(assets.sprite("map/spot_locked")),
      bonus_(assets.sprite("map/spot_bonus")),
      flag_(assets.sprite("map/flag")),
      info_panel_(assets.sprite("menu/strip")),
      ribbon_(assets.sprite("menu/ribbon")),
      arrow_(assets.sprite("menu/arrow")),
      button_(assets.sprite("map/button")),
      icons_(assets),
      paths_(assets) {
    for (auto& [world, page] : pages_) {
        page.picture = assets.filtered(page.picture);
        for (WorldMapLayout::Decoration& decoration : page.decorations)
            decoration.rig = assets.filtered(decoration.rig, {});
    }
}

const WorldMapLayout& WorldMapRenderer::page_of(const WorldMapViewModel& map) const {
    return pages_.at(map.world);
}

Vec2 WorldMapRenderer::fox_feet() const {
    const double flown = saturate(leap_s_ / leaping_s);
    return mix(leap_from_, leap_to_, flown) + up * (5 * flown * (1 - flown));
}

void WorldMapRenderer::advance(const WorldMapViewModel& map, double seconds) {
    int standing_at = map.focus;
    while (standing_at > 0 && !map.levels[standing_at].is_unlocked) --standing_at;
    while (standing_at + 1 < std::ssize(map.levels) && !map.levels[standing_at].is_unlocked) ++standing_at;
    const Vec2 spot = spot_on(page_of(map), map, standing_at);
    if (std::exchange(world_, map.world) != map.world) {
        leap_from_ = leap_to_ = spot;
        leap_s_ = leaping_s;
        age_s_ = 0;
    } else if (spot != leap_to_) {
        leap_from_ = fox_feet();
        leap_to_ = spot;
        leap_s_ = 0;
    }
    leap_s_ += seconds;
    age_s_ += seconds;
    paths_.advance(page_of(map), map, seconds);
}

void WorldMapRenderer::draw_figures(const Painter& painter, const WorldMapViewModel& map) const {
    for (const WorldMapLayout::Decoration& figure : page_of(map).decorations) {
        if (!is_on_the_map(figure, map)) continue;
        RigPose pose(*figure.rig, figure.rig->clips.at("idle"), age_s_ + figure.at.x);
        if (figure.grows) {
            const Rig::Clip& grow = figure.rig->clips.at("grow");
            pose.play(grow, grow.seconds * map.leaves_found / std::max(1, map.total_leaves));
        }
        pose.draw(painter, Transform::translation(figure.at) * Transform::scaling(figure.scale));
    }
}

void WorldMapRenderer::draw_fox(const Painter& painter, const WorldMapViewModel& map) const {
    const auto dressed = foxes_.find(map.scarf);
    const bool is_leaping = leap_s_ < leaping_s;
    RigPose(*(dressed == foxes_.end() ? foxes_.begin() : dressed)->second, is_leaping ? roll_ : idle_,
            is_leaping ? leap_s_ / leaping_s * roll_.seconds : leap_s_)
        .draw(painter,
              Transform::translation(fox_feet()) * Transform::scaling(leap_to_.x < leap_from_.x ? -1.15 : 1.15, 1.15));
}

void WorldMapRenderer::draw_level_spot(const Painter& painter, const WorldMapLevelInfo& level, Vec2 at) const {
    const bool pulses = level.is_unlocked && !level.is_won;
    painter.sprite(!level.is_unlocked ? locked_
                   : level.is_won     ? won_
                   : level.is_bonus   ? bonus_
                                      : open_,
                   at, pulses ? 1.05 + 0.05 * std::sin(4 * age_s_) : 1);
    if (level.can_resume) painter.sprite(flag_, at + Vec2{0.6, 0});
    const int shown = level.is_unlocked ? std::min(level.total_leaves, 5) : 0;
    for (int leaf = 0; leaf < shown; ++leaf)
        painter.sprite(icons_[leaf < level.leaves_found ? Icon::leaf : Icon::no_leaf],
                       at + Vec2{0.5 * (leaf - (shown - 1) / 2.0), -0.72}, 0.72);
    if (level.medal != Medal::none) painter.sprite(icons_[icon_of(level.medal)], at + Vec2{-0.92, 0.05}, 0.95);
    if (level.has_hidden_exit)
        painter.sprite(icons_[Icon::hidden_exit], at + Vec2{0.95, 0.45 + 0.07 * std::sin(3 * age_s_)}, 1.05);
    if (level.found_secret_exit) painter.sprite(icons_[Icon::secret_exit], at + Vec2{0.95, 0.4}, 0.85);
}

void WorldMapRenderer::draw_info_panel(const Painter& painter, const WorldMapLevelInfo& level) const {
    draw_map_label(painter, level.name, {-7.2, 0.4}, 0.62, palette::ink, level.is_unlocked ? 6.9 : 14);
    // A shut level's remark has room for two lines. One that is longer still is cut short.
    constexpr size_t longest_wrapped_remark = 140;
    painter.text({.text = level.remark,
                  .at = {-7.2, -0.45},
                  .size = 0.34,
                  .pivot = {0, 0.5},
                  .colour = palette::faint_ink,
                  .wrap_width = level.is_unlocked ? 6.9 : 14.4,
                  .is_one_line = level.is_unlocked || level.remark.size() > longest_wrapped_remark});
    if (!level.is_unlocked) return;
    // A time from an earlier version of the level gets its own line, so the stats move up.
    const Painter stats = painter.within(Transform::translation(up * (level.times.earlier ? 0.2 : 0)));
    if (level.total_leaves > 0)
        draw_stat(stats, icons_[Icon::leaf], {0.2, 0}, std::to_string(level.leaves_found),
                  fmt::format("of {}", level.total_leaves));
    draw_stat(stats, icons_[Icon::gem], {2.2, 0}, std::to_string(level.gems_found),
              fmt::format("of {}", level.total_gems));
    draw_times(stats, level);
}

void WorldMapRenderer::draw_times(const Painter& painter, const WorldMapLevelInfo& level) const {
    const auto& [current, earlier, for_two] = level.times;
    const bool is_assisted = current && current->is_assisted;
    const bool has_par = level.par_ticks > 0 && !level.medals.exist();
    const bool beats_par = has_par && current && current->ticks <= level.par_ticks;
    const Medal next = level.medals.next_after(level.medal);
    draw_stat(painter,
              icons_[is_assisted ? Icon::assist
                     : beats_par ? Icon::tick
                                 : icon_of(level.medal)],
              {4.6, 0}, current ? clock_text(current->ticks) : "-:--",
              is_assisted           ? "assisted"
              : next != Medal::none ? fmt::format("{} at {}", name_of(next), target_text(level.medals.ticks_for(next)))
              : level.medal == Medal::gold ? "gold"
              : has_par                    ? "par " + par_text(level.par_ticks)
                                           : "");
    const auto& other = for_two ? for_two : earlier;
    if (!other) return;
    painter.text({.text = fmt::format("{} {}{}", for_two ? "two players" : "earlier version", clock_text(other->ticks),
                                      other->is_assisted ? ", assisted" : ""),
                  .at = {7.2, -0.8},
                  .size = 0.28,
                  .pivot = {1, 0.5},
                  .colour = palette::faint_ink});
}

void WorldMapRenderer::draw_buttons(const Painter& painter, const WorldMapViewModel& map, const Bounds& screen) const {
    const MapButtonPositions at = button_positions(screen);
    const Vec2 sway{0.08 * std::sin(3 * age_s_), 0};
    const auto leftward = [&](Vec2 place) {
        painter.sprite(arrow_, Transform::translation(place) * Transform::scaling(-1, 1));
    };
    if (map.has_world_before) leftward(at.before - sway);
    if (map.has_world_after) painter.sprite(arrow_, at.after + sway);
    leftward(at.back);
    painter.text({map.back_label, at.back + Vec2{0.7, 0}, 0.44, {0, 0.5}, palette::cream, palette::night});

    const auto draw_button = [&](Vec2 place, const std::string& label) {
        if (label.empty()) return;
        painter.sprite(button_, place);
        painter.text({.text = label,
                      .at = place,
                      .size = 0.38,
                      .pivot = {0.5, 0.5},
                      .colour = palette::cream,
                      .outline = palette::ink,
                      .wrap_width = button_.bounds().size().x - 0.5,
                      .is_one_line = true});
    };
    draw_button(at.shop, map.shop_label);
    draw_button(time_trial_at, map.time_trial_label);
    if (map.shop_label.empty()) return;
    const auto draw_count = [&](Icon icon, double x, std::string text) {
        painter.sprite(icons_[icon], at.shop + Vec2{x, -0.85}, 0.8);
        painter.text(
            {std::move(text), at.shop + Vec2{x + 0.35, -0.85}, 0.36, {0, 0.5}, palette::cream, palette::night});
    };
    draw_count(Icon::gem, -1.45, std::to_string(map.gems_in_purse));
    draw_count(Icon::leaf, 0.15, fmt::format("{}/{}", map.leaves_found, map.total_leaves));
}

DrawList WorldMapRenderer::draw(const WorldMapViewModel& map, Vec2 size_px, bool may_flash) const {
    const Viewport view = menu_viewport(size_px);
    const WorldMapLayout& page = page_of(map);
    DrawList list;
    const Painter painter(list, view.to_screen());
    const Polyline all = corners_of(view.visible());
    if (!page.picture->bounds().grown(0.01).contains(view.visible())) painter.fill(all, palette::near_black);
    add_picture(list, view, *page.picture, {});
    paths_.draw(painter, page, map);
    draw_figures(painter, map);
    for (int level = 0; level < std::ssize(map.levels); ++level)
        draw_level_spot(painter, map.levels[level], spot_on(page_of(map), map, level));
    // The fox cannot go to a locked level, so an arrow shows which level the panel describes.
    if (!map.levels[map.focus].is_unlocked)
        painter.sprite(
            arrow_, Transform::from_pose(spot_on(page_of(map), map, map.focus) + up * (1 + 0.1 * std::sin(5 * age_s_)),
                                         -pi / 2));
    draw_fox(painter, map);
    paths_.draw_particles(painter, may_flash);

    add_picture(list, view, ribbon_, ribbon_at);
    painter.text({.text = page.name,
                  .at = ribbon_at + up * 0.05,
                  .size = 0.6,
                  .pivot = {0.5, 0.5},
                  .colour = palette::ink,
                  .wrap_width = 5.4,
                  .is_one_line = true});
    add_picture(list, view, info_panel_, info_panel_at);
    draw_info_panel(painter.within(Transform::translation(info_panel_at)), map.levels[map.focus]);
    draw_buttons(painter, map, view.visible());
    if (age_s_ < fading_in_s) painter.fill(all, palette::near_black.faded(1 - age_s_ / fading_in_s));
    return list;
}

WorldMapRenderer::Target WorldMapRenderer::target_at(const WorldMapViewModel& map, Vec2 size_px, Vec2 point_px) const {
    using Type = Target::Type;
    const Viewport view = menu_viewport(size_px);
    const Vec2 point = view.to_screen().inverse()(point_px);
    const MapButtonPositions at = button_positions(view.visible());
    if (Bounds::around(at.back + Vec2{0.7, 0}, {1.3, 0.6}).contains(point)) return {Type::back};
    if (!map.shop_label.empty() && button_.bounds().moved(at.shop).contains(point)) return {Type::shop};
    if (!map.time_trial_label.empty() && button_.bounds().moved(time_trial_at).contains(point))
        return {Type::time_trial};
    if (map.has_world_before && distance(point, at.before) < 0.8) return {Type::world_before};
    if (map.has_world_after && distance(point, at.after) < 0.8) return {Type::world_after};
    for (int level = 0; level < std::ssize(map.levels); ++level) {
        if (distance(point, spot_on(page_of(map), map, level)) < 1.2) return {Type::level, level};
    }
    return {info_panel_.bounds().moved(info_panel_at).contains(point) ? Type::info_panel : Type::nothing};
}

}  // namespace fox
