#include "view/entities/kind_art.hpp"

#include "game/kinds/registry.hpp"
#include "view/all_kind_art_headers.hpp"  // The build generates this from every header in view/kinds.

namespace fox {
namespace {

template <class K>
KindArt art_of_kind(const Level& level, AssetCollector& assets) {
    if constexpr (requires { art_for(kind_art::KindTag<K>{}, assets, level); }) {
        return art_for(kind_art::KindTag<K>{}, assets, level);
    } else {
        return art_for(kind_art::KindTag<K>{}, assets);
    }
}

template <class... Kinds>
KindArt find_kind_art(KindList<Kinds...> /*list*/, std::string_view name, const Level& level, AssetCollector& assets) {
    static const std::map<std::string_view, KindArt (*)(const Level&, AssetCollector&)> factories{
        {Kinds::name, art_of_kind<Kinds>}...};
    return factories.at(name)(level, assets);
}

}  // namespace

KindArt art_of(const EntityKind& kind, const Level& level, AssetCollector& assets) {
    return find_kind_art(AllKinds{}, kind.name(), level, assets);
}

ShotArtByType common_shot_art(AssetCollector& assets) {
    const auto pointing_ahead = [&](std::string_view name) -> ShotArt {
        return [&sprite = assets.sprite(name)](const Painter& painter, const ShotPose& pose) {
            painter.sprite(sprite, Transform::from_pose(pose.at, angle_of(pose.shot.velocity)), pose.opacity);
        };
    };
    // A tail makes an enemy's shot, and its direction, plain in a wide view.
    const auto with_tail = [](ShotArt head) -> ShotArt {
        return [head = std::move(head)](const Painter& painter, const ShotPose& pose) {
            const Vec2 way = unit_or(pose.shot.velocity, up);
            const double length_m = std::min(1.8, 0.14 * length(pose.shot.velocity));
            for (const auto& [colour, scale] : {std::pair{Colour{0xff3c48, 0.7}, 1.0}, {Colour{0xfff4b8, 0.9}, 0.55}}) {
                const Vec2 across = turned_left(way) * (0.2 * scale);
                painter.fill({pose.at + across, pose.at - across, pose.at - way * (length_m * scale)},
                             colour.faded(pose.opacity));
            }
            head(painter, pose);
        };
    };
    const auto spinning = [&acorn = assets.sprite("things/acorn")](const Painter& painter, const ShotPose& pose) {
        constexpr double spin_radps = 14;
        const Shot& shot = pose.shot;
        const double turned = (shot.ticks_left - pose.interpolation) * tick_s * spin_radps *
                              saturate(std::abs(shot.velocity.x)) * sign(shot.velocity.x);
        // The shot is a point on the ground, and the acorn is drawn resting on that point.
        painter.sprite(acorn, Transform::from_pose(pose.at + up * 0.12, turned), pose.opacity);
    };
    return {{&shot_types::pellet, pointing_ahead("things/pellet")},
            {&shot_types::acorn, spinning},
            {&shot_types::seed, with_tail(pointing_ahead("enemies/seed"))},
            {&shot_types::dart, with_tail(pointing_ahead("enemies/dart"))}};
}

}  // namespace fox
