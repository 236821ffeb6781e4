#pragma once

#include <optional>

#include "core/sound_list.hpp"
#include "game/progress/save_data.hpp"
#include "game/sim/simulation.hpp"
#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"
#include "view/hud/logic_hud.hpp"

namespace fox {

// Draws the hearts, the gem count, the golden leaves and the level's name.
class Hud {
public:
    Hud(const Level& level, AssetCollector& assets);

    void advance(const Simulation& simulation, SoundList& sounds);
    // `screen` is the picture's bounds in the painter's metres.
    void draw(const Painter& painter, const Bounds& screen, const Simulation& simulation) const;
    // Draws the pickups that the hero has just collected, as they fly from the world to their counters.
    void draw_flying_pickups(const Painter& painter, const Bounds& screen, const Painter& world,
                             double interpolation) const;
    void skip_title();

    static constexpr double heart_row_m = 0.85;  // A second player's hearts take this much height.

private:
    // A gem or leaf on its way to its counter.
    struct FlyingPickup {
        EntityId entity;
        Vec2 from;
        double age_s = 0;
    };

    // Returns where the row ends.
    Vec2 draw_hearts(const Painter& painter, Vec2 at, const Simulation& simulation, int player) const;
    bool is_in_flight(EntityId entity) const;
    // Returns a leaf's place in the row, counted from the right, or nothing if the entity is not a leaf in the row.
    std::optional<int> slot_of(EntityId leaf) const;

    const Level& level_;
    const Sprite &heart_, &empty_heart_, &gem_, &leaf_, &empty_leaf_, &padlock_;
    std::array<const Sprite*, most_players> faces_;
    std::string_view arrival_sound_;
    LogicHud logic_;
    std::vector<EntityId> leaves_;
    std::vector<FlyingPickup> flying_pickups_;

    double since_gem_s_ = 1;
    std::array<double, most_players> since_heart_s_{1, 1};
    double age_s_ = 0;
};

// What RaceHudPainter shows in one frame.
struct RaceHudValues {
    std::optional<CompletionTime> time;
    std::optional<int> behind_ticks;  // This is how far the hero was behind the ghost at the checkpoint just reached.
    bool is_rewinding = false;
    bool is_below_two_rows = false;  // Whether there are two rows of hearts above it.
    Input latched;                   // The buttons that an assist is holding for each player.
};

// Draws the timer, the split time against the ghost, the latched buttons and the rewind symbol.
class RaceHudPainter {
public:
    explicit RaceHudPainter(AssetCollector& assets);

    void draw(const Painter& painter, const Bounds& screen, const RaceHudValues& values) const;

private:
    const Sprite &clock_, &assist_, &ghost_, &rewind_, &padlock_;
};

}  // namespace fox
