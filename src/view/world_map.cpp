#include "view/world_map.hpp"

#include <fmt/format.h>

#include "view/palette.hpp"
#include "view/pose.hpp"
#include "view/tiles.hpp"
#include "view/wording.hpp"

namespace fox {
namespace {

constexpr double leaping_s = 0.38;
constexpr double fading_in_s = 0.3;
constexpr Vec2 ribbon_at{0, 5.85};
constexpr Vec2 strip_at{0, -5.25};

struct Signposts {
    Vec2 back;
    Vec2 before;
    Vec2 after;
};

Signposts signposts_in(const Bounds& screen) {
    return {{std::max(screen.min.x, -16.0) + 0.9, ribbon_at.y}, {-4.7, ribbon_at.y}, {4.7, ribbon_at.y}};
}

void write(const Painter& painter, std::string text, Vec2 at, double size_m, Colour colour, double width_m) {
    painter.text({.text = std::move(text),
                  .at = at,
                  .size = size_m,
                  .pivot = {0, 0.5},
                  .colour = colour,
                  .wrap_width = width_m,
                  .is_one_line = true});
}

void draw_fact(const Painter& painter, const Sprite& icon, Vec2 at, std::string value, std::string caption) {
    painter.sprite(icon, at);
    write(painter, std::move(value), at + Vec2{0.45, 0.25}, 0.46, palette::ink, 2.1);
    write(painter, std::move(caption), at + Vec2{0.45, -0.32}, 0.3, palette::faint_ink, 2.3);
}

}  // namespace

WorldMap::WorldMap(Atlas atlas, ArtPicker& art)
    : atlas_(std::move(atlas)),
      fox_(art.rig("fox")),
      idle_(art.clip(fox_, "idle")),
      roll_(art.clip(fox_, "roll")),
      open_(art.sprite("map/spot_open")),
      won_(art.sprite("map/spot_won")),
      locked_(art.sprite("map/spot_locked")),
      bonus_(art.sprite("map/spot_bonus")),
      flag_(art.sprite("map/flag")),
      strip_(art.sprite("menu/strip")),
      ribbon_(art.sprite("menu/ribbon")),
      arrow_(art.sprite("menu/arrow")),
      leaf_(art.sprite("hud/leaf")),
      empty_leaf_(art.sprite("hud/leaf_empty")),
      gem_(art.sprite("hud/gem")),
      clock_(art.sprite("hud/clock")),
      medal_(art.sprite("menu/medal")),
      assist_(art.sprite("menu/assist")) {
    for (auto& [world, page] : atlas_) {
        page.picture = art.toned(page.picture);
        for (MapPage::Figure& figure : page.figures) figure.rig = art.toned(figure.rig, {});
    }
}

const MapPage& WorldMap::page_of(const MapPicture& map) const {
    const auto found = atlas_.find(map.world);
    return (found != atlas_.end() ? found : atlas_.begin())->second;
}

// A world with more levels than its picture has spots gets them in a row.
Vec2 WorldMap::spot_of(const MapPicture& map, int stop) const {
    const Polyline& spots = page_of(map).spots;
    if (map.stops.size() <= spots.size()) return map.stops[stop].is_bonus ? spots.back() : spots[stop];
    return {mix(-7.4, 7.4, stop / (static_cast<double>(map.stops.size()) - 1)), stop % 2 == 0 ? -1.0 : 1.5};
}

Vec2 WorldMap::fox_feet() const {
    const double flown = saturate(leap_s_ / leaping_s);
    return mix(leap_from_, leap_to_, flown) + up * (5 * flown * (1 - flown));
}

void WorldMap::advance(const MapPicture& map, double seconds) {
    int standing_at = map.focus;
    while (standing_at > 0 && !map.stops[standing_at].is_open) --standing_at;
    while (standing_at + 1 < std::ssize(map.stops) && !map.stops[standing_at].is_open) ++standing_at;
    const Vec2 spot = spot_of(map, standing_at);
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
}

void WorldMap::draw_stop(const Painter& painter, const MapStop& stop, Vec2 at) const {
    const bool beckons = stop.is_open && !stop.is_won;
    painter.sprite(!stop.is_open   ? locked_
                   : stop.is_won   ? won_
                   : stop.is_bonus ? bonus_
                                   : open_,
                   at, beckons ? 1.05 + 0.05 * std::sin(4 * age_s_) : 1);
    if (stop.can_resume) painter.sprite(flag_, at + Vec2{0.6, 0});
    const int shown = stop.is_open ? std::min(stop.leaves, 5) : 0;
    for (int leaf = 0; leaf < shown; ++leaf)
        painter.sprite(leaf < stop.leaves_found ? leaf_ : empty_leaf_,
                       at + Vec2{0.5 * (leaf - (shown - 1) / 2.0), -0.72}, 0.72);
}

void WorldMap::draw_strip(const Painter& painter, const MapStop& stop) const {
    write(painter, stop.name, {-7.2, 0.35}, 0.62, palette::ink, stop.is_open ? 6.9 : 14);
    write(painter, stop.remark, {-7.2, -0.45}, 0.34, palette::faint_ink, stop.is_open ? 6.9 : 14);
    if (!stop.is_open) return;
    // An earlier time takes a line of its own beneath the figures.
    const Painter figures = painter.within(Transform::moving(up * (stop.times.earlier ? 0.2 : 0)));
    if (stop.leaves > 0)
        draw_fact(figures, leaf_, {0.2, 0}, std::to_string(stop.leaves_found), fmt::format("of {}", stop.leaves));
    draw_fact(figures, gem_, {2.2, 0}, std::to_string(stop.gems_found), fmt::format("of {}", stop.gems));
    draw_times(figures, stop);
}

void WorldMap::draw_times(const Painter& painter, const MapStop& stop) const {
    const auto& [current, earlier] = stop.times;
    const bool is_assisted = current && current->is_assisted;
    const bool beats_par = current && current->ticks <= stop.par_ticks;
    draw_fact(painter,
              is_assisted ? assist_
              : beats_par ? medal_
                          : clock_,
              {4.6, 0}, current ? clock_text(current->ticks) : "-:--",
              is_assisted          ? "assisted"
              : stop.par_ticks > 0 ? "par " + par_text(stop.par_ticks)
                                   : "");
    if (!earlier) return;
    painter.text({.text = fmt::format("earlier version {}{}", clock_text(earlier->ticks),
                                      earlier->is_assisted ? ", assisted" : ""),
                  .at = {7.2, -0.8},
                  .size = 0.28,
                  .pivot = {1, 0.5},
                  .colour = palette::faint_ink});
}

void WorldMap::draw_signposts(const Painter& painter, const MapPicture& map, const Bounds& screen) const {
    const Signposts at = signposts_in(screen);
    const Vec2 sway{0.08 * std::sin(3 * age_s_), 0};
    const auto leftward = [&](Vec2 place) {
        painter.sprite(arrow_, Transform::moving(place) * Transform::scaling(-1, 1));
    };
    if (map.has_world_before) leftward(at.before - sway);
    if (map.has_world_after) painter.sprite(arrow_, at.after + sway);
    leftward(at.back);
    painter.text({"Title", at.back + Vec2{0.7, 0}, 0.44, {0, 0.5}, palette::cream, palette::night});
}

DrawList WorldMap::draw(const MapPicture& map, Vec2 size_px) const {
    const Viewport view = page_view(size_px);
    const MapPage& page = page_of(map);
    DrawList list;
    const Painter painter(list, view.to_screen());
    const Polyline all = corners_of(view.visible());
    if (!page.picture->bounds().grown(0.01).contains(view.visible())) painter.fill(all, palette::curtain);
    add_picture(list, view, *page.picture, {});
    for (const auto& [rig, at, scale] : page.figures)
        Pose(*rig, rig->clips.at("idle"), age_s_ + at.x)
            .draw(painter, Transform::moving(at) * Transform::scaling(scale));
    for (int stop = 0; stop < std::ssize(map.stops); ++stop) draw_stop(painter, map.stops[stop], spot_of(map, stop));
    // The fox cannot go there, so an arrow shows which one the words are about.
    if (!map.stops[map.focus].is_open)
        painter.sprite(arrow_,
                       Transform::placing(spot_of(map, map.focus) + up * (1 + 0.1 * std::sin(5 * age_s_)), -pi / 2));
    const bool is_leaping = leap_s_ < leaping_s;
    Pose(fox_, is_leaping ? roll_ : idle_, is_leaping ? leap_s_ / leaping_s * roll_.seconds : leap_s_)
        .draw(painter,
              Transform::moving(fox_feet()) * Transform::scaling(leap_to_.x < leap_from_.x ? -1.15 : 1.15, 1.15));

    add_picture(list, view, ribbon_, ribbon_at);
    painter.text({.text = atlas_.contains(map.world) ? page.name : map.world,
                  .at = ribbon_at + up * 0.05,
                  .size = 0.6,
                  .pivot = {0.5, 0.5},
                  .colour = palette::ink,
                  .wrap_width = 5.4,
                  .is_one_line = true});
    add_picture(list, view, strip_, strip_at);
    draw_strip(painter.within(Transform::moving(strip_at)), map.stops[map.focus]);
    draw_signposts(painter, map, view.visible());
    if (age_s_ < fading_in_s) painter.fill(all, palette::curtain.faded(1 - age_s_ / fading_in_s));
    return list;
}

WorldMap::Target WorldMap::target_at(const MapPicture& map, Vec2 size_px, Vec2 point_px) const {
    using Type = Target::Type;
    const Viewport view = page_view(size_px);
    const Vec2 point = view.to_screen().inverse()(point_px);
    const Signposts at = signposts_in(view.visible());
    if (Bounds::around(at.back + Vec2{0.7, 0}, {1.3, 0.6}).contains(point)) return {Type::back};
    if (map.has_world_before && distance(point, at.before) < 0.8) return {Type::world_before};
    if (map.has_world_after && distance(point, at.after) < 0.8) return {Type::world_after};
    for (int stop = 0; stop < std::ssize(map.stops); ++stop) {
        if (distance(point, spot_of(map, stop)) < 1.2) return {Type::stop, stop};
    }
    return {strip_.bounds().moved(strip_at).contains(point) ? Type::strip : Type::nothing};
}

}  // namespace fox
