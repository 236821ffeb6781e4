#pragma once

#include "core/settings.hpp"
#include "view/boss_bar.hpp"
#include "view/camera.hpp"
#include "view/cast.hpp"
#include "view/dressing.hpp"
#include "view/effects.hpp"
#include "view/ground_painter.hpp"
#include "view/hero_figure.hpp"
#include "view/hud.hpp"
#include "view/iris.hpp"
#include "view/life.hpp"
#include "view/overlay.hpp"
#include "view/parallax.hpp"
#include "view/race_hud.hpp"
#include "view/sign_words.hpp"
#include "view/tufts.hpp"
#include "view/viewport.hpp"

namespace fox {

struct Notice {
    std::string text;
    bool is_error = false;
};

// For a level that is being edited: it holds still, at any scale, and only the tiles that changed are painted again.
struct Drafting {
    double pixels_per_metre;
    bool shows_foreground;
    std::function<uint64_t(const Bounds& area, bool is_of_the_ground)> revision;
};

// What to show of the game, and how large.
struct Frame {
    Vec2 size_px;
    double between = 1;          // 0 is the tick before the last, 1 the last.
    std::optional<Vec2> centre;  // Instead of the camera's.
    bool whole_level = false;
    bool is_bare = false;  // With no hearts, counts or words.
    bool hero_is_ghost = false;
    bool has_sequel = false;  // More frames will follow, so scenery just off the screen is worth painting.
    std::optional<OverlayFigures> overlay;
    Notice notice;
    std::span<const Vec2> route;    // Drawn as a line,
    std::span<const Vec2> reached;  // and these as dots.
    Looks looks;
    KeyNames keys;
    RaceFigures race;
    std::optional<Drafting> drafting;  // It needs a centre.
};

// For a view with this middle, in a level with this start.
Vec2 parallax_camera(Vec2 eye, Vec2 start);

// Watches a simulation tick by tick, and turns it into pictures and sounds. Nothing flows back.
class Stage {
public:
    // `identity` must differ from that of any other Stage whose tiles the same canvas has seen.
    Stage(const Level& level, ArtPicker& art, uint64_t identity);

    // Call these when the simulation is new, and after each of its ticks.
    void cut_to(const Simulation& simulation);
    void advance(const Simulation& simulation);
    // And this after each tick of a ghost's, or with nothing when it has gone.
    void advance_ghost(const Simulation* ghost);

    // The list's tiles refer to the Stage, so paint it before the Stage goes.
    DrawList draw(const Simulation& simulation, const Frame& frame) const;
    SoundList take_sounds() { return std::exchange(sounds_, {}); }
    double take_jolt() { return effects_.take_jolt(); }
    void sound_rewind() { sounds_.push_back({rewind_sound_}); }
    // The level then opens out from the hero, as it does after a death.
    void close_iris();
    void skip_title() { hud_.skip_title(); }
    double hit_stop_s() const { return effects_.hit_stop_s(); }
    // The name of a piece to play in place of the level's, or nothing.
    std::string_view music() const { return boss_bar_.music(); }

    // For a level that replaces another under the player's feet: the view does not jump, and no title shows.
    void continue_from(const Stage& other);
    Viewport viewport(const Frame& frame) const;

private:
    void sink_foreground(const State& state, double step);
    void draw_dressing(const Painter& painter, const Frame& frame, const Viewport& view) const;
    void add_scenery(DrawList& list, const Frame& frame, const Viewport& view, char name,
                     std::function<void(const Painter&, const Bounds&)> paint) const;
    void draw_world(DrawList& list, const Simulation& simulation, const Frame& frame, const Viewport& view) const;
    void draw_screen(DrawList& list, const Simulation& simulation, const Frame& frame, const Viewport& view) const;
    double seconds(const Frame& frame) const { return (ticks_ + frame.between) * tick_s; }

    const Level& level_;
    uint64_t identity_;
    Camera camera_;
    Parallax parallax_;
    Dressing dressing_;
    GroundPainter ground_;
    Theme::Platform platform_;
    Tufts tufts_;
    Life life_;
    const Sprite* halo_;
    Cast cast_;
    HeroFigure hero_;
    HeroFigure ghost_;
    Effects effects_;
    Hud hud_;
    SignWords sign_words_;
    BossBar boss_bar_;
    RaceHud race_hud_;
    std::string_view rewind_sound_;
    std::string_view iris_sound_;
    SoundList sounds_;
    Iris iris_;
    double foreground_sunk_ = 0;
    int ticks_ = 0;
    bool has_ghost_ = false;
};

}  // namespace fox
