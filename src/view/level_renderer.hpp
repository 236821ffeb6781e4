#pragma once

#include "core/settings.hpp"
#include "game/progress/outfit.hpp"
#include "view/drawing/viewport.hpp"
#include "view/effects/ambient_effects.hpp"
#include "view/effects/effect_player.hpp"
#include "view/effects/iris_transition.hpp"
#include "view/entities/bubble_renderer.hpp"
#include "view/entities/entity_renderer.hpp"
#include "view/entities/ghost_renderer.hpp"
#include "view/entities/hero_renderer.hpp"
#include "view/hud/boss_bar.hpp"
#include "view/hud/debug_overlay.hpp"
#include "view/hud/hud.hpp"
#include "view/hud/level_debug_marks.hpp"
#include "view/hud/sign_text.hpp"
#include "view/hud/speech_bubbles.hpp"
#include "view/scenery/decoration_renderer.hpp"
#include "view/scenery/grass_renderer.hpp"
#include "view/scenery/ground_painter.hpp"
#include "view/scenery/loop_painter.hpp"
#include "view/scenery/parallax_renderer.hpp"
#include "view/shared_camera.hpp"

namespace fox {

// A message shown at the bottom of the screen.
struct StatusMessage {
    std::string text;
    bool is_error = false;
};

// How the editor shows a level: at any scale, with no camera motion, and repainting only the tiles that changed.
struct EditorViewOptions {
    double pixels_per_metre;
    bool shows_foreground;
    // Returns a number that changes whenever the scenery in the area does.
    std::function<uint64_t(const Bounds& area, bool is_ground_layer)> revision;
};

// What to show of the game, and how large.
struct FrameOptions {
    Vec2 size_px;
    double interpolation = 1;    // 0 shows the tick before the last, and 1 the last.
    std::optional<Vec2> centre;  // If set, this replaces the camera's centre, and the view is not zoomed.
    bool whole_level = false;
    bool hides_hud = false;  // This hides the hearts, the counters and the signs' text.
    bool hero_is_ghost = false;
    bool paints_ahead = false;  // Set this if more frames will follow, to paint scenery just off the screen early.
    std::optional<OverlayStats> overlay;
    StatusMessage status;
    LevelDebugMarks marks;
    GraphicsSettings graphics;
    KeyNames keys;
    RaceHudValues race;
    std::optional<EditorViewOptions> editor_view;  // If this is set, `centre` must be set too.
};

// Returns ParallaxView::camera_m for a view with this centre and height, in a level with this start.
Vec2 parallax_camera(Vec2 view_centre, Vec2 start, double height_m = view_height_m);

// Watches a simulation tick by tick, and turns it into pictures and sounds. It never changes the simulation.
class LevelRenderer {
public:
    // Canvases cache tiles by `identity`, so it must differ from that of every other renderer that used the same
    // canvas.
    LevelRenderer(const Level& level, AssetCollector& assets, uint64_t identity, const Outfit& outfit = {});

    // Call snap_to() when the simulation is new, and advance() after each of its ticks.
    void snap_to(const Simulation& simulation);
    void advance(const Simulation& simulation);
    // Call this after each tick of the ghost's simulation, or with null once the ghost has gone.
    void advance_ghost(const Simulation* ghost);

    // The list's tiles refer to this renderer, so paint the list before the renderer is destroyed.
    DrawList draw(const Simulation& simulation, const FrameOptions& frame) const;
    SoundList take_sounds() { return std::exchange(sounds_, {}); }
    SoundList sound_loops(const Simulation& simulation) const { return effects_.sound_loops(simulation); }
    double take_rumble() { return effects_.take_rumble(); }
    void play_rewind_sound() { sounds_.push_back({rewind_sound_}); }
    // Covers the screen. The view then opens out from the hero, as it does after a death.
    void close_iris();
    void skip_title() { hud_.skip_title(); }
    double hit_stop_s() const { return effects_.hit_stop_s(); }
    // Returns the name of the music to play in place of the level's, or an empty string.
    std::string_view music() const { return boss_bar_.music(); }

    // Takes over from the renderer of a level that was replaced during play, so the view does not jump and no title
    // shows.
    void continue_from(const LevelRenderer& other);
    Viewport viewport(const FrameOptions& frame) const;

private:
    CameraView camera_view(const FrameOptions& frame) const;
    void sink_foreground(const GameState& state, double step);
    void draw_decorations(const Painter& painter, const FrameOptions& frame, const Viewport& view) const;
    void add_scenery(DrawList& list, const FrameOptions& frame, const Viewport& view, char layer_tag,
                     std::function<void(const Painter&, const Bounds&)> paint) const;
    void draw_world(DrawList& list, const Simulation& simulation, const FrameOptions& frame,
                    const Viewport& view) const;
    void draw_heroes(const Painter& painter, const Simulation& simulation, const FrameOptions& frame) const;
    void draw_overlays(DrawList& list, const Simulation& simulation, const FrameOptions& frame,
                       const Viewport& view) const;
    double seconds(const FrameOptions& frame) const { return (ticks_ + frame.interpolation) * tick_s; }

    const Level& level_;
    uint64_t identity_;
    // Both cameras follow the hero, so that each frame can use the one that the settings ask for.
    SharedCamera camera_;
    Camera fixed_camera_{Camera::Zoom::off};
    ParallaxRenderer parallax_;
    DecorationRenderer decorations_;
    GroundPainter ground_;
    Theme::Platform platform_art_;
    LoopPainter loops_;
    GrassRenderer grass_;
    AmbientEffects ambient_;
    const Sprite* halo_;
    EntityRenderer entities_;
    std::array<HeroRenderer, most_players> heroes_;
    BubbleRenderer bubbles_;
    GhostRenderer ghost_;
    EffectPlayer effects_;
    Hud hud_;
    SignTextRenderer sign_text_;
    SpeechBubbles speech_;
    BossBar boss_bar_;
    RaceHudPainter race_hud_;
    std::string_view rewind_sound_;
    std::string_view iris_sound_;
    SoundList sounds_;
    IrisTransition iris_;
    double foreground_sunk_ = 0;  // At 1 the foreground has sunk out of sight.
    int ticks_ = 0;
    int players_ = 0;  // This many of `heroes_` have followed the last tick.
    bool has_ghost_ = false;
};

}  // namespace fox
