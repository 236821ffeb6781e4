#include "tiled/read/map_element.hpp"

#include <fmt/format.h>

#include "formats/io/spelling.hpp"
#include "tiled/report/import_report.hpp"

namespace fox::tiled {

MapElement& MapElement::add_child(std::string child_tag, size_t child_offset) {
    return children.emplace_back(MapElement{source, child_offset, std::move(child_tag)});
}

const MapElement* MapElement::child(std::string_view child_tag) const {
    const auto found = std::ranges::find(children, child_tag, &MapElement::tag);
    return found == children.end() ? nullptr : &*found;
}

const MapElement::Attribute* MapElement::find(std::string_view name) const {
    const auto found = std::ranges::find(attributes, name, &Attribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

std::string MapElement::text(std::string_view name, std::string_view fallback) const {
    const Attribute* attribute = find(name);
    return attribute ? attribute->value : std::string(fallback);
}

bool MapElement::flag(std::string_view name) const {
    return text(name) == "1" || text(name) == "true";
}

double MapElement::number(std::string_view name, double fallback, NumberRange range) const {
    const Attribute* attribute = find(name);
    if (!attribute) return fallback;
    const auto value = parse_number(attribute->value);
    if (value && *value >= range.min && *value <= range.max) return *value;
    fail(fmt::format("\"{}\" must be a number from {:.0f} to {:.0f}, not {}", name, range.min, range.max,
                     in_quotes(attribute->value)),
         name);
}

int64_t MapElement::integer(std::string_view name, int64_t fallback, NumberRange range) const {
    const double value = number(name, static_cast<double>(fallback), range);
    if (value != std::floor(value)) fail(fmt::format("\"{}\" must be a whole number, not {}", name, value), name);
    return static_cast<int64_t>(value);
}

void MapElement::fail(const std::string& why, std::string_view attribute) const {
    const Attribute* found = find(attribute);
    throw ImportError(source->location_at(found ? found->offset : offset), why);
}

MapElement parse_file(const SourceText& source, std::string_view tag) {
    const size_t first = source.text().find_first_not_of(" \t\n");
    const char opener = first == std::string::npos ? ' ' : source.text()[first];
    if (opener != '<' && opener != '{' && opener != '/') {
        throw ImportError(source.location_at(0),
                          fmt::format("this is not a Tiled {}, which is either XML or JSON", tag));
    }
    MapElement root = opener == '<' ? parse_xml(source) : parse_json(source, tag);
    if (root.tag != tag) root.fail(fmt::format("this file holds a {}, not a Tiled {}", in_quotes(root.tag), tag));
    return root;
}

}  // namespace fox::tiled
