#include "formats/json/json_formatter.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace fox {
namespace {

using Span = JsonDocument::Span;
using JsonType = JsonValue::Type;

constexpr size_t widest_line = 120;
constexpr size_t indent_width = 2;

// An item of a list, or a member of an object.
struct JsonItem {
    std::optional<JsonValue> key;
    JsonValue value;

    uint32_t begin() const { return key.value_or(value).span().begin; }
    std::string label() const { return key ? std::string(key->raw_text()) + ": " : ""; }
};

std::vector<JsonItem> entries_of(JsonValue container) {
    std::vector<JsonItem> entries;
    if (container.type() == JsonType::array) {
        for (const JsonValue item : container.items()) entries.push_back({std::nullopt, item});
    } else {
        for (const auto& [key, value] : container.members()) entries.push_back({key, value});
    }
    return entries;
}

// Stops as soon as the line passes the width limit, and leaves the line too long.
void append_on_one_line(JsonValue value, std::string& line) {
    if (!value.is_container()) {
        line += value.raw_text();
        return;
    }
    line += value.raw_text().front();
    const char* separator = "";
    for (const JsonItem& entry : entries_of(value)) {
        if (line.size() > widest_line) return;
        line += std::exchange(separator, ", ") + entry.label();
        append_on_one_line(entry.value, line);
    }
    line += value.raw_text().back();
}

// Writes a document in the canonical layout, and puts its comments back between the values.
class JsonFormatter {
public:
    explicit JsonFormatter(const JsonDocument& document)
        : text_(document.source().text()), comments_(document.comments()) {}

    std::string format(JsonValue root) {
        write_comments_before(root.span().begin, 0);
        start_line(root.span().begin, 0);
        write(root, 0);
        write_comments_before(text_.size(), 0);
        return out_ + '\n';
    }

private:
    bool has_comment_before(size_t offset) const { return !comments_.empty() && comments_.front().begin < offset; }
    std::string_view gap_before(size_t offset) const {
        return text_.substr(cursor_, offset - std::min(offset, cursor_));
    }

    bool has_blank_line_before(size_t offset) const {
        bool on_blank_line = false;
        for (const char letter : gap_before(offset)) {
            if (letter == '\n' && on_blank_line) return true;
            on_blank_line = letter == '\n' || (on_blank_line && (letter == ' ' || letter == '\t'));
        }
        return false;
    }

    void start_line(size_t offset, size_t depth, bool may_leave_blank = true) {
        if (!out_.empty()) out_ += may_leave_blank && !just_opened_ && has_blank_line_before(offset) ? "\n\n" : "\n";
        out_.append(depth * indent_width, ' ');
        just_opened_ = false;
    }

    // A comment that followed something on its line stays there. Other comments get lines of their own.
    void write_comments_before(size_t offset, size_t depth) {
        for (; has_comment_before(offset); comments_ = comments_.subspan(1)) {
            const Span comment = comments_.front();
            if (!out_.empty() && gap_before(comment.begin).find('\n') == std::string_view::npos) {
                out_ += ' ';
            } else {
                start_line(comment.begin, depth);
            }
            const std::string_view words = text_.substr(comment.begin, comment.end - comment.begin);
            out_ += words.substr(0, words.find_last_not_of(" \t") + 1);
            cursor_ = comment.end;
        }
    }

    bool write_on_one_line(JsonValue value, size_t depth) {
        if (value.is_container()) {
            if (has_comment_before(value.span().end)) return false;
            const std::vector<JsonValue> inside = depth <= 1 ? value.items() : std::vector<JsonValue>{};
            const bool is_outermost =
                depth == 0 ? !inside.empty() : std::ranges::any_of(inside, &JsonValue::is_container);
            if (is_outermost) return false;
        }
        std::string line = out_.substr(out_.rfind('\n') + 1);
        const size_t prefix_size = line.size();
        append_on_one_line(value, line);
        if (value.is_container() && line.size() >= widest_line && !value.items().empty()) return false;
        out_ += line.substr(prefix_size);
        return true;
    }

    void write(JsonValue value, size_t depth) {
        if (!write_on_one_line(value, depth)) write_entries(value, depth);
        cursor_ = value.span().end;
    }

    void write_entries(JsonValue container, size_t depth) {
        out_ += container.raw_text().front();
        cursor_ = container.span().begin + 1;
        just_opened_ = true;
        const std::vector<JsonItem> entries = entries_of(container);
        for (const JsonItem& entry : entries) {
            // A comment between a key and its value is moved before the key.
            write_comments_before(entry.value.span().begin, depth + 1);
            start_line(entry.begin(), depth + 1);
            out_ += entry.label();
            write(entry.value, depth + 1);
            if (&entry != &entries.back()) out_ += ',';
        }
        write_comments_before(container.span().end, depth + 1);
        start_line(container.span().end, depth, false);
        out_ += container.raw_text().back();
    }

    std::string_view text_;
    std::span<const Span> comments_;  // The comments that are not yet written.
    size_t cursor_ = 0;               // The offset in text_ of the end of what was last written.
    bool just_opened_ = false;
    std::string out_;
};

}  // namespace

std::string format_json(const JsonDocument& document) {
    return JsonFormatter(document).format(document.root());
}

}  // namespace fox
