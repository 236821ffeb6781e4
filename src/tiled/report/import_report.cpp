#include "tiled/report/import_report.hpp"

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

void ImportReport::add_guess(const ReportedMapPart& what, const std::string& outcome, size_t count) {
    // The object's id is dropped. Most guesses are as expected, and their ids would bury the other notes.
    guesses_.add({what.text}, outcome, count);
}

void ImportReport::add_change(const ReportedMapPart& what, const std::string& change, size_t count) {
    changes_.add(what, change, count);
}

void ImportReport::add_omission(const ReportedMapPart& what, const std::string& reason, size_t count) {
    omissions_.add(what, reason, count);
}

std::string ImportReport::text() const {
    return guesses_.text("Guessed") + changes_.text("Changed") + omissions_.text("Left out");
}

void ImportReport::Section::add(const ReportedMapPart& what, const std::string& remark, size_t count) {
    if (count == 0) return;
    const auto [entry, is_new] = occurrences.try_emplace(printable(fmt::format("{}: {}", what.text, remark)));
    if (is_new) lines.push_back(entry->first);
    std::vector<int64_t>& ids = entry->second.object_ids;
    // Each item of a list property can give the same note about one map object. Count it only once.
    if (!ids.empty() && ids.back() == what.object_id) return;
    entry->second.count += count;
    if (what.object_id != 0) ids.push_back(what.object_id);
}

std::string ImportReport::Section::text(std::string_view heading) const {
    if (lines.empty()) return "";
    std::string all = fmt::format("{}:\n", heading);
    for (const std::string& line : lines) {
        const auto& [count, ids] = occurrences.at(line);
        all += fmt::format("{:>8} {}{}\n", count > 1 ? fmt::format("{} x", count) : "", line, ids_in_brackets(ids));
    }
    return all;
}

}  // namespace fox::tiled
