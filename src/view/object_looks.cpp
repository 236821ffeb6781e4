#include "game/kinds/keg.hpp"
#include "game/kinds/ledge.hpp"
#include "view/looks.hpp"

namespace fox::looks {
namespace {

// Box2D keeps bodies a little apart; drawn this much larger, they touch.
constexpr double skin_m = 0.02;

void draw_scaled(const Painter& painter, const Posed& posed, const Sprite& sprite, double sprite_size_m) {
    const double scale = (posed.placement.blueprint.size.y + skin_m) / sprite_size_m;
    painter.sprite(sprite, posed.about_centre() * Transform::scaling(scale));
}

Look scaled(const Sprite& sprite, double sprite_size_m) {
    return {
        .draw = [&sprite, sprite_size_m](const Painter& painter,
                                         const Posed& posed) { draw_scaled(painter, posed, sprite, sprite_size_m); },
        .casts_shadow = true};
}

// A whole number of metre-wide sprites, stretched to fit.
void draw_row(const Painter& painter, const Sprite& sprite, double width_m, double opacity = 1) {
    const int count = std::max(1, static_cast<int>(std::lround(width_m)));
    const Painter row = painter.within(Transform::scaling(width_m / count, 1));
    for (int i = 0; i < count; ++i) row.sprite(sprite, Vec2{i - (count - 1) / 2.0, 0}, 1, opacity);
}

}  // namespace

Look boulder(ArtPicker& art) {
    return scaled(art.sprite("machines/boulder"), 2);
}
Look frail_crate(ArtPicker& art) {
    return scaled(art.sprite("machines/crate_frail"), 1);
}

Look crate(ArtPicker& art) {
    const Sprite& small = art.sprite("things/crate");
    const Sprite& large = art.sprite("things/crate_large");
    const auto draw = [&](const Painter& painter, const Posed& posed) {
        const bool is_large = posed.placement.blueprint.size.y > 1.5;
        draw_scaled(painter, posed, is_large ? large : small, is_large ? 2 : 1);
    };
    return {.draw = draw, .casts_shadow = true};
}

Look keg(ArtPicker& art) {
    const Sprite& barrel = art.sprite("machines/keg");
    const Sprite& fire = art.sprite("effects/fire");
    const Sprite& spark = art.sprite("effects/sparkle");
    const auto draw = [&](const Painter& painter, const Posed& posed) {
        constexpr Vec2 fuse_tip{0.14, 0.58};
        if (posed.thing.memory.as<Keg::Memory>().fuse_ticks == 0) return draw_scaled(painter, posed, barrel, 1);
        const double throb = std::sin(posed.activity_s * 50);
        const Painter swelling = painter.within(posed.about_centre() * Transform::scaling(1.08 + 0.06 * throb));
        swelling.sprite(barrel, Vec2{});
        swelling.sprite(fire, fuse_tip, 0.4 + 0.1 * throb);
        swelling.sprite(spark, Transform::placing(fuse_tip, posed.activity_s * 20) * Transform::scaling(1.5));
    };
    return {.draw = draw, .casts_shadow = true};
}

Look ledge(ArtPicker& art) {
    const Sprite& whole = art.sprite("machines/ledge");
    const Sprite& cracked = art.sprite("machines/ledge_cracked");
    return {[&](const Painter& painter, const Posed& posed) {
        constexpr double ghost_opacity = 0.18;  // Shows where it will be back.
        const Ledge::Phase phase = posed.thing.memory.as<Ledge::Memory>().phase;
        const bool shakes = phase == Ledge::Phase::cracking;
        const Vec2 shake = shakes ? Vec2{std::sin(posed.seconds * 70), std::sin(posed.seconds * 53)} * 0.03 : Vec2{};
        const double opacity =
            phase == Ledge::Phase::fallen ? ghost_opacity : saturate(ghost_opacity + posed.activity_s * 6);
        draw_row(painter.within(Transform::moving(posed.centre + shake)), shakes ? cracked : whole,
                 posed.placement.blueprint.size.x, opacity);
    }};
}

Look spikes(ArtPicker& art) {
    const Sprite& sprite = art.sprite("things/spikes");
    return {[&](const Painter& painter, const Posed& posed) {
        draw_row(painter.within(posed.about_foot()), sprite, posed.placement.blueprint.size.x);
    }};
}

}  // namespace fox::looks
