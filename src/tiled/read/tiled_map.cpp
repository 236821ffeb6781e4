#include "tiled/read/tiled_map.hpp"

#include <set>
#include <string_view>

namespace fox::tiled {

size_t metadata_bytes(const TiledMetadata& metadata) {
    size_t bytes = metadata.name.size() + metadata.type.size();
    for (const Property& one : metadata.properties) bytes += sizeof(one) + one.name.size() + one.value.size();
    return bytes;
}

std::vector<Property> not_overridden(std::vector<Property> inherited, const std::vector<Property>& own) {
    std::set<std::string_view> names;
    for (const Property& property : own) names.insert(property.name);
    std::erase_if(inherited, [&](const Property& property) { return names.contains(property.name); });
    return inherited;
}

TiledMetadata inherit_metadata(TiledMetadata own, const TiledMetadata& inherited) {
    if (own.type.empty()) own.type = inherited.type;
    if (own.name.empty()) own.name = inherited.name;
    const std::vector<Property> kept = not_overridden(inherited.properties, own.properties);
    own.properties.insert(own.properties.end(), kept.begin(), kept.end());
    return own;
}

TiledMetadata metadata_with_tile(const MapObject& object) {
    return object.tile_ref.tile ? inherit_metadata(object.metadata, object.tile_ref.tile->metadata) : object.metadata;
}

}  // namespace fox::tiled
