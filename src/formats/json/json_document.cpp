#include "formats/json/json_document.hpp"

#include <fmt/format.h>

#include "formats/io/file_io.hpp"

namespace fox {

JsonValue JsonDocument::root() const {
    return {*this, 0};
}

std::string_view JsonValue::raw_text() const {
    return std::string_view(document_->source().text()).substr(span().begin, span().end - span().begin);
}

std::string JsonValue::description() const {
    switch (type()) {
        case Type::number:
            return fmt::format("the number {}", number());
        case Type::string:
            return "the text " + in_quotes(string());
        case Type::array:
            return fmt::format("a list of {}", items().size());
        case Type::object:
            return "an object";
        default:
            return std::string(raw_text());
    }
}

std::vector<JsonValue> JsonValue::items() const {
    std::vector<JsonValue> children;
    for (uint32_t child = index_ + 1; child < node().next; child = document_->nodes_[child].next) {
        children.emplace_back(*document_, child, placing_);
    }
    return children;
}

std::vector<JsonValue::Member> JsonValue::members() const {
    std::vector<Member> pairs;
    for (uint32_t key = index_ + 1; key < node().next; key = document_->nodes_[key + 1].next) {
        pairs.push_back({{*document_, key, placing_}, {*document_, key + 1, placing_}});
    }
    return pairs;
}

void JsonValue::error(Diagnostics& diagnostics, std::string message) const {
    document_->source().report(diagnostics, Severity::error, span().begin, std::move(message), placing_);
}

void JsonValue::warning(Diagnostics& diagnostics, std::string message) const {
    document_->source().report(diagnostics, Severity::warning, span().begin, std::move(message), placing_);
}

std::optional<JsonDocument> load_document(const std::filesystem::path& path, Diagnostics& diagnostics) {
    auto source = read_text_file(path, diagnostics);
    return source ? JsonDocument::parse(std::move(*source), diagnostics) : std::nullopt;
}

}  // namespace fox
