#include "view/effects.hpp"

namespace fox {
namespace {

constexpr double full_volume_m = 10;
constexpr double silent_m = 26;
constexpr double pitch_spread_semitones = 1;
constexpr double shake_kept = 0.925;  // From one tick to the next.
constexpr double full_jolt_m = 0.35;
constexpr int gem_row_ticks = 90;
constexpr int scrape_every_ticks = 24;
constexpr int slide_every_ticks = 24;
constexpr int least_repeat_ticks = 7;
constexpr int trail_every_ticks = 5;
constexpr int acorn_trail_every_ticks = 2;

}  // namespace

Effects::Effects(const Level& level, ArtPicker& art)
    : answers_(other_answers(art)), stroke_(paddle_stroke(art)), acorn_trail_(acorn_trail(art)) {
    std::set<Material> materials{Material::earth, Material::wood};
    for (const Patch& patch : level.terrain.patches().all()) materials.insert(patch.material);
    for (const Material material : materials) footfalls_.emplace(material, footfalls_on(material, art));
}

void Effects::cut() {
    particles_.clear();
    shake_m_ = 0;
}

Vec2 Effects::shake_m(double between) const {
    const double seconds = (ticks_ + between) * tick_s;
    return Vec2{0.7 * std::sin(61 * seconds), std::cos(83 * seconds)} * shake_m_;
}

// A line of gems climbs a pentatonic scale.
double Effects::pitch_of(const Answer& answer, const Event& event) {
    static constexpr std::array gem_semitones{-3, 0, 2, 4, 7, 9};
    if (answer.keeps_pitch) return 1;
    if (event.type != Event::Type::collected) return std::exp2(random_.between(-1, 1) * pitch_spread_semitones / 12);
    gems_in_a_row_ = ticks_ - std::exchange(last_gem_tick_, ticks_) < gem_row_ticks ? gems_in_a_row_ + 1 : 0;
    return std::exp2(gem_semitones[gems_in_a_row_ % gem_semitones.size()] / 12.0);
}

void Effects::give(const Answer& answer, const Event& event, Vec2 listener, SoundList& sounds) {
    const double nearness = saturate((silent_m - distance(event.at, listener)) / (silent_m - full_volume_m));
    if (event.speed_mps < answer.least_speed_mps || nearness == 0) return;
    for (const Burst& burst : answer.bursts) particles_.emit(burst, event.at, event.direction);
    const double force = answer.loudest_speed_mps > 0 ? saturate(event.speed_mps / answer.loudest_speed_mps) : 1;
    const double shake_m = answer.shake_m * force * nearness * nearness;
    shake_m_ = std::max(shake_m_, shake_m);
    jolt_ = std::max(jolt_, saturate(shake_m / full_jolt_m));
    if (nearness == 1) hit_stop_s_ = std::max(hit_stop_s_, answer.hit_stop_s);
    const double pan = std::clamp((event.at.x - listener.x) / silent_m * 1.5, -0.8, 0.8);
    // A cannon can fire on every tick, and would take every channel.
    if (answer.sound.empty() || ticks_ < quiet_until_[answer.sound]) return;
    quiet_until_[answer.sound] = ticks_ + least_repeat_ticks;
    sounds.push_back({answer.sound, nearness * force, pan, pitch_of(answer, event)});
}

void Effects::follow_feet(const Simulation& simulation, Feet feet, SoundList& sounds) {
    const State& state = simulation.state();
    const Hero& hero = state.hero;
    const Footfalls& ground = footfalls_.at(underfoot_);
    const auto kick = [&](const Answer& answer, int heading) {
        give(answer, {.at = simulation.hero_feet(), .direction = unit_or({1.0 * heading, 0.6}, up)}, hero.motion.centre,
             sounds);
    };
    if (feet.stepped) kick(hero.swim.afloat ? stroke_ : ground.step, -hero.facing);
    if (feet.began_to_skid) kick(ground.skid, state.held.heading() == 0 ? hero.facing : -hero.facing);
    if (feet.skidding && hero.footing.on_ice() && ticks_ % slide_every_ticks == 0)
        kick(ground.slide, sign(hero.footing.speed_mps));
    if (hero.rolling && hero.footing.grounded && ticks_ % trail_every_ticks == 0)
        kick({{}, ground.step.bursts}, -hero.facing);
    const Thing* shoved = state.find_live(hero.shove.thing);
    if (shoved != nullptr && length(shoved->motion.velocity) > 0.3 && hero.shove.ticks % scrape_every_ticks == 0)
        kick(ground.scrape, -hero.facing);
}

void Effects::advance(const Simulation& simulation, Feet feet, SoundList& sounds) {
    particles_.advance();
    ++ticks_;
    shake_m_ *= shake_kept;
    hit_stop_s_ = 0;
    const State& state = simulation.state();
    // After an edit of looks alone, the rules go on in the old level, which may hold a material that this one lacks.
    if (state.hero.footing.grounded && footfalls_.contains(state.hero.footing.material))
        underfoot_ = state.hero.footing.material;
    const Answers& underfoot = footfalls_.at(underfoot_).events;
    for (const Event& event : simulation.events())
        give((underfoot.contains(event.type) ? underfoot : answers_).at(event.type), event, state.hero.motion.centre,
             sounds);
    follow_feet(simulation, feet, sounds);
    if (ticks_ % acorn_trail_every_ticks != 0) return;
    for (const Shot& shot : state.shots) {
        if (shot.kind == ShotKind::acorn && length(shot.velocity) > 2)
            particles_.emit(acorn_trail_, shot.at + up * 0.12, up);
    }
}

}  // namespace fox
