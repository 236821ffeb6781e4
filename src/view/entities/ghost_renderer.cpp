#include "view/entities/ghost_renderer.hpp"

#include "view/entities/hero_holding.hpp"

namespace fox {
namespace {

constexpr Colour ghost_tint{0x2f7bff, 0.58};
constexpr Colour ghost_line_colour{0x3f74e0, 0.8};
constexpr double ghost_opacity = 0.85;

}  // namespace

GhostRenderer::GhostRenderer(AssetCollector& assets)
    : hero_(*assets.filtered(&assets.rig("fox"), {.haze = ghost_tint}), assets),
      trail_(TrailLook{{Colour{ghost_tint.rgb}}}) {}

void GhostRenderer::snap_to(const Simulation& simulation) {
    hero_.snap_to(simulation);
    trail_.clear();
}

void GhostRenderer::advance(const Simulation& simulation) {
    const Hero& hero = simulation.state().hero;
    hero_.advance(simulation);
    if (simulation.reported(events::teleported)) trail_.cut();
    trail_.advance(hero);
    rope_top_ = held_rope_top(simulation);
    load_outline_.clear();
    const Entity* load = simulation.state().find_loaded(hero.grab.entity);
    if (load == nullptr || rope_top_) return;
    const Transform place = Transform::from_pose(load->motion.centre - hero.motion.centre, load->motion.angle_rad);
    for (const Vec2 corner : corners_of(Bounds::around({}, simulation.level().objects[load->id].spec.size / 2)))
        load_outline_.push_back(place(corner));
}

void GhostRenderer::draw(const Painter& painter, double interpolation, const GraphicsSettings& graphics,
                         bool is_the_hero) const {
    if (is_the_hero) return hero_.draw(painter, interpolation, 1);
    const Vec2 centre = hero_.placement().centre(interpolation);
    trail_.draw(painter, interpolation, graphics);
    if (rope_top_)
        painter.line({*rope_top_, hero_.placement().transform(interpolation).origin}, ghost_line_colour, 0.08);
    if (!load_outline_.empty()) {
        const Painter at_hero = painter.within(Transform::translation(centre));
        at_hero.fill(load_outline_, ghost_line_colour.faded(0.4));
        at_hero.line(load_outline_, ghost_line_colour, 0.06, LineEnds::joined);
    }
    hero_.draw(painter, interpolation, ghost_opacity);
}

}  // namespace fox
