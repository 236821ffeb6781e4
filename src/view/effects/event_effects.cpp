#include "view/effects/event_effects.hpp"

#include "view/effects/move_effects.hpp"

namespace fox {
namespace {

ParticleBurst confetti(AssetCollector& assets, std::string_view sprite) {
    return {.sprite = &assets.sprite(sprite),
            .count = 22,
            .speed_mps = 24,
            .fan_deg = 110,
            .seconds = 2.2,
            .start_scale = 1.3,
            .end_scale = 1.3,
            .gravity_mps2 = 11,
            .spin_radps = 14};
}

EventEffects hero_effects(AssetCollector& assets) {
    const ParticleBurst flash{.sprite = &assets.sprite("effects/flash"),
                              .fan_deg = 0,
                              .seconds = 0.07,
                              .offset_m = 0.7,
                              .points_ahead = true,
                              .flashes = true};
    return {
        {events::fired, {assets.sound("shoot"), {flash}}},
        {events::threw, {assets.sound("throw"), {}}},
        {events::push_began, {assets.sound("strain"), {}}},
        {events::stomped, with_shake({assets.sound("stomp"), {ring(assets, 1.6)}}, 0.05, 0.05)},
        {events::hurt, with_shake({assets.sound("hurt"), {stars(assets, 5, 7), ring(assets, 1.8)}}, 0.16, 0.08)},
        {events::healed, jingle(assets.sound("heal"), {sparkles(assets, 10, 6), ring(assets, 2.4)})},
        {events::died, with_shake({assets.sound("die"), {stars(assets, 9, 10), ring(assets, 2.6)}}, 0.22, 0.1)},
        {events::respawned, jingle(assets.sound("respawn"), {sparkles(assets, 8, 5)})},
        {events::joined, jingle(assets.sound("join"), {sparkles(assets, 12, 7)})},
        {events::left_the_game, jingle(assets.sound("leave"), {dust(assets, 7, 4, 1.1, 360), sparkles(assets, 8, 5)})},
        {events::bubble_formed, {assets.sound("bubble"), {}}},
        {events::bubble_popped,
         {assets.sound("bubble_pop"), {ring(assets, 2.4), debris(assets, "effects/droplet", 8, 7)}}},
        {events::won, jingle(assets.sound("win"),
                             {confetti(assets, "effects/confetti_pink"), confetti(assets, "effects/confetti_gold"),
                              confetti(assets, "effects/confetti_blue")})},
    };
}

EventEffects world_effects(AssetCollector& assets) {
    return {
        {events::shot_spent, {assets.sound("pellet_hit"), {ring(assets, 0.6), dust(assets, 2, 2.5, 0.5, 100)}}},
        {events::acorn_bounced,
         {.sound = assets.sound("acorn_bounce"),
          .bursts = {dust(assets, 1, 1, 0.45, 60)},
          .min_speed_mps = 0,
          .loudest_speed_mps = 10}},
        {events::shot_faded, {{}, {dust(assets, 1, 0.5, 0.4)}}},
        {events::defeated,
         with_shake({assets.sound("enemy_defeated"), {dust(assets, 6, 4, 1.1, 360), stars(assets, 4, 7)}}, 0.03,
                    0.025)},
        {events::collected, {.sound = assets.sound("gem"), .bursts = {sparkles(assets, 5, 4)}, .row_s = 0.75}},
        {events::found_secret, jingle(assets.sound("secret"), {sparkles(assets, 18, 9), ring(assets, 3.5)})},
        {events::thudded, with_shake({.sound = assets.sound("thud"),
                                      .bursts = {dust(assets, 4, 3.5, 0.8, 360)},
                                      .min_speed_mps = 3,
                                      .loudest_speed_mps = 12},
                                     0.05)},
    };
}

EventEffects object_effects(AssetCollector& assets) {
    const ParticleBurst fire{.sprite = &assets.sprite("effects/fire"),
                             .count = 14,
                             .speed_mps = 12,
                             .fan_deg = 360,
                             .seconds = 0.4,
                             .start_scale = 1.2,
                             .end_scale = 2.4,
                             .gravity_mps2 = -6,
                             .spin_radps = 3,
                             .offset_m = 0.3,
                             .points_ahead = false,
                             .opacity = 1,
                             .behind_ground = true,
                             .flashes = true};
    const ParticleBurst smoke{.sprite = &assets.sprite("effects/smoke"),
                              .count = 9,
                              .speed_mps = 9,
                              .fan_deg = 200,
                              .seconds = 0.9,
                              .start_scale = 1,
                              .end_scale = 2.4,
                              .gravity_mps2 = -8,
                              .spin_radps = 2,
                              .offset_m = 0.5,
                              .points_ahead = false,
                              .opacity = 0.45,
                              .behind_ground = true};
    return {
        {events::bowled, with_shake({assets.sound("thud"), {ring(assets, 1.6), stars(assets, 3, 7)}}, 0.1, 0.035)},
        {events::gusted, {assets.sound("wind"), {}}},
        {events::creaked, {.sound = assets.sound("creak"), .bursts = {}, .min_speed_mps = 3, .loudest_speed_mps = 12}},
        {events::slammed, with_shake({.sound = assets.sound("slam"),
                                      .bursts = {dust(assets, 8, 9, 1.2, 200)},
                                      .min_speed_mps = 1,
                                      .loudest_speed_mps = 10},
                                     0.2)},
        {events::crumbled,
         with_shake({assets.sound("crumble"), {dust(assets, 6, 5, 1.2, 360), debris(assets, "effects/chip", 12, 8)}},
                    0.05)},
        {events::splintered, with_shake({assets.sound("splinter"),
                                         {dust(assets, 4, 3, 1, 360), debris(assets, "effects/splinter", 12, 12)}},
                                        0.07)},
        {events::exploded, with_shake({assets.sound("explosion"), {smoke, fire, ring(assets, 8)}}, 0.35, 0.05)},
    };
}

EventEffects enemy_effects(AssetCollector& assets) {
    return {
        {events::warned, {assets.sound("warn"), {}}},
        {events::attacked, {assets.sound("attack"), {dust(assets, 3, 3, 0.8, 360)}}},
        {events::spat, {assets.sound("spit"), {ring(assets, 0.9)}}},
        {events::deflected, {assets.sound("clink"), {stars(assets, 2, 5)}}},
        {events::roared, with_shake({assets.sound("roar"), {ring(assets, 9)}}, 0.25)},
        {events::boss_hurt,
         with_shake({assets.sound("boss_hurt"), {stars(assets, 12, 14), ring(assets, 6)}}, 0.35, 0.15)},
        {events::boss_beaten, with_shake(jingle(assets.sound("boss_beaten"),
                                                {stars(assets, 20, 18), sparkles(assets, 24, 12), ring(assets, 10)}),
                                         0.45, 0.25)},
    };
}

}  // namespace

EventEffect with_shake(EventEffect effect, double shake_m, double hit_stop_s) {
    effect.shake_m = shake_m;
    effect.hit_stop_s = hit_stop_s;
    return effect;
}

EventEffect jingle(std::string_view sound, std::vector<ParticleBurst> bursts) {
    return {.sound = sound, .bursts = std::move(bursts), .has_fixed_pitch = true};
}

ParticleBurst dust(AssetCollector& assets, int count, double speed_mps, double scale, double fan_deg) {
    return {.sprite = &assets.sprite("effects/dust"),
            .count = count,
            .speed_mps = speed_mps,
            .fan_deg = fan_deg,
            .seconds = 0.38,
            .start_scale = scale * 0.5,
            .end_scale = scale,
            .gravity_mps2 = -2,
            .spin_radps = 3};
}

ParticleBurst sparkles(AssetCollector& assets, int count, double speed_mps) {
    return {.sprite = &assets.sprite("effects/sparkle"),
            .count = count,
            .speed_mps = speed_mps,
            .fan_deg = 360,
            .seconds = 0.5,
            .start_scale = 1.1,
            .end_scale = 0.3,
            .gravity_mps2 = 0,
            .spin_radps = 4};
}

ParticleBurst stars(AssetCollector& assets, int count, double speed_mps) {
    return {.sprite = &assets.sprite("effects/star"),
            .count = count,
            .speed_mps = speed_mps,
            .fan_deg = 360,
            .seconds = 0.55,
            .start_scale = 1.2,
            .end_scale = 0.7,
            .gravity_mps2 = 14,
            .spin_radps = 12};
}

ParticleBurst ring(AssetCollector& assets, double size_m) {
    return {.sprite = &assets.sprite("effects/ring"),
            .seconds = 0.22,
            .start_scale = size_m / 4,
            .end_scale = size_m,
            .flashes = true};
}

ParticleBurst debris(AssetCollector& assets, std::string_view sprite, int count, double speed_mps, double fan_deg) {
    return {.sprite = &assets.sprite(sprite),
            .count = count,
            .speed_mps = speed_mps,
            .fan_deg = fan_deg,
            .seconds = 0.7,
            .start_scale = 1.2,
            .end_scale = 0.9,
            .gravity_mps2 = 36,
            .spin_radps = 14,
            .offset_m = 0.25,
            .points_ahead = false,
            .opacity = 1,
            .behind_ground = true};
}

ParticleBurst spray(ParticleBurst kind, int count, double speed_mps, double scale, double fan_deg, double turn_deg) {
    kind.count = count;
    kind.speed_mps = speed_mps;
    kind.start_scale *= scale;
    kind.end_scale *= scale;
    kind.fan_deg = fan_deg;
    kind.turn_deg = turn_deg;
    return kind;
}

GroundEffects ground_effects_for(Material material, AssetCollector& assets) {
    const bool is_wood = material == Material::wood;
    const Theme::Ground& ground = assets.landscape().ground(material);
    const auto puffs = [&](int count, double speed_mps, double scale, double fan_deg = 170) {
        ParticleBurst burst = dust(assets, count, speed_mps, is_wood ? 0.7 * scale : scale, fan_deg);
        if (ground.dust != nullptr && !is_wood) burst.sprite = assets.lit(ground.dust, ground.tones);
        return burst;
    };
    const Sprite* chip_sprite = is_wood                   ? &assets.sprite("effects/splinter")
                                : ground.chips != nullptr ? assets.lit(ground.chips, ground.tones)
                                                          : &assets.sprite("effects/leaf");
    const auto chips = [&](int count, double fan_deg) {
        return ParticleBurst{.sprite = chip_sprite,
                             .count = count,
                             .speed_mps = 6,
                             .fan_deg = fan_deg,
                             .seconds = 0.5,
                             .start_scale = is_wood ? 0.5 : 1,
                             .end_scale = is_wood ? 0.4 : 0.8,
                             .gravity_mps2 = 12,
                             .spin_radps = 10};
    };
    const std::string_view step = assets.sound(is_wood ? "step_wood" : ground.step);
    GroundEffects effects{
        .puff = puffs(1, 0, 1),
        .chip = chips(1, 0),
        .step = {step, {puffs(1, 2, 0.6, 40)}},
        .skid = {assets.sound("skid"), {puffs(3, 4, 0.8, 40), chips(2, 50)}},
        .hard_skid = {assets.sound("skid_hard"), {puffs(7, 10, 1.15, 45), spray(chips(1, 0), 6, 13, 1, 50)}},
        .slide = {assets.sound("slide"), {puffs(1, 3, 0.6, 30), chips(1, 40)}},
        .scrape = {assets.sound("scrape"), {puffs(2, 2.5, 0.7, 60)}},
        .events = {{events::jumped, {assets.sound("jump"), {puffs(3, 3, 0.7)}}},
                   {events::landed,
                    {.sound = assets.sound("land"),
                     .bursts = {puffs(5, 4.5, 0.9, 190), chips(3, 120)},
                     .min_speed_mps = 5,
                     .loudest_speed_mps = 16}},
                   {events::dropped, {assets.sound("drop"), {puffs(2, 2, 0.6)}}},
                   {events::curled, {assets.sound("roll"), {puffs(4, 3.5, 0.8)}}}}};
    effects.events.merge(move_effects_on_ground(assets, effects.puff, effects.chip));
    return effects;
}

EventEffects common_event_effects(AssetCollector& assets) {
    EventEffects effects = hero_effects(assets);
    effects.merge(move_effects(assets));
    effects.merge(world_effects(assets));
    effects.merge(object_effects(assets));
    effects.merge(enemy_effects(assets));
    return effects;
}

ParticleBurst acorn_trail(AssetCollector& assets) {
    return {.sprite = &assets.sprite("effects/glow"),
            .seconds = 0.3,
            .start_scale = 0.42,
            .end_scale = 0.12,
            .opacity = 0.85,
            .behind_ground = true};
}

}  // namespace fox
