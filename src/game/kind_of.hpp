#pragma once

#include "game/tick_context.hpp"

namespace fox {

// Turns the plain struct of a kind into a Kind.
template <class K>
class KindOf final : public Kind {
public:
    std::string_view name() const override { return K::name; }
    std::string_view summary() const override { return K::summary; }
    bool can_be_worked() const override { return K::can_be_worked; }

    void describe(Fields& fields, std::any& props) const override {
        if (!props.has_value()) props = Props{};
        K::describe(fields, std::any_cast<Props&>(props));
    }
    Blueprint blueprint(const std::any& props, const Site& site) const override {
        return K::blueprint(std::any_cast<const Props&>(props), site);
    }
    void start(Thing& thing) const override {
        thing.facing = K::first_facing;
        thing.memory.start<Memory>();
    }
    std::string_view activity(const Thing& thing) const override { return K::activity(thing.memory.as<Memory>()); }

    void wake(TickContext& context) const override { K::wake(props(context), memory(context), context); }
    void tick(TickContext& context) const override { K::tick(props(context), memory(context), context); }
    void touch(TickContext& context) const override { K::touch(props(context), memory(context), context); }
    void bump(TickContext& context, const Stride::Bump& wall) const override {
        K::bump(props(context), memory(context), context, wall);
    }
    void hit(TickContext& context, const Blow& blow) const override {
        K::hit(props(context), memory(context), context, blow);
    }

private:
    using Props = typename K::Props;
    using Memory = typename K::Memory;

    static const Props& props(const TickContext& context) { return context.placement.props_of<K>(); }
    static Memory& memory(TickContext& context) { return context.self.memory.as<Memory>(); }
};

}  // namespace fox
