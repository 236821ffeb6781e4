#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "formats/source_text.hpp"

namespace fox {

class Value;

// A JSON file as it was written: every value knows its place in the text, so that comments, the order of keys,
// unknown keys and the spelling of numbers are all still there.
class Document {
public:
    static constexpr int deepest_nesting = 64;

    enum class Type : uint8_t { null, boolean, number, string, array, object };

    struct Span {
        uint32_t begin;
        uint32_t end;
    };
    // Nodes are in the order of the text. An object's children are key, value, key, value...
    struct Node {
        Type type;
        Span span;
        uint32_t next;  // The first node that is not inside this one.
        double number;  // For a string, its index in strings_.
    };

    // Comments and trailing commas are allowed.
    static std::optional<Document> parse(SourceText source, Diagnostics& diagnostics);

    const SourceText& source() const { return source_; }
    const std::vector<Span>& comments() const { return comments_; }
    Value root() const;

private:
    friend class Value;
    friend class DocumentBuilder;

    explicit Document(SourceText source) : source_(std::move(source)) {}

    SourceText source_;
    std::vector<Node> nodes_;
    std::vector<std::string> strings_;
    std::vector<Span> comments_;
};

// A view of one value. Its Document must stay where it is.
class Value {
public:
    using Type = Document::Type;
    struct Member;

    Value(const Document& document, uint32_t index) : document_(&document), index_(index) {}

    Type type() const { return node().type; }
    Document::Span span() const { return node().span; }
    int line() const { return document_->source().line_at(span().begin); }
    std::string_view spelling() const;
    // For messages: "a list", "the number 3".
    std::string description() const;

    bool is_container() const { return type() == Type::array || type() == Type::object; }
    bool boolean() const { return node().number != 0; }
    double number() const { return node().number; }
    const std::string& string() const { return document_->strings_[static_cast<size_t>(node().number)]; }
    std::vector<Value> items() const;
    std::vector<Member> members() const;

    void error(Diagnostics& diagnostics, std::string message) const;
    void warning(Diagnostics& diagnostics, std::string message) const;

private:
    const Document::Node& node() const { return document_->nodes_[index_]; }

    const Document* document_;
    uint32_t index_;
};

struct Value::Member {
    Value key;
    Value value;
};

std::optional<Document> load_document(const std::filesystem::path& path, Diagnostics& diagnostics);

}  // namespace fox
