#pragma once

#include "game/entities/entity_context.hpp"

namespace fox {

// Implements EntityKind by calling the static members of a kind's plain struct `K`.
template <class K>
class KindAdapter final : public EntityKind {
public:
    std::string_view name() const override { return K::name; }
    std::string_view summary() const override { return K::summary; }
    bool can_be_activated() const override { return K::can_be_activated; }

    void describe(FieldVisitor& fields, std::any& config) const override {
        if (!config.has_value()) config = Config{};
        K::describe(fields, std::any_cast<Config&>(config));
        if (K::can_be_activated)
            fields.needs("needs", "How many of the objects that target it must be on to activate it");
        if (K::can_ride)
            fields.object_id("rides", ObjectRole::carrier, "The id of a lift or another mover that carries it along");
    }
    std::any default_config() const override { return Config{}; }
    EntitySpec make_spec(const std::any& config, const EntitySpecArguments& context) const override {
        return K::make_spec(std::any_cast<const Config&>(config), context);
    }
    void initialise(Entity& entity) const override {
        entity.facing = K::initial_facing;
        entity.state.start<State>();
    }
    std::string_view activity(const Entity& entity) const override { return K::activity(entity.state.as<State>()); }

    void on_load(EntityContext& context) const override { K::on_load(config_in(context), state_in(context), context); }
    void on_unload(EntityContext& context) const override {
        K::on_unload(config_in(context), state_in(context), context);
    }
    void on_hero_failed(EntityContext& context) const override {
        K::on_hero_failed(config_in(context), state_in(context), context);
    }
    void tick(EntityContext& context) const override { K::tick(config_in(context), state_in(context), context); }
    void on_touch(EntityContext& context) const override {
        K::on_touch(config_in(context), state_in(context), context);
    }
    void on_wall(EntityContext& context, const WalkResult::Collision& wall) const override {
        K::on_wall(config_in(context), state_in(context), context, wall);
    }
    void on_hit(EntityContext& context, const HitInfo& hit) const override {
        K::on_hit(config_in(context), state_in(context), context, hit);
    }

private:
    using Config = typename K::Config;
    using State = typename K::State;

    static const Config& config_in(const EntityContext& context) { return context.object.config_of<K>(); }
    static State& state_in(EntityContext& context) { return context.self.state.as<State>(); }
};

}  // namespace fox
