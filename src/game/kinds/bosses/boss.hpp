#pragma once

#include "game/kinds/enemies/enemy.hpp"

namespace fox {

// What all bosses share. A boss is one object for each phase, and each phase activates the next. A beaten phase is
// latched like a switch, so a death restarts only the current phase.
struct BossBase : EnemyDefaults {
    static constexpr bool can_be_activated = true;
    static constexpr int phases = 3;

    enum class Weakness { weight, roll, dive, bank, crusher };
    static constexpr std::array<std::string_view, 5> weakness_names{"weight", "roll", "dive", "bank", "crusher"};
    enum class Activity { absent, asleep, roar, idle, warn, attack, dazed, hurt };

    struct Config {
        double phase = 1;
        Weakness weakness = Weakness::weight;
    };
    struct State : TimedEnemyState<Activity> {
        int attack = 0;  // The index of the current attack, in the order in which the phases add them.
        int attack_ticks = 0;
        // How many attacks in a row began without the hero having moved.
        int unmoved_attacks = 0;
        Vec2 aim_point;  // Where the hero was when the attack began.

        bool operator==(const State&) const = default;
    };

    // One of a boss's attacks. Each phase adds one.
    struct Attack {
        double seconds;  // The longest that the attack lasts.
        void (*tick)(State&, const EntityContext&);
        bool dazes_at_a_wall = false;
    };
    using Attacks = std::array<Attack, phases>;

    static void describe(FieldVisitor& fields, Config& config);
    static EntitySpec boss_spec(double radius_m, bool flies);
    static std::string_view activity(const State& state);
    static void on_load(const Config& config, State& state, EntityContext& context);
    static void fight(const Attacks& attacks, const Config& config, State& state, EntityContext& context);
    static void handle_wall(const Attacks& attacks, State& state, EntityContext& context,
                            const WalkResult::Collision& wall);
    static void on_touch(const Config& config, State& state, EntityContext& context);
    static void on_hit(const Config& config, State& state, EntityContext& context, const HitInfo& hit);
};

// Gives a boss the hooks that need its own attacks.
template <class K>
struct BossKind : BossBase {
    static void tick(const Config& config, State& state, EntityContext& context) {
        fight(K::attacks, config, state, context);
    }
    static void on_wall(const Config&, State& state, EntityContext& context, const WalkResult::Collision& wall) {
        handle_wall(K::attacks, state, context, wall);
    }
};

// Returns the object of the boss phase that is fighting, or null if there is none.
const LevelObject* fighting_boss(const Level& level, const GameState& state);

}  // namespace fox

// The bosses' attacks. Each is called on every tick of its attack.
namespace fox::attacks {

void stampede(BossBase::State& state, const EntityContext& context);
// Leaps at the hero. The landing sends a dart along the floor each way.
void slam(BossBase::State& state, const EntityContext& context);
void volley(BossBase::State& state, const EntityContext& context);
void rockfall(BossBase::State& state, const EntityContext& context);
void swoop(BossBase::State& state, const EntityContext& context);
void fan(BossBase::State& state, const EntityContext& context);
void gale(BossBase::State& state, const EntityContext& context);

// This one is called once. It shakes a dart loose over the hero, so that no shelter is safe for long.
void drop_dart_on_hero(const EntityContext& context);

}  // namespace fox::attacks
