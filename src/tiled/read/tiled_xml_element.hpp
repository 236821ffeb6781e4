#pragma once

#include <cstdint>
#include <optional>

#include "core/field_visitor.hpp"
#include "formats/io/source_text.hpp"

namespace fox::tiled {

// An element of a Tiled file, named as in the XML format. JSON files are converted to the same tree, so one reader
// serves both. The SourceText must outlive the element. Methods that read a bad value throw an ImportError.
struct TiledXmlElement {
    struct Attribute {
        std::string name;
        std::string value;
        size_t offset;
    };

    const SourceText* source = nullptr;
    size_t offset = 0;
    std::string tag;
    std::string content;
    std::vector<Attribute> attributes;
    std::vector<TiledXmlElement> children;

    TiledXmlElement& add_child(std::string child_tag, size_t child_offset);
    const TiledXmlElement* child(std::string_view child_tag) const;
    const Attribute* find(std::string_view name) const;

    // These return an attribute's value. If it is missing, they return the fallback, or false for a flag.
    std::string text(std::string_view name, std::string_view fallback = "") const;
    bool flag(std::string_view name) const;
    double number(std::string_view name, double fallback, NumberRange range) const;
    int64_t integer(std::string_view name, int64_t fallback, NumberRange range) const;

    // Throws an ImportError located at the attribute if the element has it, and otherwise at the element.
    [[noreturn]] void fail(const std::string& why, std::string_view attribute = "") const;
};

TiledXmlElement parse_xml(const SourceText& source);
// JSON does not name its root element, so the root gets `tag` unless the file has a "type".
TiledXmlElement parse_json(const SourceText& source, std::string_view tag);

// Parses XML or JSON. The first character decides which, since file extensions are often wrong. Throws an ImportError
// unless the root element is `tag`.
TiledXmlElement parse_file(const SourceText& source, std::string_view tag);

}  // namespace fox::tiled
