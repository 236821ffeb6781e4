#include "tiled/read/part_readers.hpp"

#include <fmt/format.h>

#include "core/utf8.hpp"
#include "formats/io/source_text.hpp"
#include "formats/io/spelling.hpp"
#include "tiled/read/tiled_map.hpp"

namespace fox::tiled {
namespace {

// Each item of a list repeats the list's name, so a long name would take many times the file's size in memory.
constexpr size_t longest_name_bytes = 200;

void read_properties(const TiledXmlElement& owner, std::vector<TiledProperty>& properties);

// Reads a property or an item of a list. The members of a class are flattened into the same list of properties.
void read_value(const TiledXmlElement& element, const std::string& name, std::vector<TiledProperty>& properties) {
    if (element.child("item")) {
        for (const TiledXmlElement& item : element.children) read_value(item, name, properties);
        return;
    }
    const std::string type = element.text("type");
    properties.push_back({name, type == "class" ? "true" : element.text("value", element.content), type == "object"});
    read_properties(element, properties);
}

void read_properties(const TiledXmlElement& owner, std::vector<TiledProperty>& properties) {
    const TiledXmlElement* list = owner.child("properties");
    if (!list) return;
    for (const TiledXmlElement& property : list->children)
        read_value(property, std::string(truncate_utf8(property.text("name"), longest_name_bytes)), properties);
}

Polyline read_points(const TiledXmlElement& line) {
    const std::string text = line.text("points");
    Polyline points;
    for (size_t at = text.find_first_not_of(' '); at != std::string::npos;) {
        const std::string_view pair = std::string_view(text).substr(at, text.find(' ', at) - at);
        const size_t comma = pair.find(',');
        const auto x = parse_number(pair.substr(0, comma));
        const auto y = comma == std::string_view::npos ? std::nullopt : parse_number(pair.substr(comma + 1));
        if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > position_range_px.max)
            line.fail(fmt::format("{} is not a point; it needs an x and a y in pixels", in_quotes(pair)), "points");
        points.push_back({*x, *y});
        at = text.find_first_not_of(' ', at + pair.size());
    }
    if (points.empty()) points.emplace_back();
    return points;
}

Vec2 anchor_of(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    const auto fraction = [](bool is_first, bool is_last) { return is_first ? 0 : is_last ? 1 : 0.5; };
    return {fraction(alignment.ends_with("left"), alignment.ends_with("right")),
            fraction(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

}  // namespace

Vec2 read_pair(const TiledXmlElement& element, std::string_view x_name, std::string_view y_name, Vec2 fallback,
               NumberRange range) {
    return {element.number(x_name, fallback.x, range), element.number(y_name, fallback.y, range)};
}

void read_metadata(const TiledXmlElement& element, TiledAttributes& metadata) {
    // Only Tiled 1.9 writes an object's type as "class".
    TiledAttributes own{element.text(element.text("class").empty() ? "type" : "class"), element.text("name")};
    read_properties(element, own.properties);
    metadata = inherit_metadata(std::move(own), metadata);
}

bool read_is_hidden(const TiledXmlElement& element, bool fallback) {
    return element.find("visible") ? !element.flag("visible") : fallback;
}

void read_geometry(const TiledXmlElement& element, TiledObject& object) {
    using Form = TiledObject::Form;
    object.at_px = read_pair(element, "x", "y", object.at_px);
    object.size_px = read_pair(element, "width", "height", object.size_px);
    object.rotation_deg = element.number("rotation", object.rotation_deg, position_range_px);
    for (const TiledXmlElement& child : element.children) {
        if (child.tag == "ellipse" || child.tag == "capsule") {
            object.form = child.tag == "ellipse" ? Form::ellipse : Form::capsule;
        } else if (child.tag == "point") {
            object.form = Form::point;
        } else if (child.tag == "text") {
            object.form = Form::text;
            object.text = child.content;
        } else if (child.tag == "polygon" || child.tag == "polyline") {
            object.form = child.tag == "polygon" ? Form::polygon : Form::polyline;
            object.points_px = read_points(child);
        }
    }
}

Tile read_default_tile(const TiledXmlElement& tileset, Vec2 grid_px) {
    Tile tile{.tileset_name = std::string(truncate_utf8(tileset.text("name"), longest_name_bytes)),
              .size_px = read_pair(tileset, "tilewidth", "tileheight", grid_px, {0, tile_range_px.max}),
              .anchor = anchor_of(tileset.text("objectalignment")),
              .fits_grid = tileset.text("tilerendersize") == "grid"};
    if (tile.size_px.x < 1 || tile.size_px.y < 1) tile.size_px = grid_px;
    if (const TiledXmlElement* offset = tileset.child("tileoffset")) tile.offset_px = read_pair(*offset, "x", "y", {});
    return tile;
}

std::string stem_of(std::string_view link) {
    link.remove_prefix(link.find_last_of("/\\") + 1);  // npos + 1 is 0.
    return std::string(link.substr(0, link.rfind('.')));
}

}  // namespace fox::tiled
