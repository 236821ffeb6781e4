#include "tiled/notes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

#include "core/diagnostics.hpp"

namespace fox::tiled {
namespace {

constexpr size_t most_ids_shown = 8;

std::string ids_in_brackets(std::span<const int64_t> ids) {
    if (ids.empty()) return "";
    const bool has_more = ids.size() > most_ids_shown;
    return fmt::format(" (id{} {}{})", ids.size() > 1 ? "s" : "",
                       fmt::join(has_more ? ids.first(most_ids_shown) : ids, ", "), has_more ? " and more" : "");
}

}  // namespace

void Notes::guessed(const Subject& what, const std::string& outcome, size_t count) {
    // Most things go as expected, and their ids would bury the rest.
    guesses_.add({what.words}, outcome, count);
}

void Notes::changed(const Subject& what, const std::string& change, size_t count) {
    changes_.add(what, change, count);
}

void Notes::left_out(const Subject& what, const std::string& reason, size_t count) {
    omissions_.add(what, reason, count);
}

std::string Notes::text() const {
    return guesses_.text("Guessed") + changes_.text("Changed") + omissions_.text("Left out");
}

void Notes::List::add(const Subject& what, const std::string& remark, size_t count) {
    if (count == 0) return;
    const auto [entry, is_new] = tallies.try_emplace(printable(fmt::format("{}: {}", what.words, remark)));
    if (is_new) lines.push_back(entry->first);
    std::vector<int64_t>& ids = entry->second.object_ids;
    // The items of a list can each give the same note about one object.
    if (!ids.empty() && ids.back() == what.object_id) return;
    entry->second.count += count;
    if (what.object_id != 0) ids.push_back(what.object_id);
}

std::string Notes::List::text(std::string_view heading) const {
    if (lines.empty()) return "";
    std::string all = fmt::format("{}:\n", heading);
    for (const std::string& line : lines) {
        const auto& [count, ids] = tallies.at(line);
        all += fmt::format("{:>8} {}{}\n", count > 1 ? fmt::format("{} x", count) : "", line, ids_in_brackets(ids));
    }
    return all;
}

}  // namespace fox::tiled
