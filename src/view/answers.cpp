#include "view/answers.hpp"

namespace fox {
namespace {

using Type = Event::Type;

Answer jolting(Answer answer, double shake_m, double hit_stop_s = 0) {
    answer.shake_m = shake_m;
    answer.hit_stop_s = hit_stop_s;
    return answer;
}

Answer jingle(std::string_view sound, std::vector<Burst> bursts) {
    return {.sound = sound, .bursts = std::move(bursts), .keeps_pitch = true};
}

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
    return {.sprite = &art.sprite("effects/ring"),
            .seconds = 0.22,
            .first_scale = size_m / 4,
            .last_scale = size_m,
            .flashes = true};
}

Burst confetti(ArtPicker& art, std::string_view sprite) {
    return {&art.sprite(sprite), 22, 24, 110, 2.2, 1.3, 1.3, 11, 14};
}

Answers hero_answers(ArtPicker& art) {
    const Burst flash{.sprite = &art.sprite("effects/flash"),
                      .fan_deg = 0,
                      .seconds = 0.07,
                      .offset_m = 0.7,
                      .points_ahead = true,
                      .flashes = true};
    return {
        {Type::fired, {art.sound("shoot"), {flash}}},
        {Type::threw, {art.sound("throw"), {}}},
        {Type::shove_began, {art.sound("strain"), {}}},
        {Type::stomped, jolting({art.sound("stomp"), {ring(art, 1.6)}}, 0.05, 0.05)},
        {Type::hurt, jolting({art.sound("hurt"), {stars(art, 5, 7), ring(art, 1.8)}}, 0.16, 0.08)},
        {Type::healed, jingle(art.sound("heal"), {sparkles(art, 10, 6), ring(art, 2.4)})},
        {Type::died, jolting({art.sound("die"), {stars(art, 9, 10), ring(art, 2.6)}}, 0.22, 0.1)},
        {Type::respawned, jingle(art.sound("respawn"), {sparkles(art, 8, 5)})},
        {Type::won,
         jingle(art.sound("win"), {confetti(art, "effects/confetti_pink"), confetti(art, "effects/confetti_gold"),
                                   confetti(art, "effects/confetti_blue")})},
    };
}

Answers world_answers(ArtPicker& art) {
    return {
        {Type::shot_spent, {art.sound("pellet_hit"), {ring(art, 0.6), dust(art, 2, 2.5, 0.5, 100)}}},
        {Type::acorn_bounced, {art.sound("acorn_bounce"), {dust(art, 1, 1, 0.45, 60)}, 0, 10}},
        {Type::shot_faded, {{}, {dust(art, 1, 0.5, 0.4)}}},
        {Type::defeated,
         jolting({art.sound("enemy_defeated"), {dust(art, 6, 4, 1.1, 360), stars(art, 4, 7)}}, 0.03, 0.025)},
        {Type::collected, {art.sound("gem"), {sparkles(art, 5, 4)}}},
        {Type::found_secret, jingle(art.sound("secret"), {sparkles(art, 18, 9), ring(art, 3.5)})},
        {Type::checkpoint_reached, jingle(art.sound("checkpoint"), {sparkles(art, 12, 7)})},
        {Type::sign_read, {art.sound("sign"), {}}},
        {Type::switched, {art.sound("switch"), {ring(art, 2.2), sparkles(art, 8, 6)}}},
        {Type::door_moved, jolting({art.sound("door"), {dust(art, 6, 4, 1, 360)}}, 0.04)},
        {Type::thudded, jolting({art.sound("thud"), {dust(art, 4, 3.5, 0.8, 360)}, 3, 12}, 0.05)},
    };
}

Burst debris(ArtPicker& art, std::string_view sprite, int count, double speed_mps, double fan_deg = 360) {
    return {&art.sprite(sprite), count, speed_mps, fan_deg, 0.7, 1.2, 0.9, 36, 14, 0.25, false, 1, true};
}

Answers machine_answers(ArtPicker& art) {
    const Burst fire{&art.sprite("effects/fire"), 14, 12, 360, 0.4, 1.2, 2.4, -6, 3, 0.3, false, 1, true, true};
    const Burst smoke{&art.sprite("effects/smoke"), 9, 9, 200, 0.9, 1, 2.4, -8, 2, 0.5, false, 0.45, true};
    const Burst drops{&art.sprite("effects/droplet"), 12, 13, 90, 0.6, 1.2, 0.7, 40, 0, 0.1, false, 1, true};
    return {

        {Type::bowled, jolting({art.sound("thud"), {ring(art, 1.6), stars(art, 3, 7)}}, 0.1, 0.035)},
        {Type::splashed, {art.sound("splash"), {drops}, 0, 14}},
        {Type::gusted, {art.sound("wind"), {}}},
        {Type::creaked, {art.sound("creak"), {}, 3, 12}},
        {Type::lift_turned, {art.sound("lift"), {}}},
        {Type::slammed, jolting({art.sound("slam"), {dust(art, 8, 9, 1.2, 200)}, 1, 10}, 0.2)},
        {Type::bumped, {art.sound("bumper"), {ring(art, 1.8)}}},
        {Type::cannon_fired,
         {art.sound("cannon"), {{&art.sprite("effects/smoke"), 1, 3, 20, 0.3, 0.3, 0.7, 0, 3, 0.6}}}},
        {Type::sprang, {art.sound("spring"), {}}},
        {Type::cracked, {art.sound("crack"), {debris(art, "effects/chip", 3, 4)}}},
        {Type::crumbled,
         jolting({art.sound("crumble"), {dust(art, 6, 5, 1.2, 360), debris(art, "effects/chip", 12, 8)}}, 0.05)},
        {Type::splintered,
         jolting({art.sound("splinter"), {dust(art, 4, 3, 1, 360), debris(art, "effects/splinter", 12, 12)}}, 0.07)},
        {Type::rumbled, {art.sound("rumble"), {dust(art, 2, 2, 0.9)}, 0, 9}},
        {Type::fuse_lit, {art.sound("fuse"), {sparkles(art, 3, 3)}}},
        {Type::exploded, jolting({art.sound("explosion"), {smoke, fire, ring(art, 8)}}, 0.35, 0.05)},
        {Type::plate_moved, {art.sound("plate"), {}}},
    };
}

Answers enemy_answers(ArtPicker& art) {
    return {
        {Type::warned, {art.sound("warn"), {}}},
        {Type::attacked, {art.sound("attack"), {dust(art, 3, 3, 0.8, 360)}}},
        {Type::spat, {art.sound("spit"), {ring(art, 0.9)}}},
        {Type::deflected, {art.sound("clink"), {stars(art, 2, 5)}}},
        {Type::unhooked, {art.sound("winch"), {sparkles(art, 3, 3)}}},
        {Type::roared, jolting({art.sound("roar"), {ring(art, 9)}}, 0.25)},
        {Type::boss_hurt, jolting({art.sound("boss_hurt"), {stars(art, 12, 14), ring(art, 6)}}, 0.35, 0.15)},
        {Type::boss_beaten,
         jolting(jingle(art.sound("boss_beaten"), {stars(art, 20, 18), sparkles(art, 24, 12), ring(art, 10)}), 0.45,
                 0.25)},
    };
}

}  // namespace

Footfalls footfalls_on(Material material, ArtPicker& art) {
    const bool is_wood = material == Material::wood;
    const Theme::Ground& ground = art.theme().ground(material);
    const auto puffs = [&](int count, double speed_mps, double scale, double fan_deg = 170) {
        Burst burst = dust(art, count, speed_mps, is_wood ? 0.7 * scale : scale, fan_deg);
        if (ground.dust != nullptr && !is_wood) burst.sprite = art.lit(ground.dust);
        return burst;
    };
    const Sprite* bit = is_wood                   ? &art.sprite("effects/splinter")
                        : ground.chips != nullptr ? art.lit(ground.chips)
                                                  : &art.sprite("effects/leaf");
    const auto chips = [&](int count, double fan_deg) {
        return Burst{bit, count, 6, fan_deg, 0.5, is_wood ? 0.5 : 1, is_wood ? 0.4 : 0.8, 12, 10};
    };
    const std::string_view step = art.sound(is_wood ? "step_wood" : ground.step);
    return {.step = {step, {puffs(1, 2, 0.6, 40)}},
            .skid = {art.sound("skid"), {puffs(3, 4, 0.8, 40), chips(2, 50)}},
            .slide = {art.sound("slide"), {puffs(1, 3, 0.6, 30), chips(1, 40)}},
            .scrape = {art.sound("scrape"), {puffs(2, 2.5, 0.7, 60)}},
            .events = {{Type::jumped, {art.sound("jump"), {puffs(3, 3, 0.7)}}},
                       {Type::landed, {art.sound("land"), {puffs(5, 4.5, 0.9, 190), chips(3, 120)}, 5, 16}},
                       {Type::dropped, {art.sound("drop"), {puffs(2, 2, 0.6)}}},
                       {Type::curled, {art.sound("roll"), {puffs(4, 3.5, 0.8)}}}}};
}

Answers other_answers(ArtPicker& art) {
    Answers answers = hero_answers(art);
    answers.merge(world_answers(art));
    answers.merge(machine_answers(art));
    answers.merge(enemy_answers(art));
    return answers;
}

Answer paddle_stroke(ArtPicker& art) {
    return {art.sound("paddle"), {debris(art, "effects/droplet", 2, 6, 50)}};
}

Burst acorn_trail(ArtPicker& art) {
    return {.sprite = &art.sprite("effects/glow"),
            .seconds = 0.3,
            .first_scale = 0.42,
            .last_scale = 0.12,
            .opacity = 0.85,
            .behind_ground = true};
}

}  // namespace fox
