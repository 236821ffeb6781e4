#include "unit/tiled/test_maps.hpp"

#include <fmt/format.h>

namespace fox::test {

std::string tile_layer(std::string_view name, const std::vector<std::string>& rows, std::string_view attributes,
                       std::string_view inside) {
    std::string csv;
    for (const std::string& row : rows) {
        for (const char cell : row) csv += {cell == '#' ? '1' : cell == '.' ? '0' : cell, ','};
    }
    return fmt::format(R"(<layer name="{}" width="{}" height="{}" {}>{}<data encoding="csv">{}</data></layer>)", name,
                       rows[0].size(), rows.size(), attributes, inside, csv);
}

std::string object_layer(std::string_view name, std::string_view objects) {
    return fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, objects);
}

std::string property(std::string_view name, std::string_view value, std::string_view type) {
    return fmt::format(R"(<properties><property name="{}" type="{}" value="{}"/></properties>)", name, type, value);
}

std::string tileset(std::string_view tiles) {
    return fmt::format(R"(<tileset firstgid="1" tilewidth="10" tileheight="10">{}</tileset>)", tiles);
}

std::string tmx(std::string_view inside, std::string_view attributes) {
    return fmt::format("<map width=\"30\" height=\"10\" tilewidth=\"10\" tileheight=\"10\" {}>\n{}\n</map>", attributes,
                       inside);
}

std::string floor_layer() {
    return tile_layer("Ground", {std::string(30, '#')}, R"(offsety="90")");
}

ImportedMap::ImportedMap(const std::string& map, const Files& others, const tiled::ImportSettings& settings) {
    const TempFolder folder;
    for (const auto& [name, text] : others) {
        create_directories((folder.path() / name).parent_path());
        folder.write(name, text);
    }
    tiled::TiledDiskReader files;
    Diagnostics diagnostics;
    result_ = tiled::import_map(folder.write("map.tmx", map), files, settings, shipped_tuning(), diagnostics);
    messages_ = diagnostics.report();
    if (result_) level_ = level_from(result_->level);
}

const tiled::ImportResult& ImportedMap::result() const {
    if (!result_) throw std::runtime_error(messages_);
    return *result_;
}

const Level& ImportedMap::level() const {
    result();
    return *level_;
}

std::vector<double> ImportedMap::floors_at(double x) const {
    std::vector<double> heights;
    for (const Terrain::Surface& surface : level().terrain.surfaces_at(x, -world_limit_m, world_limit_m)) {
        if (surface.edge->normal().y > 0) heights.push_back(std::round(surface.y * 100) / 100);
    }
    return heights;
}

std::vector<Vec2> ImportedMap::places_of(std::string_view kind) const {
    std::vector<Vec2> places;
    for (const LevelObject& one : level().objects) {
        if (one.kind->name() == kind)
            places.push_back({std::round(one.at.x * 10) / 10, std::round(one.at.y * 10) / 10});
    }
    return places;
}

ImportedMap with_objects(std::string_view objects, std::string_view layer) {
    return ImportedMap(tmx(floor_layer() + object_layer(layer, objects)));
}

}  // namespace fox::test
