#include "view/hud/speech_bubbles.hpp"

#include "game/kinds/logic/character.hpp"
#include "view/drawing/text_format.hpp"
#include "view/drawing/view_zoom.hpp"
#include "view/hud/speech.hpp"

namespace fox {
namespace {

constexpr Colour bubble_colour{0xffffff};
constexpr double bubble_fade_s = 0.09;
constexpr double bubble_width_m = 6.5;
constexpr double bubble_tail_m = 0.3;
// These are in the order of Character::Look.
constexpr std::array voice_pitches{1.33, 1.0, 0.75};

const Entity* nearest_speaker(const Level& level, const GameState& state) {
    const Entity* nearest = nullptr;
    const auto distance_to = [&](const Entity& entity) {
        return distance(entity.motion.centre, state.hero_nearest(entity.motion.centre).motion.centre);
    };
    for (const Entity& entity : state.loaded) {
        const LevelObject& object = level.objects[entity.id];
        if (!entity.is_touching_a_hero() || object.kind->name() != Character::name || !bubble_of(object, entity))
            continue;
        if (nearest == nullptr || distance_to(entity) < distance_to(*nearest)) nearest = &entity;
    }
    return nearest;
}

}  // namespace

SpeechBubbles::SpeechBubbles(const Level& level, AssetCollector& assets)
    : level_(level), chatter_sound_(assets.sound("chatter")) {}

void SpeechBubbles::advance(const Simulation& simulation, SoundList& sounds) {
    const Entity* speaker = nearest_speaker(level_, simulation.state());
    const auto bubble = speaker != nullptr ? bubble_of(level_.objects[speaker->id], *speaker) : std::nullopt;
    // One bubble fades out before the next fades in.
    const bool begins = bubble && visibility_ == 0;
    if (begins) {
        speaker_ = speaker->id;
        text_ = bubble->text;
    }
    const bool is_current = bubble && bubble->text.data() == text_.data();
    visibility_ = approach(visibility_, is_current ? 1 : 0, tick_s / bubble_fade_s);
    tip_before_ = tip_;
    if (!is_current) return;
    const Character::Config& config = level_.objects[speaker_].config_of<Character>();
    tip_ = speaker->motion.centre + up * (config.caged ? 1.3 : 0.95);
    if (begins) tip_before_ = tip_;
    // The first bubble comes with the sound of the greeting or the rescue.
    if (begins && speaker->state.as<Character::State>().talking_ticks > ticks_per_second)
        sounds.push_back({chatter_sound_, 1, 0, voice_pitches.at(static_cast<size_t>(config.look))});
    const bool is_behind = Bounds::around(tip_ + up, {bubble_width_m / 2, 1.1})
                               .contains(simulation.state().hero_nearest(tip_).motion.centre);
    see_through_ = approach(see_through_, is_behind ? 1 : 0, tick_s / bubble_fade_s);
}

void SpeechBubbles::draw(const Painter& world, const Bounds& visible, const KeyNames& keys,
                         double interpolation) const {
    const Vec2 tip = mix(tip_before_, tip_, interpolation);
    if (visibility_ == 0 || !visible.grown(2).contains(tip)) return;
    const double shown = smoothstep(visibility_);
    const double opacity = shown * mix(1.0, 0.35, see_through_);
    // The letters keep their size on the screen as the camera zooms.
    const double pixels_per_metre = std::round(visible.size().y / view_height_m * world.pixels_per_metre() * 64) / 64;
    const Painter screen(
        world.list(),
        {{pixels_per_metre, 0}, {0, -pixels_per_metre}, world.to_pixels()(tip - up * (0.15 * (1 - shown)))});
    const Polyline tail{{-0.14, bubble_tail_m}, {0, 0}, {0.24, bubble_tail_m}};
    screen.fill(tail, bubble_colour.faded(opacity));
    screen.line(tail, palette::night.faded(opacity), 0.046);
    screen.text({.text = with_key_names(std::string(text_), keys),
                 .at = up * bubble_tail_m,
                 .size = 0.42,
                 .pivot = {0.5, 1},
                 .colour = palette::night,
                 .panel = bubble_colour,
                 .panel_rim = palette::night,
                 .wrap_width = bubble_width_m,
                 .opacity = opacity});
    // This opens the rim where the tail joins it. Near the screen's edge the bubble may have been moved, so it is left.
    if (visible.grown(-1).contains(Bounds::between(tip, tip + up * (visible.size().y / 5))))
        screen.line({{-0.07, bubble_tail_m}, {0.16, bubble_tail_m}}, bubble_colour.faded(opacity), 0.08);
}

}  // namespace fox
