#include "formats/layout.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace fox {
namespace {

using Span = Document::Span;
using Type = Value::Type;

constexpr size_t widest_line = 120;
constexpr size_t indent_width = 2;

// An item of a list, or a member of an object.
struct Entry {
    std::optional<Value> key;
    Value value;

    uint32_t begin() const { return key.value_or(value).span().begin; }
    std::string label() const { return key ? std::string(key->spelling()) + ": " : ""; }
};

std::vector<Entry> entries_of(Value container) {
    std::vector<Entry> entries;
    if (container.type() == Type::array) {
        for (const Value item : container.items()) entries.push_back({std::nullopt, item});
    } else {
        for (const auto& [key, value] : container.members()) entries.push_back({key, value});
    }
    return entries;
}

// Gives up, with a line that is too long, as soon as it passes the limit.
void append_on_one_line(Value value, std::string& line) {
    if (!value.is_container()) {
        line += value.spelling();
        return;
    }
    line += value.spelling().front();
    const char* separator = "";
    for (const Entry& entry : entries_of(value)) {
        if (line.size() > widest_line) return;
        line += std::exchange(separator, ", ") + entry.label();
        append_on_one_line(entry.value, line);
    }
    line += value.spelling().back();
}

class Layout {
public:
    explicit Layout(const Document& document) : text_(document.source().text()), comments_(document.comments()) {}

    std::string of(Value root) {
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

    // A comment that followed something on its line stays there; the others get lines of their own.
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

    bool write_on_one_line(Value value, size_t depth) {
        if (value.is_container()) {
            if (has_comment_before(value.span().end)) return false;
            const std::vector<Value> inside = depth <= 1 ? value.items() : std::vector<Value>{};
            const bool is_outermost = depth == 0 ? !inside.empty() : std::ranges::any_of(inside, &Value::is_container);
            if (is_outermost) return false;
        }
        std::string line = out_.substr(out_.rfind('\n') + 1);
        const size_t already = line.size();
        append_on_one_line(value, line);
        if (value.is_container() && line.size() >= widest_line && !value.items().empty()) return false;
        out_ += line.substr(already);
        return true;
    }

    void write(Value value, size_t depth) {
        if (!write_on_one_line(value, depth)) write_entries(value, depth);
        cursor_ = value.span().end;
    }

    void write_entries(Value container, size_t depth) {
        out_ += container.spelling().front();
        cursor_ = container.span().begin + 1;
        just_opened_ = true;
        const std::vector<Entry> entries = entries_of(container);
        for (const Entry& entry : entries) {
            // One between a key and its value goes before the key.
            write_comments_before(entry.value.span().begin, depth + 1);
            start_line(entry.begin(), depth + 1);
            out_ += entry.label();
            write(entry.value, depth + 1);
            if (&entry != &entries.back()) out_ += ',';
        }
        write_comments_before(container.span().end, depth + 1);
        start_line(container.span().end, depth, false);
        out_ += container.spelling().back();
    }

    std::string_view text_;
    std::span<const Span> comments_;  // Those not yet written.
    size_t cursor_ = 0;               // In the text: the end of what was last written.
    bool just_opened_ = false;
    std::string out_;
};

}  // namespace

std::string canonical_layout(const Document& document) {
    return Layout(document).of(document.root());
}

}  // namespace fox
