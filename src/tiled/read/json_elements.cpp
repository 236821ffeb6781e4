#include <fmt/format.h>

#include "formats/json/json_document.hpp"
#include "tiled/read/tiled_xml_element.hpp"
#include "tiled/report/import_report.hpp"

namespace fox::tiled {
namespace {

using JsonType = JsonValue::Type;

void fill_element(TiledXmlElement& element, JsonValue object);

std::string text_of(JsonValue value) {
    return value.type() == JsonType::string ? value.string() : std::string(value.raw_text());
}

void expect_type(const TiledXmlElement& parent, JsonValue value, JsonType type) {
    if (value.type() == type) return;
    throw ImportError(
        parent.source->location_at(value.span().begin),
        fmt::format("expected {} here, not {}", type == JsonType::array ? "a list" : "an object", value.description()));
}

std::vector<JsonValue> items_of(const TiledXmlElement& parent, JsonValue list) {
    expect_type(parent, list, JsonType::array);
    return list.items();
}

TiledXmlElement& add_element(TiledXmlElement& parent, std::string tag, JsonValue object) {
    TiledXmlElement& child = parent.add_child(std::move(tag), object.span().begin);
    fill_element(child, object);
    return child;
}

void set_attribute(TiledXmlElement& element, std::string name, JsonValue value) {
    element.attributes.push_back({std::move(name), text_of(value), value.span().begin});
}

// The items of a list are objects with a type and a value. Inside a class they may be bare values.
void add_items(TiledXmlElement& property, JsonValue list) {
    for (const JsonValue item : list.items()) {
        if (item.type() == JsonType::object) {
            add_element(property, "item", item);
            continue;
        }
        TiledXmlElement& bare = property.add_child("item", item.span().begin);
        item.is_container() ? add_items(bare, item) : set_attribute(bare, "value", item);
    }
}

// Before Tiled 1.2, properties were one JSON object of names and values. The members of a class still are.
void add_properties(TiledXmlElement& owner, JsonValue properties) {
    TiledXmlElement& list = owner.add_child("properties", properties.span().begin);
    if (properties.type() != JsonType::object) {
        for (const JsonValue item : items_of(owner, properties)) add_element(list, "property", item);
        return;
    }
    for (const auto& [key, value] : properties.members()) {
        TiledXmlElement& property = list.add_child("property", key.span().begin);
        set_attribute(property, "name", key);
        if (value.type() == JsonType::object) {
            property.attributes.push_back({"type", "class", value.span().begin});
            add_properties(property, value);
        } else if (value.type() == JsonType::array) {
            add_items(property, value);
        } else {
            set_attribute(property, "value", value);
        }
    }
}

// Before Tiled 1.2, a tileset's tiles and their properties were two separate JSON objects, each keyed by tile id.
void add_keyed_tiles(TiledXmlElement& tileset, JsonValue tiles, bool are_properties) {
    for (const auto& [id, value] : tiles.members()) {
        TiledXmlElement& tile = tileset.add_child("tile", id.span().begin);
        set_attribute(tile, "id", id);
        are_properties ? add_properties(tile, value) : fill_element(tile, value);
    }
}

void add_points(TiledXmlElement& object, const std::string& tag, JsonValue list) {
    std::string points;
    for (const JsonValue item : items_of(object, list)) {
        TiledXmlElement point{object.source, item.span().begin};
        fill_element(point, item);
        points += fmt::format("{},{} ", point.text("x"), point.text("y"));
    }
    object.add_child(tag, list.span().begin).attributes.push_back({"points", std::move(points), list.span().begin});
}

void add_data(TiledXmlElement& owner, JsonValue data) {
    TiledXmlElement& element = owner.add_child("data", data.span().begin);
    if (data.type() == JsonType::string) {
        element.content = data.string();
        return;
    }
    for (const JsonValue gid : items_of(owner, data)) element.content.append(gid.raw_text()).push_back(',');
}

void add_layers(TiledXmlElement& parent, JsonValue layers) {
    for (const JsonValue item : items_of(parent, layers)) {
        TiledXmlElement& layer = add_element(parent, "", item);
        layer.tag = layer.text("type") == "tilelayer" ? "layer" : layer.text("type");
        std::erase_if(layer.attributes, [](const TiledXmlElement::Attribute& one) { return one.name == "type"; });
    }
}

void add_member(TiledXmlElement& element, const std::string& key, JsonValue value) {
    if (value.type() == JsonType::null) return;
    if (key == "layers") return add_layers(element, value);
    if (key == "properties") return add_properties(element, value);
    if (key == "data") return add_data(element, value);
    if (key == "polygon" || key == "polyline") return add_points(element, key, value);
    if ((key == "tiles" || key == "tileproperties") && value.type() == JsonType::object)
        return add_keyed_tiles(element, value, key == "tileproperties");
    if (key == "value" && value.type() == JsonType::object) return add_properties(element, value);
    if (key == "value" && value.type() == JsonType::array) return add_items(element, value);

    if (key == "tilesets" || key == "tiles" || key == "objects" || key == "chunks") {
        for (const JsonValue item : items_of(element, value)) add_element(element, key.substr(0, key.size() - 1), item);
    } else if (key == "ellipse" || key == "point" || key == "capsule") {
        if (value.raw_text() == "true") element.add_child(key, value.span().begin);
    } else if (!value.is_container()) {
        set_attribute(element, key, value);
    } else if (value.type() == JsonType::object) {
        add_element(element, key, value);
    }
}

// JSON has a text or an image as plain keys. This moves them to where XML has them: the content or a child element.
void nest_text_and_image(TiledXmlElement& element) {
    if (element.tag == "text") element.content = element.text("text");
    if (!element.find("image")) return;
    TiledXmlElement& image = element.add_child("image", element.offset);
    for (const auto& [from, to] : {std::pair("image", "source"), {"imagewidth", "width"}, {"imageheight", "height"}}) {
        if (const auto* found = element.find(from)) image.attributes.push_back({to, found->value, found->offset});
    }
}

void fill_element(TiledXmlElement& element, JsonValue object) {
    expect_type(element, object, JsonType::object);
    for (const auto& [key, value] : object.members()) add_member(element, key.string(), value);
    nest_text_and_image(element);
}

}  // namespace

TiledXmlElement parse_json(const SourceText& source, std::string_view tag) {
    Diagnostics problems;
    const auto document = JsonDocument::parse(source, problems);
    if (!document) throw ImportError(problems.entries().front().location, problems.entries().front().message);
    TiledXmlElement root{&source, document->root().span().begin};
    fill_element(root, document->root());
    root.tag = root.text("type", tag);
    std::erase_if(root.attributes, [](const TiledXmlElement::Attribute& one) { return one.name == "type"; });
    return root;
}

}  // namespace fox::tiled
