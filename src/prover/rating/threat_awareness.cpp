#include "prover/rating/threat_awareness.hpp"

namespace fox {

// The last sort is a crusher: a machine that moves, but along no track that the player could see.
bool ThreatAwareness::is_threat(const Entity& entity) const {
    const EntitySpec& spec = game_.level().objects[entity.id].spec;
    return spec.walks || (spec.body && spec.body->tramples) || spec.deadly ||
           (spec.body && spec.body->body_type == BodyType::kinematic && spec.travel.size() == Vec2{});
}

int ThreatAwareness::ticks_in_view(EntityId id) const {
    const auto seen = first_seen_ticks_.find(id);
    return seen == first_seen_ticks_.end() ? 0 : ticks_ - seen->second;
}

bool ThreatAwareness::update() {
    ++ticks_;
    view_ = view_tracker_(game_);
    bool has_noticed = false;
    for (const Entity& entity : game_.state().loaded) {
        if (!is_threat(entity)) continue;
        const Vec2 half_size = game_.level().objects[entity.id].spec.size / 2;
        if (view_.overlaps(Bounds::around(entity.motion.centre, half_size)))
            first_seen_ticks_.try_emplace(entity.id, ticks_);
        has_noticed = has_noticed || ticks_in_view(entity.id) == reaction_ticks_;
    }
    return has_noticed;
}

std::optional<GameState> ThreatAwareness::without_unnoticed() const {
    GameState state = game_.state();
    const size_t hidden = std::erase_if(state.loaded, [&](const Entity& entity) {
        const bool is_unnoticed = is_threat(entity) && ticks_in_view(entity.id) < reaction_ticks_ &&
                                  entity.id != state.hero.ground.body.entity;
        if (is_unnoticed) state.removed.insert(entity.id);
        return is_unnoticed;
    });
    const size_t hidden_shots = std::erase_if(state.shots, [&](const Shot& shot) {
        return shot.type->hurts_hero && !view_.contains(shot.at - shot.velocity * (reaction_ticks_ * tick_s));
    });
    return hidden + hidden_shots > 0 ? std::optional(std::move(state)) : std::nullopt;
}

EntityId ThreatAwareness::late_threat() const {
    constexpr double reach_m = 0.4;
    constexpr double dodge_s = 0.15;  // Noticing is not enough, because getting out of the way takes time too.
    const Bounds hero =
        Bounds::around(game_.state().hero.motion.centre, {}).grown(game_.tuning().hero.radius_m + reach_m);
    for (const Entity& entity : game_.state().loaded) {
        const Vec2 half_size = game_.level().objects[entity.id].spec.size / 2;
        if (is_threat(entity) && hero.overlaps(Bounds::around(entity.motion.centre, half_size)) &&
            ticks_in_view(entity.id) < reaction_ticks_ + ticks_in(dodge_s))
            return entity.id;
    }
    return no_entity;
}

}  // namespace fox
