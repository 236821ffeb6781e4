#include "view/kinds/transport.hpp"

#include "game/entities/entity_streamer.hpp"

namespace fox::kind_art {
namespace {

// These are in the order of Spawner::makeable.
constexpr std::array spawner_pictures{"spawner/crate",    "spawner/frail_crate", "spawner/keg",    "spawner/boulder",
                                      "spawner/beetle",   "spawner/bristler",    "spawner/hopper", "spawner/charger",
                                      "spawner/shielder", "spawner/swooper"};
static_assert(spawner_pictures.size() == Spawner::makeable.size());

constexpr std::array portal_frames{"portal/frame_cyan", "portal/frame_yellow", "portal/frame_green",
                                   "portal/frame_pink", "portal/frame_blue",   "portal/frame_white"};
constexpr std::array portal_swirls{"portal/swirl_cyan", "portal/swirl_yellow", "portal/swirl_green",
                                   "portal/swirl_pink", "portal/swirl_blue",   "portal/swirl_white"};

std::vector<const Sprite*> sprites_named(AssetCollector& assets, std::span<const char* const> names) {
    std::vector<const Sprite*> sprites;
    for (const char* name : names) sprites.push_back(&assets.sprite(name));
    return sprites;
}

struct ConveyorSprites {
    const Sprite &frame, &belt, &end, &roller, &arrow, &lit_arrow;
};

void draw_conveyor(const ConveyorSprites& sprites, const Painter& painter, const EntityPose& pose) {
    constexpr double belt_y = 0.145;
    constexpr double roller_radius_m = 0.2;
    // Faster rollers would seem to turn backwards.
    constexpr double fastest_roller_mps = 6;
    const Conveyor::Config& config = pose.object.config_of<Conveyor>();
    // A thumbnail of the whole belt would be a thin line, so it shows a short one, enlarged.
    const double scale = pose.is_thumbnail() ? 2.8 : 1;
    const Painter slab = painter.within(Transform::translation(pose.centre) * Transform::scaling(scale));
    const double half_m = config.width_m / 2 / scale - roller_radius_m;
    const double way = config.speed_mps < 0 ? -1 : 1;
    const double moved_m = std::fmod(std::abs(config.speed_mps) * pose.busy_s, 1);
    slab.pattern({.sprite = &sprites.frame, .region = {corners_of(Bounds::around({}, {half_m, 0.12}))}});
    for (const double side : {-1.0, 1.0}) {
        slab.pattern({.sprite = &sprites.belt,
                      .transform = Transform::scaling(side * way, 1) * Transform::translation({moved_m, side * belt_y}),
                      .region = {corners_of(Bounds::around(up * (side * belt_y), {half_m, 0.06}))}});
        slab.sprite(sprites.end, Transform::translation({side * half_m, 0}) * Transform::scaling(side, 1));
    }
    const bool is_moving = pose.entity.state.as<Conveyor::State>().running && config.speed_mps != 0;
    const double turn_rad = -way * std::min(std::abs(config.speed_mps), fastest_roller_mps) * pose.busy_s / belt_y;
    const int gaps = std::max(1, static_cast<int>(std::lround(2 * half_m)));
    for (int roller = 0; roller <= gaps; ++roller) {
        const Vec2 at{mix(-half_m, half_m, 1.0 * roller / gaps), 0};
        if (!pose.visible.grown(2).contains(pose.centre + at)) continue;
        slab.sprite(sprites.roller, Transform::from_pose(at, turn_rad));
        if (roller == gaps) break;
        slab.sprite(is_moving ? sprites.lit_arrow : sprites.arrow,
                    Transform::translation(at + Vec2{half_m / gaps, 0}) * Transform::scaling(way, 1));
    }
}

// Dots the first part of the flight that the fox would make.
void draw_barrel_aim(const Sprite& dot, const Painter& painter, const EntityPose& pose, double aim_rad) {
    constexpr int dots = 6;
    const double speed_mps = pose.object.config_of<Barrel>().speed_mps;
    for (int index = 0; index < dots; ++index) {
        const double along_m = 1.7 + 0.55 * index;
        const double seconds = along_m / speed_mps;
        const double drop_m = pose.level.tuning.world.gravity_mps2 * seconds * seconds / 2;
        painter.sprite(dot, pose.centre + direction(aim_rad) * along_m - up * drop_m, 1.1, 1 - 0.12 * index);
    }
}

// Returns the middle of the top of a balloon's load, if it has one.
std::optional<Vec2> top_of_load(const EntityPose& pose) {
    const EntityId id = pose.object.partner;
    if (id == no_entity || pose.state == nullptr) return std::nullopt;
    const auto load = current_entity(pose.level, *pose.state, id);
    if (!load) return std::nullopt;
    // The load is measured from the balloon, whose position is interpolated, so that the two move as one.
    return pose.centre + (load->motion.centre - pose.entity.motion.centre) +
           up * (pose.level.objects[id].spec.size.y / 2);
}

}  // namespace

KindArt art_for(KindTag<Spawner> /*kind*/, AssetCollector& assets) {
    const auto draw = [&booth = assets.sprite("spawner/booth"), pictures = sprites_named(assets, spawner_pictures)](
                          const Painter& painter, const EntityPose& pose) {
        constexpr Vec2 badge{0, 1.58};
        constexpr double picture_diagonal_m = 0.66;
        constexpr int gauge_steps = 24;
        const Spawner::Config& config = pose.object.config_of<Spawner>();
        const double squash = 0.1 * pose.pulse(Spawner::made_event, 0.25);
        // The badge stands above the spawner's box, which is all that a thumbnail has room for.
        const Transform fit =
            pose.is_thumbnail() ? Transform::translation(up * -0.2) * Transform::scaling(0.9) : Transform{};
        const Painter machine =
            painter.within(pose.foot_transform() * fit * Transform::scaling(1 + squash, 1 - squash));
        machine.sprite(booth, Vec2{});
        // A gauge round the badge fills until the next one is ready.
        const double ready = 1 - pose.entity.state.as<Spawner::State>().wait_ticks * tick_s / config.period_s;
        Polyline gauge;
        for (int step = 0; step <= gauge_steps; ++step)
            gauge.push_back(badge + direction(pi / 2 - 2 * pi * ready * step / gauge_steps) * 0.345);
        if (ready > 0.01) machine.line(gauge, Colour{0x9bf564}, 0.05);
        const Sprite& picture = *pictures.at(config.makes);
        const double scale = picture_diagonal_m / length(picture.bounds().size());
        machine.sprite(picture, badge - picture.bounds().centre() * scale, scale);
    };
    KindArt art = {draw, KindArt::Depth::behind_ground};
    art.effects[Spawner::made_event] = {assets.sound("spawn"), {dust(assets, 8, 4, 1.5, 360), sparkles(assets, 4, 5)}};
    return art;
}

KindArt art_for(KindTag<Portal> /*kind*/, AssetCollector& assets) {
    KindArt art = {[frames = sprites_named(assets, portal_frames), swirls = sprites_named(assets, portal_swirls)](
                       const Painter& painter, const EntityPose& pose) {
        const size_t colour = pose.partner_group % frames.size();
        // One that is only a way out is nearly clear, and turns slowly the other way.
        const bool is_a_way_in = pose.object.partner != no_entity || !pose.object.is_a_partner;
        const Painter portal = painter.within(pose.centre_transform() *
                                              Transform::scaling(1 + 0.14 * pose.pulse(Portal::passed_event, 0.25)));
        portal.sprite(*swirls[colour],
                      Transform::scaling(0.92, 1.84) * Transform::from_pose({}, pose.seconds * (is_a_way_in ? 3 : -1)),
                      is_a_way_in ? 0.95 : 0.35);
        portal.sprite(*frames[colour], Vec2{});
    }};
    // What comes out is drawn over the portal, whichever of the two is first in the level.
    art.is_under_others = true;
    art.effects[Portal::passed_event] = {assets.sound("portal"), {ring(assets, 2.4), sparkles(assets, 4, 6)}};
    art.effects[events::teleported] = {assets.sound("teleport"), {sparkles(assets, 8, 8)}};
    return art;
}

KindArt art_for(KindTag<Conveyor> /*kind*/, AssetCollector& assets) {
    const ConveyorSprites sprites{assets.sprite("conveyor/frame"), assets.sprite("conveyor/belt"),
                                  assets.sprite("conveyor/end"),   assets.sprite("conveyor/roller"),
                                  assets.sprite("conveyor/arrow"), assets.sprite("conveyor/arrow_lit")};
    KindArt art = {
        [sprites](const Painter& painter, const EntityPose& pose) { draw_conveyor(sprites, painter, pose); }};
    art.link_socket = KindArt::LinkSocket::centre;
    art.effects[Conveyor::started_event] = {assets.sound("conveyor"), {dust(assets, 3, 3, 0.7, 360)}};
    return art;
}

KindArt art_for(KindTag<Barrel> /*kind*/, AssetCollector& assets) {
    const Sprite& plain = assets.sprite("barrel/plain");
    const Sprite& automatic = assets.sprite("barrel/automatic");
    const std::array heads{&assets.sprite("barrel/fox"), &assets.sprite("barrel/vixen")};
    const Sprite& dot = assets.sprite("effects/aim_dot");
    KindArt art = {[&, heads](const Painter& painter, const EntityPose& pose) {
        const Barrel::Config& config = pose.object.config_of<Barrel>();
        const auto& state = pose.entity.state.as<Barrel::State>();
        const bool is_loaded = state.loaded_ticks > 0;
        // Its aim snaps back when it fires, so it is shown turning back.
        const double rest_rad = pose.angle_rad + radians(config.angle_deg);
        const double shot_rad =
            pose.last_event.type == Barrel::fired_event ? angle_of(pose.last_event.direction) : rest_rad;
        const double aim_rad = is_loaded ? state.aim_rad
                                         : rest_rad + std::remainder(shot_rad - rest_rad, 2 * pi) *
                                                          (1 - smoothstep(2 * pose.event_s - 0.4));
        const double swell = 0.18 * pose.pulse(Barrel::caught_event, 0.22);
        const double recoil = pose.pulse(Barrel::fired_event, 0.22);
        // One that points left is mirrored, so that its light still comes from above.
        const double side = direction(aim_rad).x < -0.01 ? -1 : 1;
        if (is_loaded && !config.automatic) draw_barrel_aim(dot, painter, pose, aim_rad);
        // It is drawn a little larger than its shape, because a barrel is usually seen from far off.
        const Painter barrel = painter.within(Transform::translation(pose.centre) * Transform::scaling(1.3));
        barrel.sprite(config.automatic ? automatic : plain,
                      Transform::from_pose({}, aim_rad) * Transform::translation({-0.3 * recoil, 0}) *
                          Transform::scaling(1 - swell / 2 - 0.15 * recoil, side * (1 + swell + 0.1 * recoil)));
        if (!is_loaded || pose.is_thumbnail()) return;
        const double peek = mix(0.4, 1.0, smoothstep(pose.activity_s / 0.2));
        Vec2 head_at = direction(aim_rad) * 0.72;
        for (int player = 0; player < pose.state->player_count(); ++player) {
            if (!Barrel::holds(pose.state->hero_of(player), pose.entity.id)) continue;
            barrel.sprite(*heads[player], Transform::translation(head_at) * Transform::scaling(side * peek, peek));
            head_at += turned_right(direction(aim_rad)) * (0.35 * side);
        }
    }};
    ParticleBurst smoke = dust(assets, 9, 11, 1.5, 70);
    smoke.offset_m = 0.7;
    art.effects[Barrel::caught_event] = {assets.sound("barrel_catch"), {ring(assets, 2.2)}};
    art.effects[Barrel::fired_event] = with_shake({assets.sound("barrel_fire"), {smoke, ring(assets, 3)}}, 0.12);
    return art;
}

KindArt art_for(KindTag<Balloon> /*kind*/, AssetCollector& assets) {
    constexpr double filling_s = 0.35;
    const Sprite& full = assets.sprite("balloon/full");
    const Sprite& empty = assets.sprite("balloon/empty");
    // Returns the place of the balloon's knot. As it fills, it rises from its load.
    const auto knot_of = [](const EntityPose& pose) {
        const Vec2 knot = pose.centre - up * Balloon::radius_m;
        return mix(top_of_load(pose).value_or(knot), knot, smoothstep(pose.activity_s / filling_s));
    };
    const auto draw_string = [knot_of](const Painter& painter, const EntityPose& pose) {
        if (!pose.entity.state.as<Balloon::State>().is_full) return;
        const Vec2 knot = knot_of(pose);
        draw_rope(painter, {knot, top_of_load(pose).value_or(knot - up * 0.3) - up * 0.2}, rope_colour, 0.03);
    };
    const auto draw = [&full, &empty, knot_of](const Painter& painter, const EntityPose& pose) {
        if (!pose.entity.state.as<Balloon::State>().is_full) {
            if (const auto top = top_of_load(pose)) painter.sprite(empty, *top);
            return;
        }
        const double sway_rad = 0.05 * std::sin(1.7 * pose.seconds + pose.entity.id);
        painter.sprite(full, Transform::from_pose(knot_of(pose), sway_rad) *
                                 Transform::scaling(mix(0.25, 1.0, smoothstep(pose.activity_s / filling_s))) *
                                 Transform::translation(up * Balloon::radius_m));
    };
    KindArt art = {.draw = draw, .draw_behind = draw_string};
    art.link_socket = KindArt::LinkSocket::centre;
    art.effects[Balloon::burst_event] = {assets.sound("balloon_burst"),
                                         {ring(assets, 3), debris(assets, "balloon/shred", 10, 13)}};
    art.effects[Balloon::filled_event] = {assets.sound("balloon_fill"), {}};
    return art;
}

}  // namespace fox::kind_art
