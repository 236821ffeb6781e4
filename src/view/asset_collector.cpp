#include "view/asset_collector.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/math/random.hpp"

namespace fox {
namespace {

template <class T>
const T& placeholder() {
    static const T empty{};
    return empty;
}

}  // namespace

std::vector<const Sprite*> UsedAssets::sprite_list() const {
    std::vector<const Sprite*> all;
    for (const auto& [identity, sprite] : sprites) all.push_back(&sprite);
    return all;
}

AssetCollector::AssetCollector(const ArtLibrary& art, std::string_view time, UsedAssets& assets,
                               Diagnostics& diagnostics)
    : art_(art), assets_(assets), diagnostics_(diagnostics) {
    if (const auto found = art.theme.times.find(time); found != art.theme.times.end())
        time_ = found->second;
    else
        time_.landscape = static_cast<const Landscape&>(art.theme);
}

const Sprite* AssetCollector::filtered(const Sprite* sprite, const ImageAdjustments& filter) {
    if (sprite == nullptr) return nullptr;
    Sprite copy = *sprite;
    if (!filter.is_identity()) {
        const double blur_px = filter.blur_m * copy.pixels_per_metre;
        const Vec2 margin = Vec2{1, 1} * std::ceil(3 * blur_px);  // This leaves room for the blur to spread.
        copy.size_px += margin * 2;
        copy.anchor_px += margin;
        copy.filter = filter;
        copy.cache_key =
            hash_of(copy.cache_key, filter.light.rgb, filter.haze.rgb, std::lround(255 * filter.haze.opacity),
                    std::lround(4 * blur_px), std::lround(margin.x));
        for (const Colour tone : filter.tones)
            copy.cache_key = hash_of(copy.cache_key, tone.rgb, std::lround(255 * tone.opacity));
    }
    return &assets_.sprites.try_emplace(copy.cache_key, copy).first->second;
}

const Rig* AssetCollector::filtered(const Rig* rig, const ImageAdjustments& filter) {
    if (rig == nullptr) return nullptr;
    Rig& copy = assets_.rigs.emplace_back(*rig);
    for (Rig::Part& part : copy.parts) part.sprite = filtered(part.sprite, filter);
    return &copy;
}

const Rig& AssetCollector::with_sprites_of(const Rig& rig, const Rig& other) {
    if (&rig == &placeholder<Rig>()) return placeholder<Rig>();
    Rig& copy = assets_.rigs.emplace_back(rig);
    for (Rig::Part& part : copy.parts) {
        const auto found = std::ranges::find(other.parts, part.name, &Rig::Part::name);
        if (found != other.parts.end()) part.sprite = filtered(found->sprite);
    }
    return copy;
}

const Sprite& AssetCollector::sprite(std::string_view name) {
    if (const auto found = art_.sprites.find(name); found != art_.sprites.end()) return *filtered(&found->second);
    const size_t slash = name.find('/');
    diagnostics_.error(SourceLocation::start_of(fmt::format("{}/sprites/{}.json", art_.folder, name.substr(0, slash))),
                       fmt::format("the game needs the sprite \"{}\" from this index", name.substr(slash + 1)));
    return placeholder<Sprite>();
}

const Rig& AssetCollector::rig(std::string_view name) {
    if (const auto found = art_.rigs.find(name); found != art_.rigs.end()) {
        for (const Rig::Part& part : found->second.parts) filtered(part.sprite);
        return found->second;
    }
    diagnostics_.error(SourceLocation::start_of(fmt::format("{}/rigs/{}.json", art_.folder, name)),
                       "the game needs this rig, and its file is missing");
    return placeholder<Rig>();
}

const Rig::Clip& AssetCollector::clip(const Rig& rig, std::string_view name) {
    if (const auto found = rig.clips.find(name); found != rig.clips.end()) return found->second;
    if (&rig != &placeholder<Rig>()) {
        diagnostics_.error(SourceLocation::start_of(rig.file),
                           fmt::format("the game needs a clip named \"{}\" in this rig", name));
    }
    return placeholder<Rig::Clip>();
}

std::string_view AssetCollector::sound(std::string_view name) {
    return *assets_.sounds.emplace(name).first;
}

}  // namespace fox
