#include <fmt/format.h>

#include "formats/document.hpp"
#include "tiled/element.hpp"
#include "tiled/refusal.hpp"

namespace fox::tiled {
namespace {

using Type = Value::Type;

void fill(Element& element, Value object);

std::string text_of(Value value) {
    return value.type() == Type::string ? value.string() : std::string(value.spelling());
}

void expect(const Element& parent, Value value, Type type) {
    if (value.type() == type) return;
    throw Refusal(
        parent.source->place_at(value.span().begin),
        fmt::format("expected {} here, not {}", type == Type::array ? "a list" : "an object", value.description()));
}

std::vector<Value> items_of(const Element& parent, Value list) {
    expect(parent, list, Type::array);
    return list.items();
}

Element& add(Element& parent, std::string tag, Value object) {
    Element& child = parent.add_child(std::move(tag), object.span().begin);
    fill(child, object);
    return child;
}

void set(Element& element, std::string name, Value value) {
    element.attributes.push_back({std::move(name), text_of(value), value.span().begin});
}

// The items of a list are objects with a type and a value. Inside a class they may be bare values.
void add_items(Element& property, Value list) {
    for (const Value item : list.items()) {
        if (item.type() == Type::object) {
            add(property, "item", item);
            continue;
        }
        Element& bare = property.add_child("item", item.span().begin);
        item.is_container() ? add_items(bare, item) : set(bare, "value", item);
    }
}

// Before Tiled 1.2 they are an object of names and values, as the members of a class still are.
void add_properties(Element& owner, Value properties) {
    Element& list = owner.add_child("properties", properties.span().begin);
    if (properties.type() != Type::object) {
        for (const Value item : items_of(owner, properties)) add(list, "property", item);
        return;
    }
    for (const auto& [key, value] : properties.members()) {
        Element& property = list.add_child("property", key.span().begin);
        set(property, "name", key);
        if (value.type() == Type::object) {
            property.attributes.push_back({"type", "class", value.span().begin});
            add_properties(property, value);
        } else if (value.type() == Type::array) {
            add_items(property, value);
        } else {
            set(property, "value", value);
        }
    }
}

// Before Tiled 1.2 a tileset's tiles, and their properties apart from them, are keyed by id.
void add_keyed_tiles(Element& tileset, Value tiles, bool are_properties) {
    for (const auto& [id, value] : tiles.members()) {
        Element& tile = tileset.add_child("tile", id.span().begin);
        set(tile, "id", id);
        are_properties ? add_properties(tile, value) : fill(tile, value);
    }
}

void add_points(Element& object, const std::string& tag, Value list) {
    std::string points;
    for (const Value item : items_of(object, list)) {
        Element point{object.source, item.span().begin};
        fill(point, item);
        points += fmt::format("{},{} ", point.text("x"), point.text("y"));
    }
    object.add_child(tag, list.span().begin).attributes.push_back({"points", std::move(points), list.span().begin});
}

void add_data(Element& owner, Value data) {
    Element& element = owner.add_child("data", data.span().begin);
    if (data.type() == Type::string) {
        element.content = data.string();
        return;
    }
    for (const Value gid : items_of(owner, data)) element.content.append(gid.spelling()).push_back(',');
}

void add_layers(Element& parent, Value layers) {
    for (const Value item : items_of(parent, layers)) {
        Element& layer = add(parent, "", item);
        layer.tag = layer.text("type") == "tilelayer" ? "layer" : layer.text("type");
        std::erase_if(layer.attributes, [](const Element::Attribute& one) { return one.name == "type"; });
    }
}

void add_member(Element& element, const std::string& key, Value value) {
    if (value.type() == Type::null) return;
    if (key == "layers") return add_layers(element, value);
    if (key == "properties") return add_properties(element, value);
    if (key == "data") return add_data(element, value);
    if (key == "polygon" || key == "polyline") return add_points(element, key, value);
    if ((key == "tiles" || key == "tileproperties") && value.type() == Type::object)
        return add_keyed_tiles(element, value, key == "tileproperties");
    if (key == "value" && value.type() == Type::object) return add_properties(element, value);
    if (key == "value" && value.type() == Type::array) return add_items(element, value);

    if (key == "tilesets" || key == "tiles" || key == "objects" || key == "chunks") {
        for (const Value item : items_of(element, value)) add(element, key.substr(0, key.size() - 1), item);
    } else if (key == "ellipse" || key == "point" || key == "capsule") {
        if (value.spelling() == "true") element.add_child(key, value.span().begin);
    } else if (!value.is_container()) {
        set(element, key, value);
    } else if (value.type() == Type::object) {
        add(element, key, value);
    }
}

// What XML has as a child or as content, and JSON as one more key.
void move_inwards(Element& element) {
    if (element.tag == "text") element.content = element.text("text");
    if (!element.find("image")) return;
    Element& image = element.add_child("image", element.offset);
    for (const auto& [from, to] : {std::pair("image", "source"), {"imagewidth", "width"}, {"imageheight", "height"}}) {
        if (const auto* found = element.find(from)) image.attributes.push_back({to, found->value, found->offset});
    }
}

void fill(Element& element, Value object) {
    expect(element, object, Type::object);
    for (const auto& [key, value] : object.members()) add_member(element, key.string(), value);
    move_inwards(element);
}

}  // namespace

Element parse_json(const SourceText& source, std::string_view tag) {
    Diagnostics problems;
    const auto document = Document::parse(source, problems);
    if (!document) throw Refusal(problems.kept().front().place, problems.kept().front().message);
    Element root{&source, document->root().span().begin};
    fill(root, document->root());
    root.tag = root.text("type", tag);
    std::erase_if(root.attributes, [](const Element::Attribute& one) { return one.name == "type"; });
    return root;
}

}  // namespace fox::tiled
