#include "view/kinds/characters.hpp"

#include "view/hud/speech.hpp"

namespace fox::kind_art {
namespace {

struct CharacterLook {
    const Rig& rig;
    const Rig::Clip &idle, &talk, &caged, &cheer;
};

CharacterLook character_look(AssetCollector& assets, std::string_view name) {
    const Rig& rig = assets.rig(name);
    return {rig, assets.clip(rig, "idle"), assets.clip(rig, "talk"), assets.clip(rig, "caged"),
            assets.clip(rig, "cheer")};
}

// The editor draws objects that have never been loaded, so the state alone does not say this.
bool is_in_cage(const EntityPose& pose) {
    return pose.object.config_of<Character>().caged && !pose.entity.state.as<Character::State>().is_rescued;
}

const Rig::Clip& character_clip(const CharacterLook& look, const EntityPose& pose) {
    constexpr double first_cheer_s = 1.8;
    const auto& state = pose.entity.state.as<Character::State>();
    if (is_in_cage(pose)) return look.caged;
    if (state.is_rescued && pose.activity_s < first_cheer_s) return look.cheer;
    const std::optional<Bubble> bubble = bubble_of(pose.object, pose.entity);
    if (bubble && bubble->is_being_spoken()) return look.talk;
    return state.is_rescued ? look.cheer : look.idle;
}

}  // namespace

KindArt art_for(KindTag<Character> /*kind*/, AssetCollector& assets) {
    // These are in the order of Character::Look.
    const std::array looks{character_look(assets, "cub"), character_look(assets, "hedgehog"),
                           character_look(assets, "mole")};
    const Sprite& cage = assets.sprite("cage/back");
    const Sprite& door = assets.sprite("cage/door");
    const auto draw = [looks, &cage, &door](const Painter& painter, const EntityPose& pose) {
        constexpr Vec2 hinge{-0.6, 0};
        constexpr double opening_s = 0.4;
        const Character::Config& config = pose.object.config_of<Character>();
        const CharacterLook& look = looks.at(static_cast<size_t>(config.look));
        const Painter ground = painter.within(pose.foot_transform());
        // The character stays where it is, so the open cage fades, or it would still seem to hold it.
        const double opacity = is_in_cage(pose) ? 1 : mix(1.0, 0.25, smoothstep(pose.activity_s - opening_s));
        if (config.caged) ground.sprite(cage, Vec2{}, 1, opacity);
        RigPose(look.rig, character_clip(look, pose), pose.seconds + 0.37 * pose.entity.id)
            .draw(ground, Transform::scaling(pose.entity.facing, 1));
        if (!config.caged) return;
        const double width = is_in_cage(pose) ? 1 : mix(1.0, -0.5, smoothstep(pose.activity_s / opening_s));
        if (std::abs(width) > 0.02)
            ground.sprite(door, Transform::translation(hinge) * Transform::scaling(width, 1), opacity);
    };
    KindArt art = {.draw = draw, .casts_shadow = true};
    art.effects[Character::greeted_event] = {assets.sound("greeting"), {}};
    art.effects[Character::rescued_event] =
        jingle(assets.sound("rescue"), {sparkles(assets, 14, 8), stars(assets, 6, 9), ring(assets, 3)});
    return art;
}

KindArt art_for(KindTag<MeddlingOwl> /*kind*/, AssetCollector& assets) {
    const Rig& owl = assets.rig("owl");
    const Rig::Clip& hover = assets.clip(owl, "idle");
    const Rig::Clip& screech = assets.clip(owl, "roar");
    const CharacterLook cub = character_look(assets, "cub");
    const auto draw_load = [cub, &cage = assets.sprite("cage/back"), &door = assets.sprite("cage/door"),
                            &leaf = assets.sprite("golden_leaf/leaf")](const Painter& claws, const EntityPose& pose) {
        const MeddlingOwl::Load load = pose.object.config_of<MeddlingOwl>().carries;
        if (load == MeddlingOwl::Load::leaf) claws.sprite(leaf, Vec2{0, -0.3});
        if (load != MeddlingOwl::Load::cub) return;
        const Painter floor = claws.within(Transform::translation({0, -1.55}));
        floor.sprite(cage, Vec2{});
        RigPose(cub.rig, cub.caged, pose.seconds).draw(floor, Transform{});
        floor.sprite(door, Vec2{-0.6, 0});
    };
    const auto draw = [&, draw_load](const Painter& painter, const EntityPose& pose) {
        constexpr double scale = 0.85;
        const std::string_view activity = pose.object.kind->activity(pose.entity);
        if (activity == "absent" && !pose.shows_absent) return;
        const bool is_flying = activity == "flying";
        const int facing = pose.entity.facing;
        const double lean_rad = is_flying ? -0.45 * facing * smoothstep(pose.activity_s * 2) : 0;
        const double nearness = is_flying ? 1 / (1 + 0.25 * pose.activity_s * pose.activity_s) : 1;
        const Transform claws = Transform::from_pose(pose.centre, lean_rad) * Transform::scaling(nearness) *
                                Transform::translation({0, -1});
        draw_load(painter.within(claws * Transform::from_pose({}, 0.06 * std::sin(pose.seconds * 3))), pose);
        const double screeched = pose.activity_s / (MeddlingOwl::screech_ticks * tick_s);
        (activity == "roar" ? RigPose(owl, screech, screeched * screech.seconds)
                            : RigPose(owl, hover, is_flying ? pose.activity_s * 2 : pose.seconds))
            .draw(painter, claws * Transform::scaling(facing * scale, scale));
    };
    // He heeds no walls, so he is drawn flying off into the distance, behind the ground.
    KindArt art = {.draw = draw, .depth = KindArt::Depth::behind_ground, .hides_its_links = KindArt::always};
    art.effects[MeddlingOwl::screeched_event] = with_shake({assets.sound("screech"), {ring(assets, 6)}}, 0.12);
    return art;
}

KindArt art_for(KindTag<Hint> /*kind*/, AssetCollector& assets) {
    const Rig& rig = assets.rig(Hint::name);
    const Rig::Clip& appear = assets.clip(rig, "appear");
    const Rig::Clip& idle = assets.clip(rig, "idle");
    const auto draw = [&](const Painter& painter, const EntityPose& pose) {
        if (!pose.entity.state.as<Hint::State>().is_shown) return draw_rig(rig, painter, pose);
        const double standing_s = pose.activity_s - appear.seconds;
        (standing_s < 0 ? RigPose(rig, appear, pose.activity_s) : RigPose(rig, idle, standing_s))
            .draw(painter, pose.foot_transform());
    };
    KindArt art = {draw, KindArt::Depth::behind_ground};
    art.effects[Hint::appeared_event] =
        jingle(assets.sound("hint"), {sparkles(assets, 8, 6), dust(assets, 4, 3, 0.8, 360)});
    return art;
}

}  // namespace fox::kind_art
