#pragma once

#include <list>
#include <set>

#include "core/art/art_library.hpp"
#include "core/diagnostics.hpp"

namespace fox {

// The sprites, rigs and sounds that one level or screen uses, which are all that `platform` has to load. The renderers
// point into the set, so it must outlive them.
struct UsedAssets {
    std::map<uint64_t, Sprite> sprites;  // The key is the sprite's identity.
    std::list<Rig> rigs;
    std::set<std::string, std::less<>> sounds;

    std::vector<const Sprite*> sprite_list() const;
};

// Looks up art by name and adds it to a UsedAssets. Each renderer collects its assets once, in its constructor, so a
// missing one is reported before play. After an error the results are empty placeholders that must not be drawn.
class AssetCollector {
public:
    AssetCollector(const ArtLibrary& art, std::string_view time, UsedAssets& assets, Diagnostics& diagnostics);

    const Theme& theme() const { return art_.theme; }
    const Theme::TimeOfDay& time_of_day() const { return time_; }
    // Returns the theme's landscape as the time of day changes it.
    const Landscape& landscape() const { return time_.landscape; }

    const Sprite& sprite(std::string_view name);
    const Rig& rig(std::string_view name);
    const Rig::Clip& clip(const Rig& rig, std::string_view name);
    // Only records the name. `platform` finds and loads the file.
    std::string_view sound(std::string_view name);

    // These add a filtered copy of a sprite or rig, such as one from the theme, and return it. Null stays null.
    const Sprite* filtered(const Sprite* sprite, const ImageAdjustments& filter = {});
    const Rig* filtered(const Rig* rig, const ImageAdjustments& filter);
    // Adds a copy of a rig in which each part has the sprite of the part of `other` with the same name, if there is
    // one.
    const Rig& with_sprites_of(const Rig& rig, const Rig& other);
    // Returns the sprite tinted by the light that the time of day puts on the ground.
    const Sprite* lit(const Sprite* sprite, const Tones& tones = {}) {
        return filtered(sprite, {.light = time_.near, .tones = tones});
    }

private:
    const ArtLibrary& art_;
    Theme::TimeOfDay time_;
    UsedAssets& assets_;
    Diagnostics& diagnostics_;
};

}  // namespace fox
