#pragma once

#include "core/material.hpp"
#include "core/polyline.hpp"
#include "core/rig.hpp"

namespace fox {

// docs/themes.md says what each field means.
struct Theme {
    struct Layer {
        enum class Fill { down, up, repeat };

        std::string name;
        const Sprite* sprite = nullptr;
        Vec2 parallax;
        double height_m = 0;
        double drift_mps = 0;
        Fill fill = Fill::down;
        const Sprite* filler = nullptr;
        // For the props that a level puts on it.
        Colour haze = transparent;
        double blur_m = 0;
        double scale = 1;
    };
    struct Time {
        const Sprite* sky = nullptr;
        Colour far{0xffffff};
        Colour haze = transparent;
        Colour near{0xffffff};
        bool is_dark = false;
    };
    struct Ground {
        const Sprite* fill = nullptr;
        const Sprite* top = nullptr;
        const Sprite* top_end = nullptr;
        const Sprite* left = nullptr;
        const Sprite* right = nullptr;
        const Sprite* under = nullptr;
        const Sprite* backdrop = nullptr;
        Colour shade;
        double shade_depth_m = 4;
        const Sprite* dust = nullptr;
        const Sprite* chips = nullptr;
        std::string step = "step";
    };
    struct Platform {
        const Sprite* deck = nullptr;
        const Sprite* end = nullptr;
        const Sprite* post = nullptr;
        const Sprite* bracket = nullptr;
    };
    struct Prop {
        const Sprite* sprite = nullptr;
        const Rig* rig = nullptr;
        Polyline solid;
        Polyline platform;
        Material material = Material::stone;  // Of its solid shape.
        bool glows = false;
    };
    struct Weather {
        const Sprite* sprite = nullptr;
        double spacing_m = 4.5;
        Vec2 velocity{-0.35, 0.08};
        double sway_m = 0.4;
        double spin_degps = 0;
        double twinkle = 0;
        double parallax = 1;
    };
    struct Creature {
        enum class Home { ground, ceiling };

        const Rig* rig = nullptr;
        Home home = Home::ground;
        double spacing_m = 14;
        double range_m = 1.5;
        double speed_mps = 1.5;
        bool needs_daylight = false;
    };
    struct Drip {
        const Sprite* sprite = nullptr;
        double spacing_m = 6;
    };

    std::string music;  // These two are files.
    std::string ambience;
    const Sprite* sky = nullptr;
    std::vector<Layer> layers;
    std::vector<Layer> foreground;
    ByName<Time> times;
    std::map<Material, Ground> grounds;  // Always has earth.

    Platform platform;
    ByName<Prop> props;
    std::vector<std::vector<const Prop*>> clusters;
    std::vector<const Prop*> tufts;
    std::vector<const Prop*> hangers;
    std::vector<Weather> weather;
    std::vector<Creature> creatures;
    std::vector<Drip> drips;
    const Sprite* halo = nullptr;

    const Ground& ground(Material material) const {
        return grounds.at(grounds.contains(material) ? material : Material::earth);
    }
};

}  // namespace fox
