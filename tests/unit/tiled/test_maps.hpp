#pragma once

#include <gmock/gmock.h>

#include "support/test_levels.hpp"
#include "tiled/import.hpp"

// These helpers build small Tiled maps as XML. A tile is 10 pixels wide, and is imported as one metre.
namespace fox::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// In `rows`, a digit is the tile with that gid, # is tile 1, and a dot is empty. `attributes` holds extra XML
// attributes, and `inside` holds child elements.
std::string tile_layer(std::string_view name, const std::vector<std::string>& rows, std::string_view attributes = "",
                       std::string_view inside = "");
std::string object_layer(std::string_view name, std::string_view objects);
std::string property(std::string_view name, std::string_view value, std::string_view type = "string");
std::string tileset(std::string_view tiles);
// Returns a map that is 30 tiles wide and 10 tall.
std::string tmx(std::string_view inside, std::string_view attributes = "");
// Returns a floor across the whole of such a map, with its top at y = -9 m.
std::string floor_layer();

// Imports a map from a temporary folder, and holds the resulting level, report and messages.
class ImportedMap {
public:
    using Files = std::vector<std::pair<std::string, std::string>>;

    explicit ImportedMap(const std::string& map, const Files& others = {},
                         const tiled::ImportSettings& settings = {0.1});

    // These throw an exception with the messages if the import failed.
    const Level& level() const;
    const std::string& text() const { return result().level; }
    const std::string& report() const { return result().report; }
    // Returns the heights of the ground at `x`, from the top down, to the centimetre.
    std::vector<double> floors_at(double x) const;
    bool is_solid(Vec2 point) const { return level().terrain.contains(point); }
    std::vector<Vec2> places_of(std::string_view kind) const;

    const std::string& messages() const { return messages_; }
    // Returns the messages if the import failed, and otherwise an empty string.
    std::string error_text() const { return result_ ? "" : messages_; }

private:
    const tiled::ImportResult& result() const;

    std::optional<tiled::ImportResult> result_;
    std::optional<Level> level_;
    std::string messages_;
};

// Imports a map that has the floor and one layer of objects.
ImportedMap with_objects(std::string_view objects, std::string_view layer = "Things");

}  // namespace fox::test
