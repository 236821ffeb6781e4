#pragma once

#include <optional>

#include "core/art/sprite.hpp"
#include "core/material.hpp"
#include "core/math/polyline.hpp"

namespace fox {

// The parts of a theme that a time of day may change.
struct Landscape {
    // A parallax layer of the background or the foreground.
    struct Layer {
        enum class Fill { down, up, repeat };

        std::string name;
        const Sprite* sprite = nullptr;
        Vec2 parallax;
        double height_m = 0;
        double drift_mps = 0;
        Fill fill = Fill::down;
        const Sprite* filler = nullptr;
        Colour mist = transparent;  // This is laid over the whole layer, to lower its contrast.
        Tones tones;
        bool is_hidden = false;
        // These three apply to the props that a level puts on this layer.
        Colour haze = transparent;
        double blur_m = 0;
        double scale = 1;
    };
    // The art and the footstep sound for terrain of one material.
    struct Ground {
        const Sprite* fill = nullptr;
        const Sprite* top = nullptr;
        const Sprite* top_end = nullptr;
        const Sprite* left = nullptr;
        const Sprite* right = nullptr;
        const Sprite* under = nullptr;
        const Sprite* backdrop = nullptr;
        Colour backdrop_haze = transparent;  // This is laid over the backdrop, and the decorations in front of it.
        Tones tones;
        Tones backdrop_tones;
        Colour shade;
        double shade_depth_m = 4;
        const Sprite* dust = nullptr;
        const Sprite* chips = nullptr;
        std::string step = "step";
    };
    // A piece of scenery, which may have a solid outline or a platform.
    struct Prop {
        const Sprite* sprite = nullptr;
        const Rig* rig = nullptr;
        Polyline solid;
        Polyline platform;
        Material material = Material::stone;  // The material of the `solid` outline.
        bool glows = false;
        bool is_custom = false;  // A level brought this picture with it.
    };
    // Particles that drift through the air, such as snow.
    struct Weather {
        const Sprite* sprite = nullptr;
        double spacing_m = 4.5;
        Vec2 velocity{-0.35, 0.08};
        double sway_m = 0.4;
        double spin_degps = 0;
        double twinkle = 0;
        double parallax = 1;
    };
    // Wildlife that is only decoration.
    struct Creature {
        enum class Home { ground, ceiling };

        const Rig* rig = nullptr;
        Home home = Home::ground;
        double spacing_m = 14;
        double range_m = 1.5;
        double speed_mps = 1.5;
        bool needs_daylight = false;
    };
    // Drops that fall from ceilings.
    struct Drip {
        const Sprite* sprite = nullptr;
        double spacing_m = 6;
    };

    std::vector<Layer> layers;
    std::vector<Layer> foreground;
    std::map<Material, Ground> grounds;  // There is always an entry for earth.
    std::vector<std::vector<const Prop*>> clusters;
    std::vector<const Prop*> tufts;
    std::vector<const Prop*> hangers;
    std::vector<Weather> weather;
    std::vector<Creature> creatures;
    std::vector<Drip> drips;

    const Ground& ground(Material material) const {
        return grounds.at(grounds.contains(material) ? material : Material::earth);
    }
    // Returns the ground whose back wall is drawn for a backdrop of this material.
    const Ground& backdrop_ground(Material material) const {
        return ground(ground(material).backdrop != nullptr ? material : Material::earth);
    }
};

// The art and music that give a level its setting. docs/themes.md explains each field.
struct Theme : Landscape {
    // The sky and the lighting at one time of day.
    struct TimeOfDay {
        const Sprite* sky = nullptr;
        Colour far{0xffffff};
        Colour haze = transparent;
        Colour near{0xffffff};
        std::optional<Colour> prop_haze;  // This replaces the theme's own.
        Tones far_tones;                  // These recolour every layer that has no tones of its own.
        Tones prop_tones;
        bool is_dark = false;
        Landscape landscape;  // This is the theme's own, with whatever this time of day changes.
    };
    // The art for one-way platforms.
    struct Platform {
        const Sprite* deck = nullptr;
        const Sprite* end = nullptr;
        const Sprite* post = nullptr;
        const Sprite* bracket = nullptr;
    };

    std::string music;  // `music` and `ambience` are the paths of sound files.
    std::string ambience;
    const Sprite* sky = nullptr;
    NameMap<TimeOfDay> times;
    Platform platform;
    NameMap<Prop> props;
    Colour prop_haze = transparent;  // This is laid over outdoor decorations, which the hero cannot touch.
    const Sprite* halo = nullptr;
};

}  // namespace fox
