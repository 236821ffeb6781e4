#include "view/effects.hpp"

namespace fox {
namespace {

using Type = Event::Type;
using Answer = Effects::Answer;

constexpr double full_volume_m = 10;
constexpr double silent_m = 26;
constexpr int scrape_every_ticks = 24;
constexpr int least_repeat_ticks = 7;
constexpr int trail_every_ticks = 5;

Burst dust(ArtPicker& art, int count, double speed_mps, double scale, double fan_deg = 170) {
    return {&art.sprite("effects/dust"), count, speed_mps, fan_deg, 0.38, scale * 0.5, scale, -2, 3};
}

Burst sparkles(ArtPicker& art, int count, double speed_mps) {
    return {&art.sprite("effects/sparkle"), count, speed_mps, 360, 0.5, 1.1, 0.3, 0, 4};
}

Burst stars(ArtPicker& art, int count, double speed_mps) {
    return {&art.sprite("effects/star"), count, speed_mps, 360, 0.55, 1.2, 0.7, 14, 12};
}

Burst ring(ArtPicker& art, double size_m) {
    return {.sprite = &art.sprite("effects/ring"), .seconds = 0.22, .first_scale = size_m / 4, .last_scale = size_m};
}

Burst confetti(ArtPicker& art, std::string_view sprite) {
    return {&art.sprite(sprite), 22, 24, 110, 2.2, 1.3, 1.3, 11, 14};
}

std::map<Type, Answer> hero_answers(ArtPicker& art) {
    const Burst leaves{&art.sprite("effects/leaf"), 3, 6, 120, 0.6, 1, 0.8, 12, 10};
    const Burst flash{
        .sprite = &art.sprite("effects/flash"), .fan_deg = 0, .seconds = 0.07, .offset_m = 0.7, .points_ahead = true};
    return {
        {Type::jumped, {art.sound("jump"), {dust(art, 3, 3, 0.7)}}},
        {Type::landed, {art.sound("land"), {dust(art, 5, 4.5, 0.9, 190), leaves}, 5, 16}},
        {Type::dropped, {art.sound("drop"), {dust(art, 2, 2, 0.6)}}},
        {Type::fired, {art.sound("shoot"), {flash}}},
        {Type::threw, {art.sound("throw"), {}}},
        {Type::shove_began, {art.sound("strain"), {}}},
        {Type::stomped, {art.sound("stomp"), {ring(art, 1.6)}}},
        {Type::hurt, {art.sound("hurt"), {stars(art, 5, 7), ring(art, 1.8)}}},
        {Type::healed, {art.sound("heal"), {sparkles(art, 10, 6), ring(art, 2.4)}}},
        {Type::died, {art.sound("die"), {stars(art, 9, 10), ring(art, 2.6)}}},
        {Type::respawned, {art.sound("respawn"), {sparkles(art, 8, 5)}}},
        {Type::won,
         {art.sound("win"),
          {confetti(art, "effects/confetti_pink"), confetti(art, "effects/confetti_gold"),
           confetti(art, "effects/confetti_blue")}}},
    };
}

std::map<Type, Answer> world_answers(ArtPicker& art) {
    return {
        {Type::shot_spent, {art.sound("pellet_hit"), {ring(art, 0.6), dust(art, 2, 2.5, 0.5, 100)}}},
        {Type::acorn_bounced, {art.sound("acorn_bounce"), {dust(art, 1, 1, 0.45, 60)}, 0, 10}},
        {Type::shot_faded, {{}, {dust(art, 1, 0.5, 0.4)}}},
        {Type::defeated, {art.sound("enemy_defeated"), {dust(art, 6, 4, 1.1, 360), stars(art, 4, 7)}}},
        {Type::collected, {art.sound("gem"), {sparkles(art, 5, 4)}}},
        {Type::checkpoint_reached, {art.sound("checkpoint"), {sparkles(art, 12, 7)}}},
        {Type::sign_read, {art.sound("sign"), {}}},
        {Type::switched, {art.sound("switch"), {ring(art, 2.2), sparkles(art, 8, 6)}}},
        {Type::door_moved, {art.sound("door"), {dust(art, 6, 4, 1, 360)}}},
        {Type::thudded, {art.sound("thud"), {dust(art, 4, 3.5, 0.8, 360)}, 3, 12}},
    };
}

Burst debris(ArtPicker& art, std::string_view sprite, int count, double speed_mps, double fan_deg = 360) {
    return {&art.sprite(sprite), count, speed_mps, fan_deg, 0.7, 1.2, 0.9, 36, 14, 0.25};
}

std::map<Type, Answer> machine_answers(ArtPicker& art) {
    const Burst fire{&art.sprite("effects/fire"), 14, 12, 360, 0.4, 1.2, 2.4, -6, 3, 0.3};
    const Burst smoke{&art.sprite("effects/smoke"), 9, 9, 200, 0.9, 1, 2.4, -8, 2, 0.5, false, 0.45};
    const Burst drops{&art.sprite("effects/droplet"), 12, 13, 90, 0.6, 1.2, 0.7, 40, 0, 0.1};
    return {
        {Type::curled, {art.sound("roll"), {dust(art, 4, 3.5, 0.8)}}},
        {Type::bowled, {art.sound("thud"), {ring(art, 1.6), stars(art, 3, 7)}}},
        {Type::splashed, {art.sound("splash"), {drops}, 0, 14}},
        {Type::gusted, {art.sound("wind"), {}}},
        {Type::creaked, {art.sound("creak"), {}, 3, 12}},
        {Type::lift_turned, {art.sound("lift"), {}}},
        {Type::slammed, {art.sound("slam"), {dust(art, 8, 9, 1.2, 200)}, 1, 10}},
        {Type::bumped, {art.sound("bumper"), {ring(art, 1.8)}}},
        {Type::cannon_fired,
         {art.sound("cannon"), {{&art.sprite("effects/smoke"), 1, 3, 20, 0.3, 0.3, 0.7, 0, 3, 0.6}}}},
        {Type::sprang, {art.sound("spring"), {}}},
        {Type::cracked, {art.sound("crack"), {debris(art, "effects/chip", 3, 4)}}},
        {Type::crumbled, {art.sound("crumble"), {dust(art, 6, 5, 1.2, 360), debris(art, "effects/chip", 12, 8)}}},
        {Type::splintered, {art.sound("splinter"), {dust(art, 4, 3, 1, 360), debris(art, "effects/splinter", 12, 12)}}},
        {Type::rumbled, {art.sound("rumble"), {dust(art, 2, 2, 0.9)}, 0, 9}},
        {Type::fuse_lit, {art.sound("fuse"), {sparkles(art, 3, 3)}}},
        {Type::exploded, {art.sound("explosion"), {smoke, fire, ring(art, 8)}}},
        {Type::plate_moved, {art.sound("plate"), {}}},
    };
}

}  // namespace

Effects::Effects(ArtPicker& art)
    : answers_(hero_answers(art)),
      step_{art.sound("step"), {dust(art, 1, 2, 0.6, 40)}},
      stroke_{art.sound("paddle"), {debris(art, "effects/droplet", 2, 6, 50)}},
      scrape_{art.sound("scrape"), {dust(art, 2, 2.5, 0.7, 60)}} {
    answers_.merge(world_answers(art));
    answers_.merge(machine_answers(art));
}

void Effects::give(const Answer& answer, const Event& event, Vec2 listener, SoundList& sounds) {
    const double nearness = saturate((silent_m - distance(event.at, listener)) / (silent_m - full_volume_m));
    if (event.speed_mps < answer.least_speed_mps || nearness == 0) return;
    for (const Burst& burst : answer.bursts) particles_.emit(burst, event.at, event.direction);
    const double force = answer.loudest_speed_mps > 0 ? saturate(event.speed_mps / answer.loudest_speed_mps) : 1;
    const double pan = std::clamp((event.at.x - listener.x) / silent_m * 1.5, -0.8, 0.8);
    // A cannon can fire on every tick, and would take every channel.
    if (answer.sound.empty() || ticks_ < quiet_until_[answer.sound]) return;
    quiet_until_[answer.sound] = ticks_ + least_repeat_ticks;
    sounds.push_back({answer.sound, nearness * force, pan});
}

void Effects::advance(const Simulation& simulation, bool hero_stepped, SoundList& sounds) {
    particles_.advance();
    ++ticks_;
    const State& state = simulation.state();
    const Hero& hero = state.hero;
    for (const Event& event : simulation.events()) give(answers_.at(event.type), event, hero.motion.centre, sounds);

    const Event kicked_back{.at = simulation.hero_feet(), .direction = unit_or({-1.0 * hero.facing, 0.6}, up)};
    if (hero_stepped) give(hero.swim.afloat ? stroke_ : step_, kicked_back, hero.motion.centre, sounds);
    if (hero.rolling && hero.footing.grounded && state.tick % trail_every_ticks == 0) {
        particles_.emit(step_.bursts.front(), kicked_back.at, kicked_back.direction);
    }
    const Thing* shoved = state.find_live(hero.shove.thing);
    if (shoved != nullptr && length(shoved->motion.velocity) > 0.3 && hero.shove.ticks % scrape_every_ticks == 0) {
        give(scrape_, kicked_back, hero.motion.centre, sounds);
    }
}

}  // namespace fox
