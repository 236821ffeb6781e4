#include "view/art_picker.hpp"

#include <fmt/format.h>

#include "core/random.hpp"

namespace fox {
namespace {

template <class T>
const T& blank() {
    static const T nothing{};
    return nothing;
}

}  // namespace

std::vector<const Sprite*> Pickings::sprite_list() const {
    std::vector<const Sprite*> all;
    for (const auto& [identity, sprite] : sprites) all.push_back(&sprite);
    return all;
}

ArtPicker::ArtPicker(const Art& art, std::string_view time, Pickings& pickings, Diagnostics& diagnostics)
    : art_(art), pickings_(pickings), diagnostics_(diagnostics) {
    if (const auto found = art.theme.times.find(time); found != art.theme.times.end()) time_ = found->second;
}

const Sprite* ArtPicker::toned(const Sprite* sprite, const Tone& tone) {
    if (sprite == nullptr) return nullptr;
    Sprite copy = *sprite;
    if (!tone.is_plain()) {
        const double blur_px = tone.blur_m * copy.pixels_per_metre;
        const Vec2 margin = Vec2{1, 1} * std::ceil(3 * blur_px);  // Room for the blur to spread into.
        copy.size_px += margin * 2;
        copy.anchor_px += margin;
        copy.tone = tone;
        copy.identity = hash_of(copy.identity, tone.light.rgb, tone.haze.rgb, std::lround(255 * tone.haze.opacity),
                                std::lround(4 * blur_px), std::lround(margin.x));
    }
    return &pickings_.sprites.try_emplace(copy.identity, copy).first->second;
}

const Rig* ArtPicker::toned(const Rig* rig, const Tone& tone) {
    if (rig == nullptr) return nullptr;
    Rig& copy = pickings_.rigs.emplace_back(*rig);
    for (Rig::Part& part : copy.parts) part.sprite = toned(part.sprite, tone);
    return &copy;
}

const Sprite& ArtPicker::sprite(std::string_view name) {
    if (const auto found = art_.sprites.find(name); found != art_.sprites.end()) return *toned(&found->second);
    const size_t slash = name.find('/');
    diagnostics_.error(Place::start_of(fmt::format("{}/sprites/{}.json", art_.folder, name.substr(0, slash))),
                       fmt::format("the game needs the sprite \"{}\" from this index", name.substr(slash + 1)));
    return blank<Sprite>();
}

const Rig& ArtPicker::rig(std::string_view name) {
    if (const auto found = art_.rigs.find(name); found != art_.rigs.end()) {
        for (const Rig::Part& part : found->second.parts) toned(part.sprite);
        return found->second;
    }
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
    return *pickings_.sounds.emplace(name).first;
}

}  // namespace fox
