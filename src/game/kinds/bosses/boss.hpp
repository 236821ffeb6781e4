#pragma once

#include "game/kinds/bosses/boss_attacks.hpp"
#include "game/kinds/bosses/boss_health.hpp"

namespace fox {

// What all bosses share. A boss is one object for each phase, and each phase activates the next. A beaten phase is
// latched like a switch, so a death restarts only the current phase.
struct BossBase : EnemyDefaults {
    static constexpr bool can_be_activated = true;
    static constexpr EventType rumbled_event{"boss_rumbled"};
    static constexpr EventType opened_event{"boss_opened"};    // A guarded boss can be hurt from now on.
    static constexpr EventType burst_event{"boss_burst"};      // This comes several times during its defeat.
    static constexpr EventType flapped_event{"boss_flapped"};  // This comes several times during its escape.

    using Config = BossConfig;
    using State = BossState;

    static void describe_phase(FieldVisitor& fields, Config& config, std::span<const std::string_view> attack_names);
    static EntitySpec boss_spec(double radius_m, bool flies);
    static std::string_view activity(const State& state);
    static void on_load(const Config& config, State& state, EntityContext& context);
    static void on_hero_failed(const Config& config, State& state, EntityContext& context);
    static void fight(const BossAttackTypes& types, const Config& config, State& state, EntityContext& context);
    static void handle_wall(const BossAttackTypes& types, const Config& config, State& state, EntityContext& context,
                            const WalkResult::Collision& wall);
    static void on_touch(const Config& config, State& state, EntityContext& context);
    static void on_hit(const Config& config, State& state, EntityContext& context, const HitInfo& hit);
};

// Gives a boss the hooks that need its own attack types.
template <class K>
struct BossKind : BossBase {
    static void describe(FieldVisitor& fields, Config& config) {
        static const auto names = [] {
            std::array<std::string_view, K::attack_types.size()> all;
            std::ranges::transform(K::attack_types, all.begin(), &BossAttackType::name);
            return all;
        }();
        describe_phase(fields, config, names);
    }
    static void tick(const Config& config, State& state, EntityContext& context) {
        fight(K::attack_types, config, state, context);
    }
    static void on_wall(const Config& config, State& state, EntityContext& context, const WalkResult::Collision& wall) {
        handle_wall(K::attack_types, config, state, context, wall);
    }
};

// Returns how many attacks a phase has. One that lists none has the kind's first types: one more in each phase.
size_t attack_count(const BossConfig& config);
BossAttack attack_at(const BossConfig& config, size_t index);
size_t current_attack_index(const BossConfig& config, const BossState& state);

// Returns whether a hit of one of its weaknesses would be a blow.
bool can_be_hurt(const BossConfig& config, const BossState& state);

}  // namespace fox
