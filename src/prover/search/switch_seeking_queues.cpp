#include "prover/search/switch_seeking_queues.hpp"

namespace fox {
namespace {

constexpr double source_notice_m = 20;
constexpr double source_shot_m = 8;  // A source may be shot from this far, so a nearer place is no better.
constexpr double source_pick_cost = 3;
constexpr size_t max_tried_sources = 3;

}  // namespace

void SwitchSeekingQueues::add(int node, const GameState& state, double cost) {
    for (const EntityId id : state.progress.latched) ever_latched_.insert(id);
    if (!state.hero.is_supported()) return;
    const Vec2 hero = state.hero.motion.centre;
    places_.push_back({node, hero, cost});
    for (const Entity& entity : state.loaded) {
        const LevelObject& object = level_.objects[entity.id];
        if (!object.targets.empty() && !object.spec.is_logic() && distance(object.centre(), hero) < source_notice_m)
            sources_.try_emplace({to_destination_.distance_from(object.centre()), entity.id});
    }
}

std::optional<SwitchSeekingQueues::Pick> SwitchSeekingQueues::pick(Random& random) {
    std::vector<std::pair<EntityId, Source*>> unused;
    for (auto& [key, source] : sources_) {
        if (!ever_latched_.contains(key.second)) unused.emplace_back(key.second, &source);
        if (unused.size() == max_tried_sources) break;
    }
    if (unused.empty()) return std::nullopt;
    const auto [id, source] = unused[random.below(unused.size())];
    auto& [field, queue] = *source;
    if (!field) field.emplace(to_destination_.grid(), std::vector{level_.objects[id].centre()});
    for (const Place& place : std::span(places_).subspan(queue.size()))
        queue.emplace(place.cost + std::max(source_shot_m, field->distance_from(place.hero)), place.node);
    const auto [cost, node] = queue.top();
    queue.pop();
    queue.emplace(cost + source_pick_cost, node);
    return Pick{node, &*field};
}

}  // namespace fox
