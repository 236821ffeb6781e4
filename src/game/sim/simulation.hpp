#pragma once

#include <memory>

#include "game/entities/entity_streamer.hpp"

namespace fox {

// Where a run begins, and with what progress. The default is the level's start with no progress.
struct RunStart {
    AttemptProgress progress;
    std::optional<Vec2> hero_centre;  // If set, this overrides the checkpoint.

    friend bool operator==(const RunStart&, const RunStart&) = default;
};

// Runs the rules of the game on one level, a tick at a time. The level and the tuning must outlive it.
class Simulation {
public:
    Simulation(const Level& level, const Tuning& tuning, const RunStart& spawn = {});

    // Plays one tick. It respawns a hero if that is due, and otherwise calls advance().
    void tick(Input input);
    // Continues from a copy of a state, in a new physics world.
    void restore(GameState state);

    const Level& level() const { return level_; }
    const Tuning& tuning() const { return tuning_; }
    const GameState& state() const { return state_; }
    const PhysicsWorld& world() const { return *world_; }
    // Returns the events of the last tick.
    const std::vector<GameEvent>& events() const { return events_; }
    bool reported(EventType type) const { return std::ranges::count(events_, type, &GameEvent::type) > 0; }

    Vec2 hero_feet() const { return state_.hero.motion.centre - up * tuning_.hero.radius_m; }
    std::vector<Entity> entities_in(const Bounds& area) const { return streamer_.entities_in(level_, state_, area); }

private:
    using PerPlayer = std::array<Input, most_players>;

    GameContext context(int player = 0) { return {level_, tuning_, state_, state_.hero_of(player), *world_, events_}; }
    // Rebuilds everything from the level and the progress. A snapshot is not used, because it could hold a stuck crate.
    void begin(const RunStart& spawn);
    // Takes over the state with a fresh hero at `centre`, and rebuilds the physics world round him.
    void spawn_hero(GameState state, int player, Vec2 centre, int health);
    // These two return whether they have respawned a hero, which takes the whole tick.
    bool add_or_remove_second_hero(Input input);
    bool handle_failures(const PerPlayer& pressed);
    // Puts the hero back on safe ground if he is rescued and there is any, and otherwise returns to the checkpoint.
    void respawn(int player, bool is_rescued);
    // Moves everything on by one tick.
    void advance(const PerPlayer& pressed);
    // Returns how far each player's hero moved.
    std::array<Vec2, most_players> move_heroes();

    const Level& level_;
    const Tuning& tuning_;
    GameState state_;
    std::unique_ptr<PhysicsWorld> world_;
    EntityStreamer streamer_;
    std::vector<GameEvent> events_;
};

}  // namespace fox
