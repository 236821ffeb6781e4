#include "editor/document/arrange.hpp"

namespace fox {
namespace {

std::vector<LevelEntryRef> arrangeable_entries(const EditSession& session) {
    std::vector<LevelEntryRef> entries;
    for (const LevelEntryRef ref : session.selection) {
        const LevelEntrySummary& info = session.entry_index()[ref];
        if (!info.bounds.empty() && info.layer == nullptr) entries.push_back(ref);
    }
    return entries;
}

void shift_entry(EditSession& session, LevelEntryRef ref, Vec2 by) {
    session.document.set(ref, moved_entry(ref.section, session.entry(ref), by).text());
}

// Moves each entry along the axis until `part` of its bounds is level with that part of all their bounds together.
void line_up(EditSession& session, Vec2 axis, const std::function<Vec2(const Bounds&)>& part) {
    const std::vector<LevelEntryRef> entries = arrangeable_entries(session);
    Bounds all;
    for (const LevelEntryRef ref : entries) all = all.with(session.entry_index()[ref].bounds);
    for (const LevelEntryRef ref : entries)
        shift_entry(session, ref, axis * dot(part(all) - part(session.entry_index()[ref].bounds), axis));
}

}  // namespace

void align_edges(EditSession& session, Vec2 side) {
    line_up(session, side, [&](const Bounds& bounds) { return side.x + side.y < 0 ? bounds.min : bounds.max; });
}

void align_centres(EditSession& session, Vec2 axis) {
    line_up(session, axis, &Bounds::centre);
}

void spread_evenly(EditSession& session, Vec2 axis) {
    std::vector<LevelEntryRef> entries = arrangeable_entries(session);
    const auto place_m = [&](LevelEntryRef ref) { return dot(session.entry_index()[ref].bounds.centre(), axis); };
    std::ranges::stable_sort(entries, {}, place_m);
    for (size_t index = 1; index + 1 < entries.size(); ++index) {
        const double share = static_cast<double>(index) / static_cast<double>(entries.size() - 1);
        const double wanted_m = mix(place_m(entries.front()), place_m(entries.back()), share);
        shift_entry(session, entries[index], axis * (wanted_m - place_m(entries[index])));
    }
}

void bring_to_the_front(EditSession& session) {
    for (const LevelEntryRef ref : std::set(session.selection)) {
        if (ref == level_entry) continue;
        std::string json = session.document.json(ref);
        session.document.set(ref, "");
        session.selection.insert(session.document.add(ref.section, std::move(json)));
    }
}

}  // namespace fox
