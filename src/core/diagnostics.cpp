#include "core/diagnostics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace fox {

std::string printable(std::string text) {
    std::replace_if(
        text.begin(), text.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
    // Terminals also obey U+0080 to U+009F.
    for (size_t at = text.find('\xc2'); at != std::string::npos; at = text.find('\xc2', at + 1)) {
        if ((static_cast<unsigned char>(text[at + 1]) & 0xe0U) == 0x80) text.replace(at, 2, " ");
    }
    return text;
}

std::string Diagnostic::headline() const {
    std::string text = fmt::format("{}:{}:{}: {}: {}", location.file, location.line, location.column,
                                   severity == Severity::error ? "error" : "warning", message);
    if (!location.placing.text.empty()) {
        text += fmt::format(" ({}{})", location.placing.text,
                            other_placings > 0 ? fmt::format(", and in {} more", other_placings) : "");
    }
    return printable(std::move(text));
}

std::string Diagnostic::full_text() const {
    if (location.excerpt.empty()) return headline() + '\n';
    return fmt::format("{}\n    {}\n    {:>{}}\n", headline(), printable(location.excerpt), '^',
                       location.excerpt_column);
}

// A merged error is still counted, because readers compare the count to tell whether an entry is sound.
bool Diagnostics::merge_with_other_placing(Severity severity, const SourceLocation& location,
                                           const std::string& message) {
    if (location.placing.text.empty()) return false;
    const auto same = std::find_if(entries_.begin(), entries_.end(), [&](const Diagnostic& other) {
        return other.location.line == location.line && other.location.column == location.column &&
               other.location.file == location.file && other.severity == severity && other.message == message;
    });
    if (same == entries_.end()) return false;
    if (same->location.placing.text != location.placing.text) ++same->other_placings;
    if (severity == Severity::error) {
        ++errors_;
        ++merged_errors_;
    }
    return true;
}

void Diagnostics::add(Severity severity, SourceLocation location, std::string message) {
    is_last_stored_ = false;
    if (merge_with_other_placing(severity, location, message)) return;
    is_last_stored_ = !is_full(severity);
    if (is_last_stored_) entries_.push_back({severity, std::move(location), std::move(message)});
    ++(severity == Severity::error ? errors_ : warnings_);
}

void Diagnostics::set_editor_message(std::string message) {
    if (is_last_stored_) entries_.back().editor_message = std::move(message);
}

void Diagnostics::rewrite(const std::function<std::string(std::string)>& change) {
    for (Diagnostic& diagnostic : entries_) {
        diagnostic.location.file = change(std::move(diagnostic.location.file));
        diagnostic.message = change(std::move(diagnostic.message));
    }
}

std::string Diagnostics::report() const {
    std::vector<Diagnostic> sorted = entries_;
    std::stable_sort(sorted.begin(), sorted.end(), [](const Diagnostic& a, const Diagnostic& b) {
        return std::tie(a.location.file, a.location.line, a.location.column) <
               std::tie(b.location.file, b.location.line, b.location.column);
    });
    std::string text;
    for (const Diagnostic& diagnostic : sorted) text += diagnostic.full_text();
    if (const size_t left_out = errors_ + warnings_ - merged_errors_ - entries_.size(); left_out > 0) {
        text += fmt::format("... and {} more\n", left_out);
    }
    return text;
}

std::string first_message(const Diagnostics& diagnostics, Severity severity) {
    for (Diagnostic diagnostic : diagnostics.entries()) {
        if (diagnostic.severity != severity) continue;
        std::string& file = diagnostic.location.file;
        file.erase(0, file.rfind('/', file.find(':', 2)) + 1);  // A colon before that follows a drive's letter.
        const size_t others = diagnostics.count(severity) - 1;
        return diagnostic.headline() + (others > 0 ? fmt::format(" (and {} more)", others) : "");
    }
    return "";
}

}  // namespace fox
