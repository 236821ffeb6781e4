#include "view/menus/celebration.hpp"

#include "view/drawing/rig_pose.hpp"
#include "view/effects/event_effects.hpp"
#include "view/entities/outfit_art.hpp"

namespace fox {
namespace {

constexpr double counting_from_s = 0.15;
constexpr double counting_s = 0.7;
constexpr double stamp_fall_s = 0.16;
constexpr double stamp_gap_s = 0.3;
constexpr double medal_scale = 2.6;
constexpr Vec2 medal_at{1.5, 1.25};

ParticleBurst medal_confetti(const Sprite& sprite) {
    return {.sprite = &sprite,
            .count = 12,
            .speed_mps = 15,
            .fan_deg = 200,
            .seconds = 1.4,
            .start_scale = 1.3,
            .end_scale = 1.3,
            .gravity_mps2 = 11,
            .spin_radps = 14};
}

}  // namespace

Celebration::Celebration(const Prizes& prizes, std::string_view scarf, AssetCollector& assets)
    : icons_(assets),
      fox_(fox_in_scarf(scarf, assets)),
      cheer_(assets.clip(fox_, "cheer")),
      rays_(assets.sprite("menu/rays")),
      count_sound_(assets.sound("gem_home")),
      sparkles_(sparkles(assets, 10, 7)),
      ring_(ring(assets, 2.2)),
      confetti_{medal_confetti(assets.sprite("effects/confetti_pink")),
                medal_confetti(assets.sprite("effects/confetti_gold")),
                medal_confetti(assets.sprite("effects/confetti_blue"))},
      fox_at_(prizes.medal ? Vec2{-1.6, -0.15} : Vec2{0, -0.15}),
      over_s_(counting_from_s + counting_s) {
    add_leaves(prizes, assets);
    if (prizes.medal) add_medal(*prizes.medal, assets);
    add_badges(prizes, assets);
}

void Celebration::add(Stamp stamp) {
    if (!stamp.sound.empty()) {
        stamp.lands_s = over_s_ + stamp_fall_s;
        over_s_ += stamp_gap_s;
    }
    stamps_.push_back(std::move(stamp));
}

void Celebration::add_leaves(const Prizes& prizes, AssetCollector& assets) {
    constexpr std::array<double, Prizes::most_leaves> semitones{0, 4, 7, 12, 16};
    const size_t count = std::min(prizes.leaves.size(), Prizes::most_leaves);
    size_t landed = 0;
    for (size_t index = 0; index < count; ++index) {
        const Vec2 at{1.15 * (static_cast<double>(index) - static_cast<double>(count - 1) / 2), -0.8};
        const Prizes::Leaf leaf = prizes.leaves[index];
        add({leaf == Prizes::Leaf::found_before ? Icon::leaf : Icon::no_leaf, at, 1.35});
        if (leaf == Prizes::Leaf::found_now) add({Icon::leaf, at, 1.35, "", assets.sound("gem"), semitones[landed++]});
    }
}

// With no medal, a faint bronze one shows that there is something to earn.
void Celebration::add_medal(Medal medal, AssetCollector& assets) {
    if (medal == Medal::none) return add({.icon = Icon::bronze, .at = medal_at, .scale = medal_scale, .opacity = 0.18});
    over_s_ += stamp_gap_s / 2;
    add({icon_of(medal), medal_at, medal_scale, "", assets.sound("checkpoint")});
    over_s_ += stamp_gap_s / 2;
}

void Celebration::add_badges(const Prizes& prizes, AssetCollector& assets) {
    constexpr double badge_m = 2.45;
    std::vector<Stamp> badges;
    const auto badge = [&](Icon icon, const char* caption, std::string_view sound) {
        badges.push_back({icon, {}, 1.1, caption, sound});
    };
    if (prizes.is_a_record) badge(Icon::record, "Record\ntime", assets.sound("heal"));
    if (prizes.rescued_a_cub) badge(Icon::cub, "Cub\nrescued", assets.sound("rescue"));
    if (prizes.took_secret_exit) badge(Icon::secret_exit, "Secret\nexit", assets.sound("secret"));
    if (prizes.has_hidden_exit) badge(Icon::hidden_exit, "Secret exit\nnot found", assets.sound("hint"));
    double x = -0.75 - badge_m * (static_cast<double>(badges.size()) - 1) / 2;
    for (Stamp& one : badges) {
        one.at = {std::exchange(x, x + badge_m), prizes.leaves.empty() ? -1.2 : -1.85};
        add(std::move(one));
    }
}

double Celebration::counted_share() const {
    return timeline_.progress(counting_from_s, counting_s);
}

void Celebration::advance(double seconds) {
    timeline_.advance(seconds);
    if (const double share = counted_share(); share > 0 && share < 1 && timeline_.reaches_a_multiple_of(0.07))
        timeline_.play(count_sound_, 9 * share, 0.6);
    for (const Stamp& stamp : stamps_) {
        if (stamp.sound.empty() || !timeline_.reaches(stamp.lands_s)) continue;
        timeline_.play(stamp.sound, stamp.semitones);
        if (stamp.icon == Icon::hidden_exit) continue;
        timeline_.emit(sparkles_, stamp.at);
        timeline_.emit(ring_, stamp.at);
        if (stamp.at != medal_at) continue;
        for (const ParticleBurst& confetti : confetti_) timeline_.emit(confetti, stamp.at);
    }
}

// A stamp shrinks into place as if it were falling on to the page, and then rebounds a little.
void Celebration::draw_stamp(const Painter& painter, const Stamp& stamp) const {
    const bool falls = !stamp.sound.empty();
    const double fallen = falls ? timeline_.progress(stamp.lands_s - stamp_fall_s, stamp_fall_s) : 1;
    const double settled = falls ? timeline_.progress(stamp.lands_s, stamp_gap_s - stamp_fall_s) : 1;
    if (falls && stamp.at == medal_at)
        painter.sprite(rays_, Transform::from_pose(stamp.at + up * 0.2, -0.4 * timeline_.now_s()), settled);
    const double scale = stamp.scale * (1 + 1.4 * (1 - fallen * fallen) - 0.14 * std::sin(pi * settled));
    painter.sprite(icons_[stamp.icon], Transform::from_pose(stamp.at, 0.5 * (1 - fallen)) * Transform::scaling(scale),
                   stamp.opacity * fallen);
    painter.text({.text = stamp.caption,
                  .at = stamp.at + Vec2{0.48, 0},
                  .size = 0.3,
                  .pivot = {0, 0.5},
                  .colour = palette::ink,
                  .opacity = settled});
}

void Celebration::draw(const Painter& painter, bool may_flash) const {
    for (const Stamp& stamp : stamps_) draw_stamp(painter, stamp);
    RigPose(fox_, cheer_, timeline_.now_s()).draw(painter, Transform::translation(fox_at_) * Transform::scaling(1.35));
    timeline_.draw_particles(painter, may_flash);
}

}  // namespace fox
