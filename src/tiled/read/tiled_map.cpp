#include "tiled/read/tiled_map.hpp"

#include <set>
#include <string_view>

namespace fox::tiled {

size_t metadata_bytes(const TiledAttributes& metadata) {
    size_t bytes = metadata.name.size() + metadata.type.size();
    for (const TiledProperty& one : metadata.properties) bytes += sizeof(one) + one.name.size() + one.value.size();
    return bytes;
}

std::vector<TiledProperty> not_overridden(std::vector<TiledProperty> inherited, const std::vector<TiledProperty>& own) {
    std::set<std::string_view> names;
    for (const TiledProperty& property : own) names.insert(property.name);
    std::erase_if(inherited, [&](const TiledProperty& property) { return names.contains(property.name); });
    return inherited;
}

TiledAttributes inherit_metadata(TiledAttributes own, const TiledAttributes& inherited) {
    if (own.type.empty()) own.type = inherited.type;
    if (own.name.empty()) own.name = inherited.name;
    const std::vector<TiledProperty> kept = not_overridden(inherited.properties, own.properties);
    own.properties.insert(own.properties.end(), kept.begin(), kept.end());
    return own;
}

TiledAttributes metadata_with_tile(const TiledObject& object) {
    return object.tile_ref.tile ? inherit_metadata(object.metadata, object.tile_ref.tile->metadata) : object.metadata;
}

}  // namespace fox::tiled
