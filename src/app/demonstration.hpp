#pragma once

#include "app/session.hpp"
#include "app/tick_pacer.hpp"

namespace fox {

// Notices a place where the player keeps dying.
class Troubles {
public:
    // After each tick. Says whether this death has made it one.
    bool note(const Simulation& simulation);
    // The last safe ground before it, as long as he is still on that stretch.
    std::optional<Vec2> place(const State& state) const;

private:
    std::vector<Vec2> places_;  // Since his last checkpoint.
    ThingId checkpoint_ = no_thing;
};

// The level's stored run through a stretch, in a world of its own.
class Demonstration {
public:
    // From just before it passes the place, to the next checkpoint. With a boss, it shows the phase that he has got to.
    Demonstration(Production production, const Recording& run, Vec2 place, const Progress& progress);

    void advance(double frame_s);
    bool is_over() const { return session_.simulation().state().tick >= last_tick_; }
    const Session& session() const { return session_; }
    double between() const { return pacer_.between(); }

private:
    void tick();

    Session session_;
    Playback playback_;
    TickPacer pacer_;
    int last_tick_ = 0;
};

}  // namespace fox
