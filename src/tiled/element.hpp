#pragma once

#include <cstdint>
#include <optional>

#include "core/fields.hpp"
#include "formats/source_text.hpp"

namespace fox::tiled {

// A part of a Tiled file, in the words of the XML format. JSON is put into the same words, so one reader serves both.
// The SourceText must outlive it. What reads a bad value throws a Refusal.
struct Element {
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
    std::vector<Element> children;

    Element& add_child(std::string child_tag, size_t child_offset);
    const Element* child(std::string_view child_tag) const;
    const Attribute* find(std::string_view name) const;

    std::string text(std::string_view name, std::string_view fallback = "") const;
    bool flag(std::string_view name) const;
    double number(std::string_view name, double fallback, Range range) const;
    int64_t whole(std::string_view name, int64_t fallback, Range range) const;

    // At the attribute if it has it, and otherwise at the element.
    [[noreturn]] void refuse(const std::string& why, std::string_view attribute = "") const;
};

Element parse_xml(const SourceText& source);
// JSON does not name its outermost element; `tag` does, unless the file has a "type".
Element parse_json(const SourceText& source, std::string_view tag);

// Goes by the first character, since the endings of files are often wrong. The outermost element must be `tag`.
Element parse_file(const SourceText& source, std::string_view tag);

}  // namespace fox::tiled
