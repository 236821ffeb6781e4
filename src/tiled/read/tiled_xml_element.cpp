#include "tiled/read/tiled_xml_element.hpp"

#include <fmt/format.h>

#include "formats/io/spelling.hpp"
#include "tiled/report/import_report.hpp"

namespace fox::tiled {

TiledXmlElement& TiledXmlElement::add_child(std::string child_tag, size_t child_offset) {
    return children.emplace_back(TiledXmlElement{source, child_offset, std::move(child_tag)});
}

const TiledXmlElement* TiledXmlElement::child(std::string_view child_tag) const {
    const auto found = std::ranges::find(children, child_tag, &TiledXmlElement::tag);
    return found == children.end() ? nullptr : &*found;
}

const TiledXmlElement::Attribute* TiledXmlElement::find(std::string_view name) const {
    const auto found = std::ranges::find(attributes, name, &Attribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

std::string TiledXmlElement::text(std::string_view name, std::string_view fallback) const {
    const Attribute* attribute = find(name);
    return attribute ? attribute->value : std::string(fallback);
}

bool TiledXmlElement::flag(std::string_view name) const {
    return text(name) == "1" || text(name) == "true";
}

double TiledXmlElement::number(std::string_view name, double fallback, NumberRange range) const {
    const Attribute* attribute = find(name);
    if (!attribute) return fallback;
    const auto value = parse_number(attribute->value);
    if (value && *value >= range.min && *value <= range.max) return *value;
    fail(fmt::format("\"{}\" must be a number from {:.0f} to {:.0f}, not {}", name, range.min, range.max,
                     in_quotes(attribute->value)),
         name);
}

int64_t TiledXmlElement::integer(std::string_view name, int64_t fallback, NumberRange range) const {
    const double value = number(name, static_cast<double>(fallback), range);
    if (value != std::floor(value)) fail(fmt::format("\"{}\" must be a whole number, not {}", name, value), name);
    return static_cast<int64_t>(value);
}

void TiledXmlElement::fail(const std::string& why, std::string_view attribute) const {
    const Attribute* found = find(attribute);
    throw ImportError(source->location_at(found ? found->offset : offset), why);
}

TiledXmlElement parse_file(const SourceText& source, std::string_view tag) {
    const size_t first = source.text().find_first_not_of(" \t\n");
    const char opener = first == std::string::npos ? ' ' : source.text()[first];
    if (opener != '<' && opener != '{' && opener != '/') {
        throw ImportError(source.location_at(0),
                          fmt::format("this is not a Tiled {}, which is either XML or JSON", tag));
    }
    TiledXmlElement root = opener == '<' ? parse_xml(source) : parse_json(source, tag);
    if (root.tag != tag) root.fail(fmt::format("this file holds a {}, not a Tiled {}", in_quotes(root.tag), tag));
    return root;
}

}  // namespace fox::tiled
