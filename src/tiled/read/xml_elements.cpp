#include <fmt/format.h>
#include <pugixml.hpp>

#include "formats/json/json_document.hpp"
#include "tiled/read/tiled_xml_element.hpp"
#include "tiled/report/import_report.hpp"

namespace fox::tiled {
namespace {

// A tiny element takes many times its size in memory, so the limit on the file's size is not enough.
constexpr size_t most_elements = 2'000'000;

// Parses XML with pugixml, and copies the result into a tree of MapElements.
class XmlMapParser {
public:
    explicit XmlMapParser(const SourceText& source) : source_(source), buffer_(source.text()) {}

    TiledXmlElement copy_all() {
        // The text is parsed in place, so each name points into the buffer, which gives its offset. pugixml never
        // expands a document's own entities or opens another file.
        pugi::xml_document document;
        const pugi::xml_parse_result parsed =
            document.load_buffer_inplace(buffer_.data(), buffer_.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!parsed) {
            throw ImportError(
                source_.location_at(parsed.offset),
                fmt::format("this XML is broken or cut short ({}); save it again from Tiled", parsed.description()));
        }
        const pugi::xml_node top = document.document_element();
        TiledXmlElement root{&source_, offset_of(top.name()) - 1, top.name()};
        copy(top, root, 1);
        return root;
    }

private:
    size_t offset_of(const char* name) const { return name - buffer_.data(); }

    void copy(pugi::xml_node node, TiledXmlElement& element, int depth) {
        if (depth > JsonDocument::deepest_nesting)
            element.fail(fmt::format("elements nest deeper than the limit of {}", JsonDocument::deepest_nesting));
        if (++count_ > most_elements)
            element.fail(fmt::format("the file passes the limit of {} elements here", most_elements));
        for (const pugi::xml_attribute attribute : node.attributes())
            element.attributes.push_back({attribute.name(), attribute.value(), offset_of(attribute.name())});
        for (const pugi::xml_node child : node.children()) {
            if (child.type() == pugi::node_element) {
                copy(child, element.add_child(child.name(), offset_of(child.name()) - 1), depth + 1);
            } else {
                element.content += child.value();
            }
        }
    }

    const SourceText& source_;
    std::string buffer_;
    size_t count_ = 0;
};

}  // namespace

TiledXmlElement parse_xml(const SourceText& source) {
    return XmlMapParser(source).copy_all();
}

}  // namespace fox::tiled
