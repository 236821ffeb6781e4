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
constexpr Colour second_trail_colour{0xe8486c};

}  // namespace

EffectPlayer::EffectPlayer(const Level& level, const EntityRenderer& entities, TrailLook trail, AssetCollector& assets)
    : effects_(common_event_effects(assets)),
      followers_{Follower(std::move(trail), assets), Follower({{second_trail_colour}}, assets)},
      speed_sounds_(assets),
      acorn_trail_(acorn_trail(assets)) {
    for (const auto& [name, art] : entities.art_by_kind()) effects_.insert(art.effects.begin(), art.effects.end());
    std::set<Material> materials{Material::earth, Material::wood};
    for (const MaterialRegion& region : level.terrain.materials().all()) materials.insert(region.material);
    for (const Material material : materials) ground_effects_.emplace(material, ground_effects_for(material, assets));
}

void EffectPlayer::reset() {
    particles_.clear();
    for (Follower& follower : followers_) {
        follower.trail.clear();
        follower.streaks.clear();
        follower.arc.clear();
    }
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

void EffectPlayer::play(const EventEffect& effect, const GameEvent& event, const GameState& state, SoundList& sounds) {
    const Vec2 listener = state.hero_nearest(event.at).motion.centre;
    const double nearness = saturate((silent_m - distance(event.at, listener)) / (silent_m - full_volume_m));
    if (event.speed_mps < effect.min_speed_mps || nearness == 0) return;
    for (const ParticleBurst& burst : effect.bursts) particles_.emit(burst, event.at, event.direction);
    const double force = effect.loudest_speed_mps > 0 ? saturate(event.speed_mps / effect.loudest_speed_mps) : 1;
    const double shake_m = effect.shake_m * force * nearness * nearness;
    shake_m_ = std::max(shake_m_, shake_m);
    rumble_ = std::max(rumble_, saturate(shake_m / full_rumble_shake_m));
    if (nearness == 1) hit_stop_s_ = std::max(hit_stop_s_, effect.hit_stop_s);
    const double middle_x = (state.streaming_centres[0].x + state.streaming_centres[1].x) / 2;
    const double pan =
        std::clamp((event.at.x - (state.second_hero ? middle_x : listener.x)) / silent_m * 1.5, -0.8, 0.8);
    // Repeats are limited, because a cannon can fire on every tick and would take every audio channel.
    if (effect.sound.empty() || ticks_ < quiet_until_[effect.sound]) return;
    quiet_until_[effect.sound] = ticks_ + min_repeat_ticks;
    sounds.push_back({effect.sound, nearness * force, pan, pitch_of(effect, event)});
}

void EffectPlayer::advance_follower(const WatchedHero& watched) {
    const Hero& hero = watched.hero();
    Follower& follower = followers_[hero.player];
    if (watched.reported(events::teleported)) follower.trail.cut();
    hero.is_in_bubble() ? follower.trail.clear() : follower.trail.advance(hero);
    follower.streaks.advance(hero);
    follower.arc.advance(watched);
    // After an edit that changes only the scenery, the simulation goes on in the old level, which may have a material
    // that this one lacks.
    if (hero.ground.grounded && ground_effects_.contains(hero.ground.material))
        follower.underfoot = hero.ground.material;
}

void EffectPlayer::advance(const Simulation& simulation, std::span<const HeroRenderer> heroes, SoundList& sounds) {
    particles_.advance();
    ++ticks_;
    shake_m_ *= shake_decay;
    hit_stop_s_ = 0;
    // Dust and trails belong to the time that is being undone, and would lie ahead of the hero.
    if (heroes.front().cues().is_rewinding) return reset();
    const GameState& state = simulation.state();
    if (!state.second_hero) followers_[1].streaks.clear();
    for (int player = 0; player < state.player_count(); ++player) advance_follower({simulation, player});
    for (const GameEvent& event : simulation.events()) {
        const EventEffects& underfoot = ground_effects_.at(followers_[event.player].underfoot).events;
        const EventEffects& effects = underfoot.contains(event.type) ? underfoot : effects_;
        if (const auto found = effects.find(event.type); found != effects.end())
            play(found->second, event, state, sounds);
    }
    for (int player = 0; player < state.player_count(); ++player) {
        Follower& follower = followers_[player];
        for (const auto& [effect, place] : follower.effects.advance({simulation, player}, heroes[player].cues(),
                                                                    ground_effects_.at(follower.underfoot)))
            play(effect, place, state, sounds);
    }
    if (ticks_ % acorn_trail_every_ticks != 0) return;
    for (const Shot& shot : state.shots) {
        if (shot.type == &shot_types::acorn && length(shot.velocity) > 2)
            particles_.emit(acorn_trail_, shot.at + up * 0.12, up);
    }
}

// A loop can play only once, so the hero who makes it louder has it.
SoundList EffectPlayer::sound_loops(const Simulation& simulation) const {
    SoundList loops;
    for (int player = 0; player < simulation.state().player_count(); ++player) {
        for (const auto& loop : speed_sounds_.loops({simulation, player})) {
            const auto same = std::ranges::find(loops, loop.name, &SoundList::value_type::name);
            if (same == loops.end()) {
                loops.push_back(loop);
            } else if (loop.volume > same->volume) {
                *same = loop;
            }
        }
    }
    return loops;
}

void EffectPlayer::draw_behind_hero(const Painter& painter, const WatchedHero& watched, const HeroRenderer& hero,
                                    double interpolation, const GraphicsSettings& graphics) const {
    const Follower& follower = followers_[watched.hero().player];
    follower.trail.draw(painter, interpolation, graphics);
    follower.arc.draw(painter, watched, hero.placement().centre(interpolation));
}

void EffectPlayer::draw_air_streaks(const Painter& painter, double interpolation,
                                    const GraphicsSettings& graphics) const {
    for (const Follower& follower : followers_) follower.streaks.draw(painter, interpolation, graphics);
}

}  // namespace fox
