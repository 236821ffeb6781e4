#include "view/kinds/bosses.hpp"

#include "core/math/random.hpp"

namespace fox::kind_art {
namespace {

// Where a weakness shines on a boss that faces right, in metres from its centre.
struct WeakSpot {
    BossWeakness weakness;
    Vec2 at;
};

constexpr std::array weak_spots{
    WeakSpot{BossWeakness::bank, {-1.15, -0.4}}, WeakSpot{BossWeakness::below, {0, -0.7}},
    WeakSpot{BossWeakness::swing, {0.1, -0.3}},  WeakSpot{BossWeakness::weight, {0, 1}},
    WeakSpot{BossWeakness::dive, {0.1, 1.1}},    WeakSpot{BossWeakness::roll, {-1, -0.3}},
    WeakSpot{BossWeakness::blast, {-0.1, -0.4}}, WeakSpot{BossWeakness::crusher, {-0.1, 1}},
};

Transform boss_place(const EntityPose& pose) {
    return Transform::from_pose(pose.centre, angle_of(pose.entity.ground.tangent())) *
           Transform::scaling(pose.entity.facing, 1);
}

// A boss on its path warns, attacks and reels without breaking its stride.
void draw_boss(const Rig& rig, const Painter& painter, const EntityPose& pose) {
    constexpr double action_weight = 0.7;
    const auto action = rig.clips.find(pose.object.kind->activity(pose.entity));
    const bool is_running = pose.entity.state.as<BossState>().is_on_its_path && !pose.object.spec.flies;
    if (!is_running || action == rig.clips.end()) return draw_rig(rig, painter, pose);
    const bool has_stopped = length(pose.entity.motion.velocity) < 1;
    RigPose running(rig, rig.clips.at(has_stopped ? "idle" : "run"), pose.seconds);
    if (action->first != "run")
        running.blend_towards(RigPose(rig, action->second, pose.activity_s), has_stopped ? 1 : action_weight);
    running.draw(painter, boss_place(pose) * Transform::translation(up * (-pose.object.spec.size.y / 2)));
}

// The colours are those of the small enemies: blue is for a shot from behind, and yellow for any other hit.
void draw_weak_spot(const Sprite& yellow, const Sprite& blue, const Painter& painter, const EntityPose& pose) {
    const BossConfig& config = pose.object.config_of<BossBase>();
    const auto spot =
        std::ranges::find_if(weak_spots, [&](const WeakSpot& one) { return config.weaknesses.has(one.weakness); });
    if (spot == weak_spots.end() || !can_be_hurt(config, pose.entity.state.as<BossState>())) return;
    const double beat = std::sin(pose.seconds * 7);
    painter.within(boss_place(pose))
        .sprite(spot->weakness == BossWeakness::bank ? blue : yellow, spot->at, 1 + 0.12 * beat, 0.85 + 0.15 * beat);
}

ParticleBurst aimed(ParticleBurst burst, double turn_deg, double offset_m, double lift_m = 0) {
    burst.turn_deg = turn_deg;
    burst.offset_m = offset_m;
    burst.lift_m = lift_m;
    return burst;
}

// The particles start in a circle round the boss, and are drawn in to it.
ParticleBurst gathering(AssetCollector& assets, std::string_view sprite, int count, double fan_deg, double scale) {
    return {.sprite = &assets.sprite(sprite),
            .count = count,
            .speed_mps = -7,
            .fan_deg = fan_deg,
            .seconds = 0.7,
            .start_scale = scale,
            .end_scale = scale / 3,
            .offset_m = 4,
            .points_ahead = true};
}

ParticleBurst falling_grit(AssetCollector& assets) {
    return aimed(debris(assets, "effects/chip", 14, 7), 0, 2, 7);
}

EventEffects warning_effects(AssetCollector& assets) {
    namespace types = boss_attacks;
    return {
        {types::charge.warned_event, {assets.sound("warn_charge"), {aimed(dust(assets, 9, 9, 1.3, 30), 180, 1, -1)}}},
        {types::slam.warned_event, {assets.sound("warn_slam"), {aimed(dust(assets, 10, 6, 1.2, 360), 0, 1, -1.2)}}},
        {types::volley.warned_event, {assets.sound("warn_volley"), {gathering(assets, "effects/dust", 8, 100, 0.9)}}},
        {types::rockfall.warned_event, with_shake({assets.sound("warn_rockfall"), {falling_grit(assets)}}, 0.1)},
        {types::stones.warned_event,
         {assets.sound("warn_stones"), {aimed(debris(assets, "effects/chip", 10, 8), 0, 0.8, -1)}}},
        {types::stream.warned_event, {assets.sound("warn_stream"), {gathering(assets, "effects/ring", 10, 25, 0.4)}}},
        {types::swoop.warned_event, {assets.sound("warn_swoop"), {ring(assets, 5)}}},
        {types::fan.warned_event, {assets.sound("warn_fan"), {gathering(assets, "effects/sparkle", 9, 110, 1.4)}}},
        {types::gale.warned_event, {assets.sound("warn_gale"), {gathering(assets, "effects/streak", 12, 70, 1.5)}}},
        {types::ring.warned_event, {assets.sound("warn_ring"), {gathering(assets, "enemies/star", 14, 360, 1.1)}}},
    };
}

// A block that has fallen breaks into lengths, which tumble and shrink away.
void draw_timber(const Sprite& timber, const Painter& painter, const EntityPose& pose) {
    constexpr double tumbling_s = 0.9;
    constexpr double length_m = 1.5;
    const CollapsingBlock::Phase phase = pose.entity.state.as<CollapsingBlock::State>().phase;
    const double fallen_s = phase == CollapsingBlock::Phase::fallen ? pose.activity_s : 0;
    if (fallen_s >= tumbling_s) return;
    const bool shakes = phase == CollapsingBlock::Phase::shaking;
    const Vec2 shake = shakes ? Vec2{std::sin(pose.seconds * 70), std::sin(pose.seconds * 53)} * 0.06 : Vec2{};
    // The boards of a wall stand on end.
    const Vec2 size = pose.object.spec.size;
    const double angle_rad = size.y > size.x ? pi / 2 : 0;
    const int pieces = fallen_s > 0 ? static_cast<int>(std::ceil(std::max(size.x, size.y) / length_m)) : 1;
    const Vec2 half = Vec2{std::max(size.x, size.y) / pieces, std::min(size.x, size.y)} / 2;
    const Polyline outline = corners_of(Bounds::around({}, half));
    for (int piece = 0; piece < pieces; ++piece) {
        Random random(hash_of(pose.entity.id, piece));
        const Vec2 thrown_mps{random.between(-3, 3), random.between(-1, 4)};
        const Vec2 centre = pose.centre + shake + direction(angle_rad) * (half.x * (2 * piece + 1 - pieces)) +
                            (thrown_mps - up * (14 * fallen_s)) * fallen_s;
        const Painter board =
            painter.within(Transform::from_pose(centre, angle_rad + random.between(-5, 5) * fallen_s) *
                           Transform::scaling(saturate(3 * (1 - fallen_s / tumbling_s))));
        board.pattern({.sprite = &timber, .transform = Transform::translation(half), .region = {outline}});
        board.line(outline, palette::ink, 0.06, LineEnds::joined);
    }
}

}  // namespace

KindArt boss_art(AssetCollector& assets, std::string_view rig_name, std::string_view music) {
    // It is drawn under the weight or the crusher that falls on it.
    KindArt art{.casts_shadow = true,
                .is_under_others = true,
                .hides_its_links = KindArt::always,
                .effects = warning_effects(assets),
                .music = music};
    art.draw = [&rig = assets.rig(rig_name), &yellow = assets.sprite("boss/weak_spot"),
                &blue = assets.sprite("boss/weak_back")](const Painter& painter, const EntityPose& pose) {
        draw_boss(rig, painter, pose);
        draw_weak_spot(yellow, blue, painter, pose);
    };
    art.shots[&boss_attacks::stone] = [&stone = assets.sprite("boss/stone")](const Painter& painter,
                                                                             const ShotPose& pose) {
        // The shot is a point on the ground, and the stone is drawn resting on that point.
        painter.sprite(stone, Transform::from_pose(pose.at + up * 0.22, -2 * pose.at.x), pose.opacity);
    };
    ParticleBurst feathers = debris(assets, "boss/feather", 4, 6);
    feathers.gravity_mps2 = 5;
    feathers.seconds = 1.8;
    art.effects[BossBase::rumbled_event] =
        with_shake({assets.sound("tremor"), {falling_grit(assets), aimed(dust(assets, 6, 5, 1.3), 90, 0, -1)}}, 0.2);
    art.effects[BossBase::opened_event] = {assets.sound("dizzy"), {stars(assets, 5, 6)}};
    art.effects[BossBase::burst_event] =
        with_shake({assets.sound("thud"), {stars(assets, 7, 12), dust(assets, 6, 7, 1.6, 360), ring(assets, 4)}}, 0.12);
    art.effects[BossBase::flapped_event] = {assets.sound("attack"), {feathers}};
    return art;
}

KindArt art_for(KindTag<BossTrigger> /*kind*/, AssetCollector& assets) {
    const auto draw = [&badge = assets.sprite("boss/trigger")](const Painter& painter, const EntityPose& pose) {
        if (pose.shows_absent || pose.is_thumbnail()) painter.sprite(badge, pose.centre);
    };
    return {.draw = draw, .hides_its_links = KindArt::always};
}

KindArt art_for(KindTag<CollapsingBlock> /*kind*/, AssetCollector& assets, const Level& level) {
    const auto draw = [looks = LookRigs<CollapsingBlock>(assets, level, "block_"),
                       &timber = assets.sprite("boss/timber")](const Painter& painter, const EntityPose& pose) {
        const std::string_view activity = pose.object.kind->activity(pose.entity);
        const Rig* rig = looks.of(pose.object);
        if (rig == nullptr) return draw_timber(timber, painter, pose);
        draw_slab_rig(*rig, painter, pose, activity, activity == "idle" ? pose.seconds : pose.activity_s);
    };
    KindArt art{.draw = draw, .depth = KindArt::Depth::behind_ground, .vanishes_when_activated = true};
    art.effects[CollapsingBlock::cracked_event] = {assets.sound("creak"), {dust(assets, 5, 4, 1)}};
    art.effects[CollapsingBlock::broke_event] = with_shake(
        {assets.sound("splinter"), {dust(assets, 3, 4, 1.4, 360), debris(assets, "effects/splinter", 8, 10)}}, 0.15);
    return art;
}

}  // namespace fox::kind_art
