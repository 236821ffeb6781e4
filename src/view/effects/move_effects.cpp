#include "view/effects/move_effects.hpp"

namespace fox {
namespace {

// A ring that stands on the ground, this far along the event's direction, for the hero to fly through.
ParticleBurst hoop(AssetCollector& assets, double ahead_m, double size_m) {
    return {.sprite = &assets.sprite("effects/hoop"),
            .speed_mps = 6,
            .fan_deg = 0,
            .seconds = 0.3 + 0.04 * ahead_m,
            .start_scale = 0.7 * size_m,
            .end_scale = size_m,
            .offset_m = ahead_m,
            .points_ahead = true,
            .flashes = true,
            .lift_m = 0.4 * size_m};
}

// A ring that spreads over the surface whose normal is the event's direction.
ParticleBurst spreading_ring(AssetCollector& assets, std::string_view sprite, double size_m, double seconds) {
    return {.sprite = &assets.sprite(sprite),
            .fan_deg = 0,
            .seconds = seconds,
            .start_scale = size_m / 4,
            .end_scale = size_m,
            .points_ahead = true};
}

ParticleBurst lifted(ParticleBurst burst, double lift_m) {
    burst.lift_m = lift_m;
    return burst;
}

EventEffect in_a_rising_row(EventEffect effect, double within_s) {
    effect.row_s = within_s;
    return effect;
}

}  // namespace

EventEffects move_effects(AssetCollector& assets) {
    const ParticleBurst droplet = debris(assets, "effects/droplet", 1, 0);
    ParticleBurst foam = dust(assets, 1, 0, 0.9);
    foam.sprite = &assets.sprite("effects/foam");
    const ParticleBurst fibre = debris(assets, "effects/splinter", 1, 0);
    return {
        {events::wound_up,
         jingle(assets.sound("wound_up"), {lifted(sparkles(assets, 7, 8), 0.4), lifted(ring(assets, 2.2), 0.4)})},
        {events::dived, {assets.sound("dive"), {spreading_ring(assets, "effects/shock_wave", 1.9, 0.25)}}},
        {events::skipped,
         in_a_rising_row(
             {assets.sound("skip"),
              {spreading_ring(assets, "effects/ripple", 2.6, 0.55), spreading_ring(assets, "effects/ripple", 1.4, 0.7),
               spray(droplet, 7, 19, 1.1, 60), spray(droplet, 7, 10, 0.8, 140), spray(foam, 6, 6, 1, 150)}},
             1)},
        {events::grabbed, {assets.sound("grab"), {lifted(dust(assets, 3, 3.5, 0.55, 200), -0.35)}}},
        {events::threw_load, {assets.sound("heave"), {spreading_ring(assets, "effects/shock_wave", 1.4, 0.14)}}},
        {events::set_down,
         {assets.sound("set_down"),
          {lifted(spray(dust(assets, 1, 0, 0.7), 2, 4.5, 1, 16, 80), -0.45),
           lifted(spray(dust(assets, 1, 0, 0.7), 2, 4.5, 1, 16, -80), -0.45)}}},
        {events::caught_rope,
         {assets.sound("rope_catch"), {lifted(ring(assets, 1.2), 0.3), lifted(spray(fibre, 4, 6, 0.4, 200), 0.3)}}},
    };
}

EventEffects move_effects_on_ground(AssetCollector& assets, const ParticleBurst& puff, const ParticleBurst& chip) {
    ParticleBurst gleam = lifted(sparkles(assets, 12, 20), 0.45);
    gleam.fan_deg = 70;
    gleam.start_scale = 1.6;
    return {
        {events::launched, with_shake({assets.sound("launch"),
                                       {lifted(spray(puff, 7, 11, 1.25, 40, 180), 0.3),
                                        lifted(spray(chip, 5, 14, 1, 50, 180), 0.4), hoop(assets, 0.6, 1.5)}},
                                      0.06)},
        {events::dive_sped,
         in_a_rising_row(with_shake({assets.sound("dive_sped"),
                                     {lifted(spray(puff, 5, 8, 1.1, 50, 180), 0.25), hoop(assets, 1, 2),
                                      hoop(assets, 2.6, 1.75), hoop(assets, 4.2, 1.5), gleam}},
                                    0.07),
                         4)},
        {events::dive_slammed,
         with_shake({.sound = assets.sound("dive_slam"),
                     .bursts = {spreading_ring(assets, "effects/shock_wave", 4.2, 0.3), spray(puff, 5, 13, 1.3, 18, 80),
                                spray(puff, 5, 13, 1.3, 18, -80), spray(chip, 8, 13, 1, 130)},
                     .loudest_speed_mps = 22},
                    0.2, 0.04)},
    };
}

}  // namespace fox
