#pragma once

#include <gmock/gmock.h>

#include "support/levels.hpp"
#include "tiled/import.hpp"

// Small Tiled maps for tests. Their tiles are 10 pixels, and import as a metre.
namespace fox::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// A digit is that tile, # is tile 1, and a dot is empty. `attributes` is more XML, `inside` more elements.
std::string tile_layer(std::string_view name, const std::vector<std::string>& rows, std::string_view attributes = "",
                       std::string_view inside = "");
std::string object_layer(std::string_view name, std::string_view objects);
std::string property(std::string_view name, std::string_view value, std::string_view type = "string");
std::string tileset(std::string_view tiles);
// 30 tiles wide and 10 tall.
std::string tmx(std::string_view inside, std::string_view attributes = "");
// Across such a map, with its top at y = -9 m.
std::string floor_layer();

// A map that has been imported from a folder of its own, and its level.
class Imported {
public:
    using Files = std::vector<std::pair<std::string, std::string>>;

    explicit Imported(const std::string& map, const Files& others = {}, const tiled::Choices& choices = {0.1});

    // These throw the messages if the map was refused.
    const Level& level() const;
    const std::string& text() const { return result().level; }
    const std::string& notes() const { return result().notes; }
    // The heights of the ground at `x`, from the top down, to the centimetre.
    std::vector<double> floors_at(double x) const;
    bool is_solid(Vec2 point) const { return level().terrain.contains(point); }
    std::vector<Vec2> places_of(std::string_view kind) const;

    const std::string& messages() const { return messages_; }
    // The messages, or nothing if it was not refused.
    std::string refusal() const { return result_ ? "" : messages_; }

private:
    const tiled::Import& result() const;

    std::optional<tiled::Import> result_;
    std::optional<Level> level_;
    std::string messages_;
};

// The floor and one layer of objects.
Imported with_objects(std::string_view objects, std::string_view layer = "Things");

}  // namespace fox::test
