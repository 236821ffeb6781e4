#pragma once

#include <list>
#include <set>

#include "core/art.hpp"
#include "core/diagnostics.hpp"

namespace fox {

// What one level's view uses, which is all that `platform` has to read. The view points into it.
struct Pickings {
    std::map<uint64_t, Sprite> sprites;  // By identity.
    std::list<Rig> rigs;
    std::set<std::string, std::less<>> sounds;

    std::vector<const Sprite*> sprite_list() const;
};

// Each part of the view picks its art once, when it is made, so whatever is missing is reported before play.
// After an error the pickings are blanks that must not be drawn.
class ArtPicker {
public:
    ArtPicker(const Art& art, std::string_view time, Pickings& pickings, Diagnostics& diagnostics);

    const Theme& theme() const { return art_.theme; }
    const Theme::Time& time() const { return time_; }

    const Sprite& sprite(std::string_view name);
    const Rig& rig(std::string_view name);
    const Rig::Clip& clip(const Rig& rig, std::string_view name);
    // Only noted: `platform` is the one to find its file.
    std::string_view sound(std::string_view name);

    // For what the theme names. Null stays null.
    const Sprite* toned(const Sprite* sprite, const Tone& tone = {});
    const Rig* toned(const Rig* rig, const Tone& tone);
    // In the light that the time of day puts on the ground.
    const Sprite* lit(const Sprite* sprite) { return toned(sprite, {time_.near}); }

private:
    const Art& art_;
    Theme::Time time_;
    Pickings& pickings_;
    Diagnostics& diagnostics_;
};

}  // namespace fox
