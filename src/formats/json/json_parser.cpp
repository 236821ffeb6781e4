#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/json/json_document.hpp"

namespace fox {
namespace {

using Json = nlohmann::json;
using JsonType = JsonDocument::Type;

// A tiny value takes far more memory than text, so the limit on a file's size is not enough.
constexpr size_t most_values = 5'000'000;
constexpr std::string_view blanks = " \t\n\r";

size_t end_of_string(std::string_view text, size_t quote) {
    size_t at = quote + 1;
    while (at < text.size() && text[at] != '"' && text[at] != '\n') at += text[at] == '\\' ? 2 : 1;
    return std::min(at + 1, text.size());
}

// Returns npos for a block comment that never ends.
size_t end_of_comment(std::string_view text, size_t slash) {
    if (text[slash + 1] == '/') return std::min(text.find('\n', slash), text.size());
    const size_t close = text.find("*/", slash + 2);
    return close == std::string_view::npos ? close : close + 2;
}

// Explains an invalid string. If it is still invalid without its control characters and with a closing quote, the cause
// must be a bad escape.
const char* string_problem(const std::string& token) {
    const std::string cleaned = printable(token);
    return Json::accept(cleaned) || Json::accept(cleaned + '"')
               ? R"(this text is not closed on its line, or holds a tab; write \n or \t for those)"
               : R"(this text has a bad escape; write a backslash as \\)";
}

}  // namespace

// Fills a JsonDocument. nlohmann/json parses a copy of the text in which comments and trailing commas are blanked out.
// That library gives no positions, so each callback finds its own by taking the next token of the copy.
class JsonDocumentBuilder final : public nlohmann::json_sax<Json> {
public:
    JsonDocumentBuilder(JsonDocument& document, Diagnostics& diagnostics)
        : document_(document), diagnostics_(diagnostics), strict_(document.source().text()) {}

    bool build() {
        if (!blank_comments_and_trailing_commas()) return false;
        if (strict_.find_first_not_of(blanks) == std::string::npos) {
            return fail(0, "this file is empty; it should hold a JSON object, in { }");
        }
        return Json::sax_parse(strict_, this);
    }

    bool null() override { return add_scalar(JsonType::null, 0); }
    bool boolean(bool value) override { return add_scalar(JsonType::boolean, value ? 1 : 0); }
    bool number_integer(number_integer_t value) override {
        return add_scalar(JsonType::number, static_cast<double>(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        return add_scalar(JsonType::number, static_cast<double>(value));
    }
    bool number_float(number_float_t value, const string_t&) override { return add_scalar(JsonType::number, value); }
    bool binary(binary_t&) override { return false; }
    bool key(string_t& value) override { return string(value); }
    bool string(string_t& value) override {
        document_.strings_.push_back(value);
        return add_scalar(JsonType::string, static_cast<double>(document_.strings_.size() - 1));
    }
    bool start_object(size_t) override { return open(JsonType::object); }
    bool start_array(size_t) override { return open(JsonType::array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(size_t, const std::string&, const Json::exception& problem) override {
        constexpr int number_overflow_id = 406;
        size_t at = std::min(strict_.find_first_not_of(blanks, cursor_), strict_.size());
        const char separator = expects_colon() ? ':' : ',';
        const bool separated = !open_.empty() && !just_opened() && strict_[at] == separator;
        if (separated) at = std::min(strict_.find_first_not_of(blanks, at + 1), strict_.size());

        if (problem.id == number_overflow_id) return fail(at, "this number is too large");
        if (at == strict_.size() && !open_.empty()) {
            const size_t opener = document_.nodes_[open_.back()].span.begin;
            return fail(opener, fmt::format("the file ends before this {} is closed", strict_[opener]));
        }
        if (open_.empty() && cursor_ > 0) return fail(at, "there is more text after the closing bracket");
        if (strict_[at] == '"') {
            const std::string token = strict_.substr(at, end_of_string(strict_, at) - at);
            if (!Json::accept(token)) return fail(at, string_problem(token));
        }
        return fail_at_token(at, separated);
    }

private:
    bool fail(size_t offset, std::string message) {
        document_.source().report(diagnostics_, Severity::error, offset, std::move(message));
        return false;
    }

    bool inside(JsonType type) const { return !open_.empty() && document_.nodes_[open_.back()].type == type; }
    bool just_opened() const { return child_counts_.back() == 0; }
    bool expects_colon() const { return inside(JsonType::object) && child_counts_.back() % 2 == 1; }

    bool fail_at_token(size_t at, bool separated) {
        const char found = strict_[at];
        if (!open_.empty() && !separated && !just_opened()) {
            if (expects_colon()) return fail(cursor_, "a colon is missing after this key");
            const char closer = inside(JsonType::object) ? '}' : ']';
            if (found == '}' || found == ']') return fail(at, fmt::format("expected {} here, not {}", closer, found));
            if (found == ':') return fail(at, "a key cannot stand here; is a comma, a { or a ] missing before it?");
            if (at == cursor_ && found != '"' && found != '{' && found != '[') {
                return fail(at, "the value before this is not valid JSON; write numbers like 0.5 or -12, with no unit");
            }
            return fail(cursor_, "a comma is missing here");
        }
        if (inside(JsonType::object) && !expects_colon()) return fail(at, "expected a key in straight double quotes");
        return fail(at, "expected a value: a number like 0.5, text in straight double quotes, true, false, [ ] or { }");
    }

    bool blank_comments_and_trailing_commas() {
        // The offsets of the last two characters that are neither white space nor part of a comment.
        std::array<size_t, 2> last{std::string::npos, std::string::npos};
        for (size_t at = 0; at < strict_.size();) {
            const char letter = strict_[at];
            if (letter == '/' && (strict_[at + 1] == '/' || strict_[at + 1] == '*')) {
                const size_t end = end_of_comment(strict_, at);
                if (end == std::string::npos) return fail(at, "this comment is never closed; end it with */");
                document_.comments_.push_back({static_cast<uint32_t>(at), static_cast<uint32_t>(end)});
                strict_.replace(at, end - at, end - at, ' ');
                at = end;
                continue;
            }
            if ((letter == ']' || letter == '}') && last[0] != std::string::npos && strict_[last[1]] == ',' &&
                std::string_view("[{,:").find(strict_[last[0]]) == std::string_view::npos) {
                strict_[last[1]] = ' ';
            }
            if (static_cast<unsigned char>(letter) > ' ') last = {last[1], at};
            at = letter == '"' ? end_of_string(strict_, at) : at + 1;
        }
        return true;
    }

    size_t next_token() const {
        size_t at = cursor_;
        while (static_cast<unsigned char>(strict_[at]) <= ' ' || strict_[at] == ',' || strict_[at] == ':') ++at;
        return at;
    }

    bool add(JsonType type, size_t begin, size_t end, double number) {
        if (document_.nodes_.size() == most_values)
            return fail(begin, fmt::format("the file passes the limit of {} values here", most_values));
        cursor_ = end;
        if (!child_counts_.empty()) ++child_counts_.back();
        const auto next = static_cast<uint32_t>(document_.nodes_.size() + 1);
        document_.nodes_.push_back({type, {static_cast<uint32_t>(begin), static_cast<uint32_t>(end)}, next, number});
        return true;
    }

    size_t end_of_scalar(JsonType type, size_t begin) const {
        if (type == JsonType::string) return end_of_string(strict_, begin);
        if (type != JsonType::number) return begin + (strict_[begin] == 'f' ? 5 : 4);
        const auto digits_from = [&](size_t at) {
            while (strict_[at] >= '0' && strict_[at] <= '9') ++at;
            return at;
        };
        size_t at = begin + (strict_[begin] == '-' ? 1 : 0);
        at = strict_[at] == '0' ? at + 1 : digits_from(at);
        if (strict_[at] == '.') at = digits_from(at + 1);
        return strict_[at] == 'e' || strict_[at] == 'E' ? digits_from(at + 2) : at;
    }

    bool add_scalar(JsonType type, double number) {
        const size_t begin = next_token();
        return add(type, begin, end_of_scalar(type, begin), number);
    }

    bool open(JsonType type) {
        const size_t begin = next_token();
        if (std::ssize(open_) == JsonDocument::deepest_nesting) {
            return fail(begin, fmt::format("brackets nest deeper than the limit of {}", JsonDocument::deepest_nesting));
        }
        open_.push_back(document_.nodes_.size());
        if (!add(type, begin, begin + 1, 0)) return false;
        child_counts_.push_back(0);
        return true;
    }

    bool close() {
        cursor_ = next_token() + 1;
        JsonDocument::Node& node = document_.nodes_[open_.back()];
        node.span.end = static_cast<uint32_t>(cursor_);
        node.next = static_cast<uint32_t>(document_.nodes_.size());
        open_.pop_back();
        child_counts_.pop_back();
        return true;
    }

    JsonDocument& document_;
    Diagnostics& diagnostics_;
    std::string strict_;                // The copy of the text that is parsed.
    size_t cursor_ = 0;                 // The end of the last token taken.
    std::vector<size_t> open_;          // The node index of each bracket that is still open.
    std::vector<size_t> child_counts_;  // How many children each open bracket has so far.
};

std::optional<JsonDocument> JsonDocument::parse(SourceText source, Diagnostics& diagnostics) {
    JsonDocument document(std::move(source));
    if (!JsonDocumentBuilder(document, diagnostics).build()) return std::nullopt;
    return document;
}

}  // namespace fox
