#include "view/effects/effect_player.hpp"

namespace fox {
namespace {

constexpr double full_volume_m = 10;
constexpr double silent_m = 26;
constexpr double pitch_spread_semitones = 1;
constexpr double shake_decay = 0.925;  // The shake is multiplied by this on each tick.
constexpr double full_rumble_shake_m = 0.35;
constexpr int min_repeat_ticks = 7;
constexpr int acorn_trail_every_ticks = 2;

}  // namespace

EffectPlayer::EffectPlayer(const Level& level, const EntityRenderer& entities, TrailLook trail, AssetCollector& assets)
    : effects_(common_event_effects(assets)),
      hero_effects_(assets),
      trail_(std::move(trail)),
      streaks_(assets),
      speed_sounds_(assets),
      arc_(assets),
      acorn_trail_(acorn_trail(assets)) {
    for (const auto& [name, art] : entities.art_by_kind()) effects_.insert(art.effects.begin(), art.effects.end());
    std::set<Material> materials{Material::earth, Material::wood};
    for (const MaterialRegion& region : level.terrain.materials().all()) materials.insert(region.material);
    for (const Material material : materials) ground_effects_.emplace(material, ground_effects_for(material, assets));
}

void EffectPlayer::reset() {
    particles_.clear();
    trail_.clear();
    streaks_.clear();
    arc_.clear();
    shake_m_ = 0;
}

Vec2 EffectPlayer::shake_m(double interpolation) const {
    const double seconds = (ticks_ + interpolation) * tick_s;
    return Vec2{0.7 * std::sin(61 * seconds), std::cos(83 * seconds)} * shake_m_;
}

// Gems, skips and good dives in a row climb a pentatonic scale. Other sounds vary a little at random.
double EffectPlayer::pitch_of(const EventEffect& effect, const GameEvent& event) {
    static constexpr std::array row_semitones{-3, 0, 2, 4, 7, 9};
    if (effect.has_fixed_pitch) return 1;
    if (effect.row_s == 0) return std::exp2(random_.between(-1, 1) * pitch_spread_semitones / 12);
    Row& row = rows_[event.type];
    row = {ticks_ < row.ends_at_tick ? row.repeats + 1 : 0, ticks_ + ticks_in(effect.row_s)};
    return std::exp2(row_semitones[row.repeats % row_semitones.size()] / 12.0);
}

void EffectPlayer::play(const EventEffect& effect, const GameEvent& event, Vec2 listener, SoundList& sounds) {
    const double nearness = saturate((silent_m - distance(event.at, listener)) / (silent_m - full_volume_m));
    if (event.speed_mps < effect.min_speed_mps || nearness == 0) return;
    for (const ParticleBurst& burst : effect.bursts) particles_.emit(burst, event.at, event.direction);
    const double force = effect.loudest_speed_mps > 0 ? saturate(event.speed_mps / effect.loudest_speed_mps) : 1;
    const double shake_m = effect.shake_m * force * nearness * nearness;
    shake_m_ = std::max(shake_m_, shake_m);
    rumble_ = std::max(rumble_, saturate(shake_m / full_rumble_shake_m));
    if (nearness == 1) hit_stop_s_ = std::max(hit_stop_s_, effect.hit_stop_s);
    const double pan = std::clamp((event.at.x - listener.x) / silent_m * 1.5, -0.8, 0.8);
    // Repeats are limited, because a cannon can fire on every tick and would take every audio channel.
    if (effect.sound.empty() || ticks_ < quiet_until_[effect.sound]) return;
    quiet_until_[effect.sound] = ticks_ + min_repeat_ticks;
    sounds.push_back({effect.sound, nearness * force, pan, pitch_of(effect, event)});
}

void EffectPlayer::advance(const Simulation& simulation, const HeroRenderer::Cues& cues, SoundList& sounds) {
    particles_.advance();
    ++ticks_;
    shake_m_ *= shake_decay;
    hit_stop_s_ = 0;
    // Dust and trails belong to the time that is being undone, and would lie ahead of the hero.
    if (cues.is_rewinding) return reset();
    const GameState& state = simulation.state();
    if (simulation.reported(events::teleported)) trail_.cut();
    trail_.advance(state.hero);
    streaks_.advance(state.hero);
    arc_.advance(state);
    // After an edit that changes only the scenery, the simulation goes on in the old level, which may have a material
    // that this one lacks.
    if (state.hero.ground.grounded && ground_effects_.contains(state.hero.ground.material))
        underfoot_ = state.hero.ground.material;
    const EventEffects& underfoot = ground_effects_.at(underfoot_).events;
    for (const GameEvent& event : simulation.events()) {
        const EventEffects& effects = underfoot.contains(event.type) ? underfoot : effects_;
        if (const auto found = effects.find(event.type); found != effects.end())
            play(found->second, event, state.hero.motion.centre, sounds);
    }
    for (const auto& [effect, place] : hero_effects_.advance(simulation, cues, ground_effects_.at(underfoot_)))
        play(effect, place, state.hero.motion.centre, sounds);
    if (ticks_ % acorn_trail_every_ticks != 0) return;
    for (const Shot& shot : state.shots) {
        if (shot.type == &shot_types::acorn && length(shot.velocity) > 2)
            particles_.emit(acorn_trail_, shot.at + up * 0.12, up);
    }
}

void EffectPlayer::draw_behind_hero(const Painter& painter, const Simulation& simulation, const HeroRenderer& hero,
                                    double interpolation, const GraphicsSettings& graphics) const {
    trail_.draw(painter, interpolation, graphics);
    arc_.draw(painter, simulation, hero.placement().centre(interpolation));
}

}  // namespace fox
