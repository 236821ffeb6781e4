#include "view/kinds/obstacles.hpp"

namespace fox::kind_art {
namespace {

// Stretches a sprite that is one metre long between two points. A long bar is drawn in pieces, which is cheaper when it
// is slanted.
void draw_bar(const Painter& painter, const Sprite& bar, Vec2 from, Vec2 to, double thickness) {
    const int pieces = static_cast<int>(std::ceil(distance(from, to) / 2));
    const Vec2 along = unit_or(to - from, up);
    for (int piece = 0; piece < pieces; ++piece) {
        // The pieces overlap a little, so that no seam shows.
        painter.sprite(bar, {(to - from) / pieces + along * 0.05, turned_left(along) * thickness,
                             mix(from, to, (piece + 0.5) / pieces)});
    }
}

void draw_wheel_frame(const Sprite& spar, const Sprite& hub, const Painter& painter, const EntityPose& pose) {
    const Wheel::Config& config = pose.object.config_of<Wheel>();
    const int platforms = std::max(1, static_cast<int>(config.platforms));
    // Every platform is at the end of a spoke.
    const int spokes = platforms * ((8 + platforms - 1) / platforms);
    const double thickness = pose.is_thumbnail() ? 2.6 : std::clamp(config.radius_m / 3.5, 0.8, 2.0);
    const auto point = [&](double spoke, double share) {
        return pose.centre + direction(pose.angle_rad - pi / 2 + 2 * pi * spoke / spokes) * (config.radius_m * share);
    };
    for (int spoke = 0; spoke < spokes; ++spoke) {
        draw_bar(painter, spar, point(spoke, 0.55), point(spoke + 1, 0.55), 0.6 * thickness);
        for (int third = 0; third < 3; ++third)
            draw_bar(painter, spar, point(spoke + third / 3.0, 1), point(spoke + (third + 1) / 3.0, 1), thickness);
    }
    for (int spoke = 0; spoke < spokes; ++spoke) draw_bar(painter, spar, pose.centre, point(spoke, 1), thickness);
    painter.sprite(hub, pose.centre_transform() * Transform::scaling(std::min(thickness, 1.2)));
}

// An orrery has no rim, so a faint dotted line shows where its platforms will go.
void draw_orrery_arms(const Sprite& spar, const Sprite& hub, const Painter& painter, const EntityPose& pose) {
    const double radius_m = pose.object.config_of<Wheel>().radius_m;
    const int dots = static_cast<int>(8 * radius_m);
    for (int index = 0; index < dots; ++index) {
        const Vec2 at = pose.centre + direction(2 * pi * index / dots) * radius_m;
        painter.sprite(hub, Transform::translation(at) * Transform::scaling(0.14), 0.6);
    }
    for (const Transform& part : pose.parts) draw_bar(painter, spar, pose.centre, part.origin, 0.9);
    painter.sprite(hub, pose.centre_transform());
}

// Calls `visit` with the column, the row and the place of each block of a weak wall, measured from the wall's centre.
void for_each_block(Vec2 size, const std::function<void(int, int, const Transform&)>& visit) {
    const int columns = std::max(1, static_cast<int>(std::lround(size.x)));
    const int rows = std::max(1, static_cast<int>(std::lround(size.y)));
    const Vec2 block{size.x / columns, size.y / rows};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column)
            visit(column, row,
                  {{block.x, 0}, {0, block.y}, Vec2{(column + 0.5) * block.x, (row + 0.5) * block.y} - size / 2});
    }
}

// Each block becomes a few bricks, which fly on the way that the fox was rolling.
void draw_flying_bricks(const Sprite& brick, const Painter& painter, const ExitPose& exit) {
    constexpr int bricks_per_block = 5;
    constexpr double gravity_mps2 = 30;
    const double opacity = saturate(4 * (1 - exit.progress));
    for_each_block(exit.object.spec.size, [&](int column, int row, const Transform& block) {
        Random random(hash_of(column, row));
        for (int index = 0; index < bricks_per_block; ++index) {
            const Vec2 from = exit.centre + block(Vec2{random.between(-0.35, 0.35), random.between(-0.4, 0.4)});
            const double force = 1 / (1 + 0.4 * distance(from, exit.event.at));
            const Vec2 velocity = exit.event.direction * (random.between(-2, 15) * force) + up * random.between(1, 8);
            const Vec2 at = from + velocity * exit.seconds - up * (gravity_mps2 * exit.seconds * exit.seconds / 2);
            painter.sprite(brick,
                           Transform::from_pose(at, random.between(-12, 12) * exit.seconds) *
                               Transform::scaling(random.between(0.8, 1.4)),
                           opacity);
        }
    });
}

}  // namespace

KindArt art_for(KindTag<Wheel> /*kind*/, AssetCollector& assets) {
    const Sprite& spar = *assets.lit(&assets.sprite("wheel/spar"));
    const Sprite& hub = assets.sprite("wheel/hub");
    const Sprite& keel = assets.sprite("wheel/keel");
    const Sprite& solid = assets.sprite("machines/lift");
    const Sprite& plank = assets.sprite("machines/plank");
    const Sprite& solid_end = assets.sprite("machines/lift_end");
    const Sprite& plank_end = assets.sprite("machines/plank_end");
    const Sprite& pin = assets.sprite("machines/pin");
    const std::array planets{&assets.sprite("peaks/planet"), &assets.sprite("peaks/red_planet"),
                             &assets.sprite("peaks/ringed_planet")};
    const auto draw = [&, planets](const Painter& painter, const EntityPose& pose) {
        constexpr double lift_thickness_m = 0.4;
        const Wheel::Config& config = pose.object.config_of<Wheel>();
        // Starting from the radius gives neighbouring orreries different planets.
        auto planet = static_cast<size_t>(config.radius_m);
        for (const Transform& part : pose.parts) {
            const Painter platform = painter.within(Transform::translation(part.origin));
            if (config.look == Wheel::Look::orrery) {
                const double radius_m = 0.45 * config.width_m;
                platform.sprite(*planets.at(planet++ % planets.size()),
                                Transform::translation(up * (-0.9 * radius_m)) * Transform::scaling(radius_m));
            } else {
                platform.sprite(keel, Vec2{});
            }
            if (config.one_way) {
                draw_beam(platform, plank, plank_end, {config.width_m, Wheel::thickness_m});
            } else {
                draw_beam(platform.within(Transform::scaling(1, Wheel::thickness_m / lift_thickness_m)), solid,
                          solid_end, {config.width_m, lift_thickness_m});
            }
            platform.sprite(pin, Transform::from_pose({}, pose.angle_rad));
        }
    };
    KindArt art = {draw, KindArt::Depth::behind_ground};
    art.draw_behind = [&](const Painter& painter, const EntityPose& pose) {
        if (pose.object.config_of<Wheel>().look == Wheel::Look::orrery) {
            draw_orrery_arms(spar, hub, painter, pose);
        } else {
            draw_wheel_frame(spar, hub, painter, pose);
        }
    };
    art.link_socket = KindArt::LinkSocket::centre;
    art.effects[Wheel::creaked_event] = {assets.sound("creak"), {}};
    return art;
}

KindArt art_for(KindTag<WreckingBall> /*kind*/, AssetCollector& assets) {
    const Sprite& ball = assets.sprite("wrecking_ball/ball");
    const Sprite& link = assets.sprite("wrecking_ball/link");
    const Sprite& hub = assets.sprite("wheel/hub");
    const auto hook_of = [](const EntityPose& pose) {
        return pose.object.centre() + up * pose.object.config_of<WreckingBall>().length_m;
    };
    const auto draw_chain = [&link, &hub, hook_of](const Painter& painter, const EntityPose& pose) {
        const double radius_m = pose.object.config_of<WreckingBall>().radius_m;
        const double scale = std::clamp(radius_m, 0.8, 1.6);
        const Vec2 hook = hook_of(pose);
        const Vec2 along = unit_or(hook - pose.centre, up);
        // The links are counted from the top, so that each is drawn over the end of the one above it.
        const int links = static_cast<int>((distance(hook, pose.centre) - radius_m) / (0.4 * scale));
        for (int index = 0; index <= links; ++index) {
            const Vec2 at = pose.centre + along * (radius_m + 0.4 * scale * (links - index));
            if (pose.visible.grown(1).contains(at))
                painter.sprite(link, {along * scale, turned_left(along) * scale, at});
        }
        painter.sprite(hub, Transform::from_pose(hook, angle_of(along)) * Transform::scaling(0.75 * scale));
    };
    const auto draw = [&ball, hook_of](const Painter& painter, const EntityPose& pose) {
        const Vec2 along = unit_or(hook_of(pose) - pose.centre, up) * pose.object.config_of<WreckingBall>().radius_m;
        painter.sprite(ball, {turned_right(along), along, pose.centre});
    };
    KindArt art = {.draw = draw, .casts_shadow = true, .draw_behind = draw_chain};
    art.effects[WreckingBall::swung_event] = {.sound = assets.sound("wrecking_ball"), .loudest_speed_mps = 12};
    return art;
}

KindArt art_for(KindTag<WeakWall> /*kind*/, AssetCollector& assets) {
    const std::array blocks{&assets.sprite("weak_wall/block_a"), &assets.sprite("weak_wall/block_b")};
    const Sprite& mark = assets.sprite("weak_wall/mark");
    const Sprite& brick = assets.sprite("weak_wall/brick");
    const auto draw = [blocks, &mark](const Painter& painter, const EntityPose& pose) {
        const Vec2 size = pose.object.spec.size;
        const double shudder_m = 0.07 * pose.pulse(WeakWall::held_event, 0.4);
        const Painter wall = painter.within(pose.centre_transform());
        for_each_block(size, [&](int column, int row, const Transform& place) {
            const Vec2 shake{shudder_m * std::sin(60 * pose.seconds + 1.3 * row), 0};
            wall.sprite(*blocks.at((column + row) % 2), Transform::translation(shake) * place);
        });
        // The mark rolls away from the side that the fox is on.
        const double way =
            pose.state != nullptr && pose.state->hero_nearest(pose.centre).motion.centre.x > pose.centre.x ? -1 : 1;
        const double scale = std::clamp(size.x, 0.75, 1.1) + 3 * shudder_m;
        wall.sprite(
            mark, Transform::translation(up * std::min(0.0, 1 - size.y / 2)) * Transform::scaling(way * scale, scale));
    };
    KindArt art = {draw, KindArt::Depth::behind_ground};
    art.exit = {WeakWall::broke_event, 0.9,
                [&brick](const Painter& painter, const ExitPose& exit) { draw_flying_bricks(brick, painter, exit); }};
    art.effects[WeakWall::held_event] = with_shake(
        {assets.sound("wall_holds"), {dust(assets, 4, 3, 0.9, 360), debris(assets, "effects/chip", 4, 6)}}, 0.08);
    art.effects[WeakWall::broke_event] =
        with_shake({assets.sound("wall_bursts"), {dust(assets, 12, 9, 1.8, 360), ring(assets, 4)}}, 0.22, 0.04);
    return art;
}

}  // namespace fox::kind_art
