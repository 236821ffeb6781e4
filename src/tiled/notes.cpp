#include "tiled/notes.hpp"

#include <fmt/core.h>

#include "core/diagnostics.hpp"

namespace fox::tiled {

void Notes::guessed(const std::string& what, const std::string& outcome, size_t count) {
    guesses_.add(fmt::format("{}: {}", what, outcome), count);
}

void Notes::left_out(const std::string& what, const std::string& reason, size_t count) {
    omissions_.add(fmt::format("{}: {}", what, reason), count);
}

std::string Notes::text() const {
    return guesses_.text("Guessed") + omissions_.text("Left out");
}

void Notes::List::add(std::string line, size_t count) {
    if (count == 0) return;
    line = printable(std::move(line));
    if (!counts.contains(line)) lines.push_back(line);
    counts[line] += count;
}

std::string Notes::List::text(std::string_view heading) const {
    if (lines.empty()) return "";
    std::string all = fmt::format("{}:\n", heading);
    for (const std::string& line : lines) {
        const size_t count = counts.at(line);
        all += fmt::format("{:>8} {}\n", count > 1 ? fmt::format("{} x", count) : "", line);
    }
    return all;
}

}  // namespace fox::tiled
