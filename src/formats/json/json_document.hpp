#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "formats/io/source_text.hpp"

namespace fox {

class JsonValue;

// A parsed JSON file that keeps its text. Every value knows its position in the text, so comments, the order of keys,
// unknown keys and the way numbers were written are all preserved.
class JsonDocument {
public:
    static constexpr int deepest_nesting = 64;

    enum class Type : uint8_t { null, boolean, number, string, array, object };

    // A range of byte offsets in the text.
    struct Span {
        uint32_t begin;
        uint32_t end;
    };
    // One key or value. Nodes are stored in the order of the text, and an object's children alternate key and value.
    struct Node {
        Type type;
        Span span;
        uint32_t next;  // The index of the first node after this one and its children.
        double number;  // For a string, this is its index in strings_.
    };

    // Comments and trailing commas are allowed.
    static std::optional<JsonDocument> parse(SourceText source, Diagnostics& diagnostics);

    const SourceText& source() const { return source_; }
    const std::vector<Span>& comments() const { return comments_; }
    JsonValue root() const;

private:
    friend class JsonValue;
    friend class JsonDocumentBuilder;

    explicit JsonDocument(SourceText source) : source_(std::move(source)) {}

    SourceText source_;
    std::vector<Node> nodes_;
    std::vector<std::string> strings_;
    std::vector<Span> comments_;
};

// A view of one value in a JsonDocument. The document must not be moved or destroyed while the view is in use.
class JsonValue {
public:
    using Type = JsonDocument::Type;
    struct Member;

    JsonValue(const JsonDocument& document, uint32_t index, const PlacingNote* placing = nullptr)
        : document_(&document), placing_(placing), index_(index) {}

    // Returns a view whose messages, and those of its children, name this placing. The note must outlive the view.
    JsonValue placed_by(const PlacingNote& placing) const { return {*document_, index_, &placing}; }

    Type type() const { return node().type; }
    JsonDocument::Span span() const { return node().span; }
    const SourceText& source() const { return document_->source(); }
    int line() const { return document_->source().line_at(span().begin); }
    // Returns the value exactly as it is written in the file.
    std::string_view raw_text() const;
    // Describes the value for a message, as in "a list of 2" or "the number 3".
    std::string description() const;

    bool is_container() const { return type() == Type::array || type() == Type::object; }
    bool boolean() const { return node().number != 0; }
    double number() const { return node().number; }
    const std::string& string() const { return document_->strings_[static_cast<size_t>(node().number)]; }
    std::vector<JsonValue> items() const;
    std::vector<Member> members() const;

    void error(Diagnostics& diagnostics, std::string message) const;
    void warning(Diagnostics& diagnostics, std::string message) const;

private:
    const JsonDocument::Node& node() const { return document_->nodes_[index_]; }

    const JsonDocument* document_;
    const PlacingNote* placing_;
    uint32_t index_;
};

struct JsonValue::Member {
    JsonValue key;
    JsonValue value;
};

std::optional<JsonDocument> load_document(const std::filesystem::path& path, Diagnostics& diagnostics);

}  // namespace fox
