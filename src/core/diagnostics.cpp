#include "core/diagnostics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace fox {

std::string printable(std::string text) {
    std::replace_if(
        text.begin(), text.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
    return text;
}

std::string Diagnostic::headline() const {
    return printable(fmt::format("{}:{}:{}: {}: {}", place.file, place.line, place.column,
                                 severity == Severity::error ? "error" : "warning", message));
}

std::string Diagnostic::in_full() const {
    if (place.excerpt.empty()) return headline() + '\n';
    return fmt::format("{}\n    {}\n    {:>{}}\n", headline(), printable(place.excerpt), '^', place.excerpt_column);
}

void Diagnostics::add(Severity severity, Place place, std::string message) {
    if (!full(severity)) kept_.push_back({severity, std::move(place), std::move(message)});
    ++(severity == Severity::error ? errors_ : warnings_);
}

std::string Diagnostics::report() const {
    std::vector<Diagnostic> sorted = kept_;
    std::stable_sort(sorted.begin(), sorted.end(), [](const Diagnostic& a, const Diagnostic& b) {
        return std::tie(a.place.file, a.place.line, a.place.column) <
               std::tie(b.place.file, b.place.line, b.place.column);
    });
    std::string text;
    for (const Diagnostic& diagnostic : sorted) text += diagnostic.in_full();
    if (const size_t left_out = errors_ + warnings_ - kept_.size(); left_out > 0) {
        text += fmt::format("... and {} more\n", left_out);
    }
    return text;
}

std::string first_of(const Diagnostics& diagnostics, Severity severity) {
    for (Diagnostic diagnostic : diagnostics.kept()) {
        if (diagnostic.severity != severity) continue;
        diagnostic.place.file.erase(0, diagnostic.place.file.rfind('/') + 1);
        const size_t others = diagnostics.count(severity) - 1;
        return diagnostic.headline() + (others > 0 ? fmt::format(" (and {} more)", others) : "");
    }
    return "";
}

}  // namespace fox
