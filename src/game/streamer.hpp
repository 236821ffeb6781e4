#pragma once

#include "game/scene.hpp"

namespace fox {

// Keeps what is near the hero in State::live and in the world, and everything else out of both.
// It goes by the hero, never the camera, so that the window's size cannot change a replay.
class Streamer {
public:
    // Fills an empty world from the state, in id order.
    void restore(const Scene& scene);
    // Does its work when the hero has moved a little, and four times a second.
    void update(const Scene& scene);
    void refresh(const Scene& scene);

    // The things in an area as they are now, live or not.
    std::vector<Thing> things_in(const Level& level, const State& state, const Bounds& area) const;

private:
    std::vector<ThingId> resting_in(const Level& level, const State& state, const Bounds& area) const;
    std::vector<ThingId> wanted(const Scene& scene) const;
    void park(const Scene& scene, const Thing& thing);
    Thing bring_back(const Scene& scene, ThingId id);
    void exchange(const Scene& scene, const std::vector<ThingId>& ids);
    std::vector<ThingId> load_on(const Scene& scene, ThingId carrier) const;

    // Parked things that are far from home, where the level's index would not find them.
    IdSet strays_;
};

// The square within which things come alive, and the one beyond which they are put away.
Bounds waking_region(const State& state, const Tuning& tuning);
Bounds keeping_region(const State& state, const Tuning& tuning);

// The thing as it is now, live or not; nothing if it is gone.
std::optional<Thing> current_thing(const Level& level, const State& state, ThingId id);

}  // namespace fox
