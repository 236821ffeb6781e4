#include <fmt/format.h>

#include <pugixml.hpp>

#include "formats/document.hpp"
#include "tiled/element.hpp"
#include "tiled/refusal.hpp"

namespace fox::tiled {
namespace {

// A tiny element takes many times its bytes to hold, so the size of the file alone is no bound.
constexpr size_t most_elements = 2'000'000;

class XmlCopier {
public:
    explicit XmlCopier(const SourceText& source) : source_(source), buffer_(source.text()) {}

    Element copy_all() {
        // Parsed in place, each name points into the buffer, which gives attributes their offsets. pugixml never
        // expands a document's own entities, nor opens another file.
        pugi::xml_document document;
        const pugi::xml_parse_result parsed =
            document.load_buffer_inplace(buffer_.data(), buffer_.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!parsed) {
            throw Refusal(
                source_.place_at(parsed.offset),
                fmt::format("this XML is broken or cut short ({}); save it again from Tiled", parsed.description()));
        }
        const pugi::xml_node top = document.document_element();
        Element root{&source_, offset_of(top.name()) - 1, top.name()};
        copy(top, root, 1);
        return root;
    }

private:
    size_t offset_of(const char* name) const { return name - buffer_.data(); }

    void copy(pugi::xml_node node, Element& element, int depth) {
        if (depth > Document::deepest_nesting)
            element.refuse(fmt::format("elements nest deeper than the limit of {}", Document::deepest_nesting));
        if (++count_ > most_elements)
            element.refuse(fmt::format("the file passes the limit of {} elements here", most_elements));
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

Element parse_xml(const SourceText& source) {
    return XmlCopier(source).copy_all();
}

}  // namespace fox::tiled
