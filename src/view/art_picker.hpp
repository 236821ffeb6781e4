#pragma once

#include <set>

#include "core/art.hpp"
#include "core/diagnostics.hpp"

namespace fox {

// Each part of the view picks its art once, when it is made, so whatever is missing is reported before play.
// After an error the pickings are blanks that must not be drawn.
class ArtPicker {
public:
    ArtPicker(const Art& art, Diagnostics& diagnostics) : art_(art), diagnostics_(diagnostics) {}

    const Theme& theme() const { return art_.theme; }
    const Sprite& sprite(std::string_view name);
    const Rig& rig(std::string_view name);
    const Rig::Clip& clip(const Rig& rig, std::string_view name);
    // Only noted: `platform` is the one to find its file.
    std::string_view sound(std::string_view name);

    const std::set<std::string_view>& sounds() const { return sounds_; }

private:
    const Art& art_;
    Diagnostics& diagnostics_;
    std::set<std::string_view> sounds_;
};

}  // namespace fox
