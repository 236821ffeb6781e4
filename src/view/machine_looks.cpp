#include "game/kinds/bridge.hpp"
#include "game/kinds/cannon.hpp"
#include "game/kinds/crusher.hpp"
#include "game/kinds/lift.hpp"
#include "game/kinds/seesaw.hpp"
#include "game/kinds/swing.hpp"
#include "view/looks.hpp"
#include "view/palette.hpp"

namespace fox::looks {
namespace {

constexpr Colour hemp{0xf0d9a4};
constexpr Colour iron{0x8f97b4};

// A tiling sprite between two caps, about the painter's origin.
void draw_beam(const Painter& painter, const Sprite& middle, const Sprite& right_end, Vec2 size) {
    painter.pattern({.sprite = &middle, .region = {corners_of(Bounds::around({}, size / 2))}});
    for (const double side : {-1.0, 1.0})
        painter.sprite(right_end, Transform::moving({side * size.x / 2, 0}) * Transform::scaling(side, 1));
}

void draw_rope(const Painter& painter, const Polyline& points, Colour colour = hemp, double width_m = 0.05) {
    painter.line(points, palette::ink.faded(colour.opacity), width_m + 0.05);
    painter.line(points, colour, width_m);
}

}  // namespace

Look door(ArtPicker& art) {
    const Sprite& section = art.sprite("things/door");
    const Sprite& end = art.sprite("things/door_end");
    const auto draw = [&](const Painter& painter, const Posed& posed) {
        const Vec2 half = posed.placement.blueprint.size / 2;
        const Painter gate = painter.within(posed.about_centre());
        gate.pattern({.sprite = &section, .region = {corners_of({-half, half})}});
        for (const double side : {-1.0, 1.0}) gate.sprite(end, up * (side * (half.y - 0.12)));
    };
    return {draw, Look::Depth::behind_ground};
}

Look lift(ArtPicker& art) {
    const Sprite& solid = art.sprite("machines/lift");
    const Sprite& open = art.sprite("machines/lift_open");
    const Sprite& end = art.sprite("machines/lift_end");
    const Sprite& hub = art.sprite("machines/hub");
    const Sprite& pin = art.sprite("machines/pin");
    const auto draw_track = [&](const Painter& painter, const Posed& posed) {
        Polyline track = posed.placement.props_of<Lift>().path;
        track.insert(track.begin(), posed.placement.at);
        for (Vec2& point : track) point.y += Lift::thickness_m / 2;
        draw_rope(painter, track, iron.faded(0.6), 0.04);
        for (const Vec2 point : track) painter.sprite(pin, point);
    };
    const auto draw = [&](const Painter& painter, const Posed& posed) {
        const bool one_way = posed.placement.props_of<Lift>().one_way;
        draw_beam(painter.within(posed.about_centre()), one_way ? open : solid, end, posed.placement.blueprint.size);
        painter.sprite(hub, Transform::placing(posed.centre, -4 * (posed.centre.x + 0.7 * posed.centre.y)));
    };
    return {.draw = draw, .depth = Look::Depth::behind_ground, .draw_behind = draw_track};
}

Look crusher(ArtPicker& art) {
    const Sprite& dozing = art.sprite("machines/crusher");
    const Sprite& angry = art.sprite("machines/crusher_angry");
    const Sprite& hub = art.sprite("machines/hub");
    const auto draw_chain = [&](const Painter& painter, const Posed& posed) {
        const Vec2 hook = posed.placement.at + up * (posed.placement.blueprint.size.y + 0.3);
        draw_rope(painter, {hook, posed.centre}, iron, 0.1);
        painter.sprite(hub, Transform::placing(hook, 4 * posed.centre.y) * Transform::scaling(1.3));
    };
    const auto draw = [&](const Painter& painter, const Posed& posed) {
        const Crusher::Phase phase = posed.thing.memory.as<Crusher::Memory>().phase;
        const bool is_angry = phase == Crusher::Phase::dropping || phase == Crusher::Phase::resting;
        painter.sprite(is_angry ? angry : dozing, posed.centre, posed.placement.blueprint.size.y / 2);
    };
    return {.draw = draw, .casts_shadow = true, .draw_behind = draw_chain};
}

Look cannon(ArtPicker& art) {
    const Sprite& barrel = art.sprite("machines/cannon_barrel");
    const Sprite& base = art.sprite("machines/cannon_base");
    return {[&](const Painter& painter, const Posed& posed) {
        const Cannon::Props& props = posed.placement.props_of<Cannon>();
        const auto& [loaded, fired] = posed.thing.memory.as<Cannon::Memory>();
        // It swells before a shot, as a warning, and recoils after it.
        const bool is_slow = props.rate_per_s > 0 && props.rate_per_s <= 5;
        const double swell = is_slow ? 0.2 * smoothstep(1 - (1 - loaded) / props.rate_per_s / 0.4) : 0;
        const double recoil_m = is_slow && fired > 0 ? 0.2 * (1 - smoothstep(loaded / props.rate_per_s / 0.15)) : 0;
        painter.sprite(barrel, Transform::placing(posed.centre, radians(props.angle_deg)) *
                                   Transform::moving({-recoil_m, 0}) * Transform::scaling(1 - swell / 2, 1 + swell));
        painter.sprite(base, posed.about_foot());
    }};
}

Look seesaw(ArtPicker& art) {
    const Sprite& plank = art.sprite("machines/plank");
    const Sprite& end = art.sprite("machines/plank_end");
    const Sprite& trestle = art.sprite("machines/trestle");
    const Sprite& pin = art.sprite("machines/pin");
    return {[&](const Painter& painter, const Posed& posed) {
        const Seesaw::Props& props = posed.placement.props_of<Seesaw>();
        painter.sprite(trestle, Transform::moving(posed.placement.centre()) *
                                    Transform::scaling(std::sqrt(props.height_m), props.height_m));
        draw_beam(painter.within(posed.about_centre()), plank, end, {props.width_m, Seesaw::thickness_m});
        painter.sprite(pin, posed.centre);
    }};
}

Look swing(ArtPicker& art) {
    const Sprite& plank = art.sprite("machines/plank");
    const Sprite& end = art.sprite("machines/plank_end");
    const Sprite& pin = art.sprite("machines/pin");
    const auto draw_ropes = [&](const Painter& painter, const Posed& posed) {
        for (const JointSpec& rope : posed.placement.blueprint.joints) {
            const Vec2 hook = posed.placement.centre() + rope.anchor_a;
            draw_rope(painter, {hook, posed.about_centre()(rope.anchor_b)});
            painter.sprite(pin, hook);
        }
    };
    const auto draw = [&](const Painter& painter, const Posed& posed) {
        draw_beam(painter.within(posed.about_centre()), plank, end, posed.placement.blueprint.size);
        for (const JointSpec& rope : posed.placement.blueprint.joints)
            painter.sprite(pin, posed.about_centre()(rope.anchor_b), 0.7);
    };
    return {.draw = draw, .draw_behind = draw_ropes};
}

Look weight(ArtPicker& art) {
    const Sprite& block = art.sprite("enemies/weight");
    const Sprite& hub = art.sprite("machines/hub");
    const auto draw_winch = [&](const Painter& painter, const Posed& posed) {
        const Vec2 hook = posed.placement.at + up * (posed.placement.blueprint.size.y + 0.9);
        const Vec2 ring = posed.about_centre()(up * (posed.placement.blueprint.size.y / 2));
        draw_rope(painter, {hook, ring});
        painter.sprite(hub, Transform::placing(hook, 4 * distance(hook, ring)) * Transform::scaling(1.3));
    };
    const auto draw = [&](const Painter& painter, const Posed& posed) { painter.sprite(block, posed.about_centre()); };
    return {.draw = draw, .casts_shadow = true, .draw_behind = draw_winch};
}

Look bridge(ArtPicker& art) {
    const Sprite& slat = art.sprite("machines/slat");
    const Sprite& post = art.sprite("machines/bridge_post");
    const auto draw_rail = [&](const Painter& painter, const Posed& posed) {
        constexpr Vec2 rail{0, 0.88};
        const Bridge::Props& props = posed.placement.props_of<Bridge>();
        const Vec2 left = posed.placement.at - Vec2{0.15, 0};
        const Vec2 right = posed.placement.at + Vec2{props.width_m + 0.15, props.rise_m};
        Polyline handrail{left + rail};
        for (size_t part = 0; part < posed.parts.size(); ++part) {
            const Vec2 at = posed.parts[part].origin;
            handrail.push_back(at + rail + up * 0.1);
            if (part % 2 == 1) draw_rope(painter, {at, handrail.back()}, hemp, 0.02);
        }
        handrail.push_back(right + rail);
        draw_rope(painter, handrail);
        for (const Vec2 foot : {left, right}) painter.sprite(post, foot);
    };
    const auto draw = [&](const Painter& painter, const Posed& posed) {
        for (size_t part = 0; part < posed.parts.size(); ++part) {
            const double length_m = 2 * posed.placement.blueprint.parts[part].spec.shape.half.x;
            painter.sprite(slat, posed.parts[part] * Transform::scaling(length_m / Bridge::slat_m, 1));
        }
    };
    return {.draw = draw, .draw_behind = draw_rail};
}

}  // namespace fox::looks
