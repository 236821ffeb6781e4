#include "view/art_picker.hpp"

#include <fmt/core.h>

namespace fox {
namespace {

template <class T>
const T& blank() {
    static const T nothing{};
    return nothing;
}

}  // namespace

const Sprite& ArtPicker::sprite(std::string_view name) {
    if (const auto found = art_.sprites.find(name); found != art_.sprites.end()) return found->second;
    const size_t slash = name.find('/');
    diagnostics_.error(Place::start_of(fmt::format("{}/sprites/{}.json", art_.folder, name.substr(0, slash))),
                       fmt::format("the game needs the sprite \"{}\" from this index", name.substr(slash + 1)));
    return blank<Sprite>();
}

const Rig& ArtPicker::rig(std::string_view name) {
    if (const auto found = art_.rigs.find(name); found != art_.rigs.end()) return found->second;
    diagnostics_.error(Place::start_of(fmt::format("{}/rigs/{}.json", art_.folder, name)),
                       "the game needs this rig, and its file is missing");
    return blank<Rig>();
}

const Rig::Clip& ArtPicker::clip(const Rig& rig, std::string_view name) {
    if (const auto found = rig.clips.find(name); found != rig.clips.end()) return found->second;
    if (&rig != &blank<Rig>()) {
        diagnostics_.error(Place::start_of(rig.file),
                           fmt::format("the game needs a clip named \"{}\" in this rig", name));
    }
    return blank<Rig::Clip>();
}

std::string_view ArtPicker::sound(std::string_view name) {
    return *sounds_.insert(name).first;
}

}  // namespace fox
