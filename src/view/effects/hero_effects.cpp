#include "view/effects/hero_effects.hpp"

#include "view/entities/hero_holding.hpp"
#include "view/entities/hero_speed.hpp"

namespace fox {
namespace {

constexpr int scrape_every_ticks = 24;
constexpr int slide_every_ticks = 24;
// Dust is spaced by distance, so that a fast roll leaves no gaps.
constexpr double roll_dust_every_m = 0.45;
constexpr double hard_skid_share = 1.25;  // This is a share of the running speed.

}  // namespace

HeroEffects::HeroEffects(AssetCollector& assets)
    : paddle_stroke_{assets.sound("paddle"), {debris(assets, "effects/droplet", 2, 6, 50)}},
      rope_climb_{assets.sound("rope_climb"), {}},
      rope_creak_{.sound = assets.sound("rope_creak"), .bursts = {}, .min_speed_mps = 2, .loudest_speed_mps = 12} {}

void HeroEffects::add_at_contact(const WatchedHero& watched, EventEffect effect, int way) {
    const Hero& hero = watched.hero();
    due_.push_back({std::move(effect),
                    {.at = hero.motion.centre - hero.ground.normal * watched.tuning().hero.radius_m,
                     .direction = unit_or(hero.ground.tangent() * way + hero.ground.normal * 0.6, up)}});
}

void HeroEffects::add_foot_effects(const WatchedHero& watched, const HeroRenderer::Cues& cues,
                                   const GroundEffects& ground) {
    const Hero& hero = watched.hero();
    const int behind = cues.clip == HeroClip::pull ? cues.facing : -cues.facing;
    if (cues.stepped && cues.clip != HeroClip::climb)
        add_at_contact(watched, hero.is_swimming() ? paddle_stroke_ : ground.step, behind);
    if (cues.stepped && cues.clip == HeroClip::sprint)
        add_at_contact(watched, {{}, {spray(ground.puff, 2, 5, 0.9, 40), spray(ground.chip, 1, 8, 0.8, 40)}}, behind);
    if (cues.clip == HeroClip::skid) {
        const bool is_hard = cues.skid_speed_mps > hard_skid_share * watched.tuning().hero.run_speed_mps;
        if (cues.began) add_at_contact(watched, is_hard ? ground.hard_skid : ground.skid, cues.facing);
        if (hero.ground.on_ice() && ticks_ % slide_every_ticks == 0)
            add_at_contact(watched, ground.slide, sign(hero.ground.speed_mps));
    }
    const EntityId dragged_id = hero.mode == HeroMode::pulling ? hero.grab.entity : hero.push.entity;
    const Entity* dragged = watched.state().find_loaded(dragged_id);
    if (dragged != nullptr && length(dragged->motion.velocity) > 0.3 && ticks_ % scrape_every_ticks == 0)
        add_at_contact(watched, ground.scrape, behind);
}

void HeroEffects::add_ball_effects(const WatchedHero& watched, const GroundEffects& ground) {
    const Hero& hero = watched.hero();
    if (const auto share = wind_up_share(hero, watched.tuning())) {
        if (hero.mode_ticks % std::lround(mix(7.0, 3.0, *share)) != 0) return;
        EventEffect effect{{}, {spray(ground.puff, 1, mix(5.0, 12.0, *share), mix(0.8, 1.25, *share), 35)}};
        effect.bursts[0].offset_m = 0.45;  // The ball would hide dust that began under it.
        if (*share > 0.5 && hero.mode_ticks % 2 == 0) effect.bursts.push_back(spray(ground.chip, 1, 13, 0.8, 40));
        return add_at_contact(watched, std::move(effect), -hero.facing);
    }
    if (!hero.is_curled() || !hero.ground.grounded) return;
    rolled_m_ += std::abs(hero.ground.speed_mps) * tick_s;
    if (rolled_m_ < roll_dust_every_m) return;
    rolled_m_ = std::fmod(rolled_m_, roll_dust_every_m);
    const double share = high_speed_share(hero);
    const double size = mix(0.6, 1.0, share) * random_.between(0.55, 1.35);
    EventEffect effect{{}, {spray(ground.puff, 1, mix(2.0, 5.0, share), size, 60)}};
    if (share > 0.3 && ticks_ % 3 == 0) effect.bursts.push_back(spray(ground.chip, 1, 14 * share, 0.8, 50));
    add_at_contact(watched, std::move(effect), -sign(hero.ground.speed_mps));
}

// A rope creaks at the bottom of each swing, where it bears the most.
void HeroEffects::add_rope_effects(const WatchedHero& watched, const HeroRenderer::Cues& cues) {
    const Motion& motion = watched.hero().motion;
    const auto top = held_rope_top(watched);
    const int side = top ? sign(motion.centre.x - top->x) : 0;
    const GameEvent place{.at = motion.centre, .speed_mps = std::abs(motion.velocity.x)};
    if (std::exchange(rope_side_, side) * side < 0) due_.push_back({rope_creak_, place});
    if (cues.stepped && cues.clip == HeroClip::climb) due_.push_back({rope_climb_, place});
}

std::vector<PlacedEffect> HeroEffects::advance(const WatchedHero& watched, const HeroRenderer::Cues& cues,
                                               const GroundEffects& ground) {
    ++ticks_;
    add_foot_effects(watched, cues, ground);
    add_ball_effects(watched, ground);
    add_rope_effects(watched, cues);
    return std::exchange(due_, {});
}

}  // namespace fox
