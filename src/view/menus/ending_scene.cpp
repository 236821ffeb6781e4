#include "view/menus/ending_scene.hpp"

#include <array>

#include "view/drawing/rig_pose.hpp"
#include "view/drawing/tile_cached_picture.hpp"
#include "view/effects/event_effects.hpp"
#include "view/entities/outfit_art.hpp"

namespace fox {
namespace {

constexpr double arriving_s = 1.9;
constexpr double giving_from_s = 2.2;
constexpr double giving_s = 2.4;
constexpr double leaf_flight_s = 0.8;
constexpr double grown_s = giving_from_s + giving_s + leaf_flight_s;
constexpr double owl_flight_s = 2.8;
constexpr double glow_s = 0.8;  // The picture fades to gold for this long before the festival, and back after it.
constexpr double festival_s = grown_s + 0.6 + glow_s;
constexpr int most_flying_leaves = 45;

// The tree stands where the festival's picture has it.
constexpr Vec2 tree_foot{-4.6, -3.5};
constexpr double tree_scale = 0.92;
constexpr Vec2 fox_home{-2.2, -5.9};
constexpr auto cub_homes =
    std::to_array<Vec2>({{-0.2, -6.0}, {-4.4, -6.05}, {1.2, -6.15}, {-5.8, -6.15}, {2.6, -6.0}, {-7.2, -6.1}});

// Successive leaves are spread over the crown by the golden angle.
Vec2 place_in_crown(int leaf) {
    const Vec2 way = direction(2.4 * leaf) * std::sqrt((leaf % 9 + 0.5) / 9);
    return tree_foot + Vec2{5.6 * way.x, 7.1 + 1.7 * way.y} * tree_scale;
}

ParticleBurst firework(const Sprite& spark) {
    return {.sprite = &spark,
            .count = 30,
            .speed_mps = 10,
            .seconds = 1.4,
            .start_scale = 1.1,
            .end_scale = 0.4,
            .gravity_mps2 = 3,
            .points_ahead = true};
}

}  // namespace

EndingScene::EndingScene(const Homecoming& homecoming, AssetCollector& assets)
    : homecoming_(homecoming),
      dusk_(assets.sprite("story/ending")),
      leaf_(assets.sprite("story/leaf")),
      festival_(homecoming.is_complete() ? &assets.sprite("story/festival") : nullptr),
      friendly_owl_(homecoming.is_complete() ? &assets.sprite("story/friendly_owl") : nullptr),
      tree_(assets.rig("golden_tree")),
      fox_(fox_in_scarf(homecoming.scarf, assets)),
      cub_(assets.rig("cub")),
      owl_(assets.rig("owl")),
      grow_(assets.clip(tree_, "grow")),
      run_(assets.clip(fox_, "run")),
      cheer_(assets.clip(fox_, "cheer")),
      cub_cheer_(assets.clip(cub_, "cheer")),
      leaf_sound_(assets.sound("gem_home")),
      bloom_sound_(assets.sound("secret")),
      festival_sound_(assets.sound("win")),
      firework_sound_(assets.sound("balloon_burst")),
      sparkles_(sparkles(assets, 5, 4)),
      falling_leaf_{.sprite = &leaf_,
                    .speed_mps = 3,
                    .seconds = 5,
                    .start_scale = 0.45,
                    .end_scale = 0.45,
                    .gravity_mps2 = 6,
                    .spin_radps = 3},
      fireworks_{firework(assets.sprite("story/spark_gold")), firework(assets.sprite("story/spark_pink")),
                 firework(assets.sprite("story/spark_blue"))} {}

double EndingScene::length_s() const {
    return homecoming_.is_complete() ? festival_s + owl_flight_s + 1 : grown_s + owl_flight_s - 0.4;
}

int EndingScene::flying_leaves() const {
    return std::min(homecoming_.leaves, most_flying_leaves);
}

double EndingScene::leaf_leaves_s(int leaf) const {
    return giving_from_s + giving_s * leaf / flying_leaves();
}

double EndingScene::grown_share() const {
    return timeline_.progress(giving_from_s + leaf_flight_s, giving_s) * homecoming_.leaves /
           std::max(1, homecoming_.total_leaves);
}

bool EndingScene::is_at_the_festival() const {
    return homecoming_.is_complete() && timeline_.now_s() >= festival_s;
}

// Fireworks keep to the open sky, and move out of the way of the credits.
void EndingScene::set_off_a_firework() {
    const Vec2 at = timeline_.now_s() < length_s() ? Vec2{random_.between(3, 11), random_.between(0.5, 5.5)}
                    : random_.chance(0.6)          ? Vec2{random_.between(1, 3.2), random_.between(4.2, 6)}
                                                   : Vec2{random_.between(-11.5, -9.5), random_.between(5, 6)};
    timeline_.emit(fireworks_[random_.below(fireworks_.size())], at);
    if (timeline_.now_s() < length_s() + 4) timeline_.play(firework_sound_, random_.between(-9, -4), 0.4);
}

void EndingScene::advance(double seconds) {
    timeline_.advance(seconds);
    for (int leaf = 0; leaf < flying_leaves(); ++leaf) {
        if (!timeline_.reaches(leaf_leaves_s(leaf) + leaf_flight_s)) continue;
        timeline_.emit(sparkles_, place_in_crown(leaf));
        timeline_.play(leaf_sound_, 12 * grown_share(), 0.7);
    }
    if (!homecoming_.is_complete()) return;
    if (timeline_.reaches(grown_s)) timeline_.play(bloom_sound_);
    if (timeline_.reaches(festival_s)) timeline_.play(festival_sound_);
    if (!is_at_the_festival()) return;
    if (timeline_.reaches_a_multiple_of(0.45)) set_off_a_firework();
    if (timeline_.reaches_a_multiple_of(0.35))
        timeline_.emit(falling_leaf_, place_in_crown(static_cast<int>(random_.below(most_flying_leaves))) - up);
}

// He faces the tree while he gives back its leaves, and then turns to look after the owl.
void EndingScene::draw_family(const Painter& painter) const {
    const double now_s = timeline_.now_s();
    const auto arrived = [&](double late_s) { return 1 - std::pow(1 - timeline_.progress(late_s, arriving_s), 1.5); };
    const bool watches_owl = !homecoming_.is_complete() && now_s > grown_s + 0.3;
    for (int cub = std::min<int>(homecoming_.cubs, cub_homes.size()) - 1; cub >= 0; --cub) {
        const Vec2 at = mix(Vec2{18, cub_homes[cub].y}, cub_homes[cub], arrived(0.25 + 0.15 * cub));
        RigPose(cub_, cub_cheer_, now_s + 0.23 * cub)
            .draw(painter, Transform::translation(at) * Transform::scaling(at.x > fox_home.x ? -1.3 : 1.3, 1.3));
    }
    const bool cheers = homecoming_.leaves > 0 && now_s > giving_from_s && !watches_owl;
    RigPose(fox_,
            now_s < arriving_s ? run_
            : cheers           ? cheer_
                               : fox_.clips.at("idle"),
            now_s)
        .draw(painter, Transform::translation(mix(Vec2{16, fox_home.y}, fox_home, arrived(0))) *
                           Transform::scaling(watches_owl || is_at_the_festival() ? 1.9 : -1.9, 1.9));
}

void EndingScene::draw_flying_leaves(const Painter& painter) const {
    for (int leaf = 0; leaf < flying_leaves(); ++leaf) {
        const double flown = timeline_.progress(leaf_leaves_s(leaf), leaf_flight_s);
        if (flown == 0 || flown == 1) continue;
        const Vec2 swerve{(leaf % 2 == 0 ? 2.2 : -1.6) * std::sin(pi * flown), 0};
        const Vec2 at = mix(fox_home + up * 2, place_in_crown(leaf), smoothstep(flown)) + swerve;
        painter.sprite(
            leaf_, Transform::from_pose(at, leaf + 7 * flown) * Transform::scaling(0.35 + 0.5 * std::sin(pi * flown)));
    }
}

void EndingScene::draw_escaping_owl(const Painter& painter) const {
    const double flown = timeline_.progress(grown_s - 0.4, owl_flight_s);
    if (flown == 0 || flown == 1) return;
    const Vec2 at = mix(Vec2{1, 7.5}, Vec2{8.2, -0.2}, flown) - up * (4.5 * std::sin(pi * std::sqrt(flown)));
    const Transform place = Transform::from_pose(at, -0.2) * Transform::scaling(mix(1.0, 0.1, std::sqrt(flown)) + 0.05);
    const double opacity = saturate(8 * (1 - flown));
    RigPose(owl_, owl_.clips.at("idle"), 3 * timeline_.now_s()).draw(painter, place, opacity);
    painter.sprite(leaf_, place * Transform::translation(up * -0.4) * Transform::scaling(1.5), opacity);
}

void EndingScene::draw_returning_owl(const Painter& painter) const {
    const double flown = smoothstep(timeline_.progress(festival_s, owl_flight_s));
    const Vec2 at = mix(Vec2{9, 3}, Vec2{-1.3, -2.5}, flown) + up * (0.15 * std::sin(3 * timeline_.now_s()));
    painter.sprite(*friendly_owl_,
                   Transform::from_pose(at, 0.3 * (1 - flown)) * Transform::scaling(mix(0.1, 1.0, flown)));
}

void EndingScene::draw(DrawList& list, const Viewport& view, bool may_flash) const {
    const Painter painter(list, view.to_screen());
    add_picture(list, view, is_at_the_festival() ? *festival_ : dusk_, {});
    if (is_at_the_festival()) {
        draw_returning_owl(painter);
    } else {
        RigPose tree(tree_, tree_.clips.at("idle"), timeline_.now_s());
        tree.play(grow_, grown_share() * grow_.seconds);
        tree.draw(painter, Transform::translation(tree_foot) * Transform::scaling(tree_scale));
    }
    if (!homecoming_.is_complete()) draw_escaping_owl(painter);
    draw_family(painter);
    draw_flying_leaves(painter);
    timeline_.draw_particles(painter, may_flash);
    const double glow =
        homecoming_.is_complete() ? smoothstep(1 - std::abs(timeline_.now_s() - festival_s) / glow_s) : 0;
    if (glow > 0)
        painter.fill(corners_of(view.visible().grown(1)),
                     (may_flash ? Colour{0xffe8a0} : palette::near_black).faded(glow));
}

}  // namespace fox
