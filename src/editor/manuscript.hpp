#pragma once

#include <array>
#include <functional>
#include <map>

#include "editor/json_text.hpp"

namespace fox {

// The level's own keys, and its lists.
enum class Part { level, terrain, objects, props, cameras };
inline constexpr std::array<std::string_view, 5> part_keys{"", "terrain", "objects", "props", "cameras"};

constexpr std::string_view key_of(Part part) {
    return part_keys[static_cast<size_t>(part)];
}
inline constexpr std::array listed_parts{Part::terrain, Part::objects, Part::props, Part::cameras};

// An entry keeps its number for good: one that is deleted only becomes empty.
struct Ref {
    Part part = Part::level;
    int index = 0;

    friend auto operator<=>(Ref, Ref) = default;
};
inline constexpr Ref the_level{};

// A level's text, cut into its entries so that a change costs what it changes, with the history of those changes.
class Manuscript {
public:
    // It needs only to be a JSON object: other mistakes can be mended in the editor.
    static std::optional<Manuscript> of(SourceText source, Diagnostics& diagnostics);

    int count(Part part) const { return static_cast<int>(entries_[static_cast<size_t>(part)].size()); }
    // That of the level has its lists empty.
    const std::string& json(Ref ref) const { return entries_[static_cast<size_t>(ref.part)][ref.index].json; }
    bool has(Ref ref) const { return !json(ref).empty(); }

    // All changes until finish_step() are undone together.
    void set(Ref ref, std::string json);
    Ref add(Part part, std::string json);
    void finish_step();
    void abandon_step();
    void undo();
    void redo();
    bool can_undo() const { return !done_.empty() || !open_.empty(); }
    bool can_redo() const { return !undone_.empty(); }
    bool is_mid_step() const { return !open_.empty(); }
    // Of the finished steps. Undoing one brings the number before it back.
    int version() const { return done_.empty() ? 0 : done_.back().version; }

    // Visits the text of each entry of that part, as it is and as undo or redo could make it.
    void for_each_version(Part part, const std::function<void(const std::string&)>& visit) const;
    // Changes all those texts, so that no undo brings the old ones back. It is not a step.
    void change_each_version(Part part, const std::function<void(JsonText&)>& edit);

    // Called after each entry's change, with what it was.
    std::function<void(Ref, const std::string&)> on_change;

    struct Composed {
        std::string text;
        std::vector<std::pair<int, Ref>> first_lines;

        Ref entry_at(int line) const;
    };
    Composed composed() const;
    // As `fmt` would have it.
    std::string text() const;

private:
    struct Entry {
        std::string lead;  // The comments and blank lines above it, which outlast it.
        std::string json;
        std::string tail;  // A comment on its line.
    };
    struct Step {
        int version;
        std::map<Ref, std::string> others;  // What each changed entry is on the other side of the step.
    };

    Entry& entry(Ref ref) { return entries_[static_cast<size_t>(ref.part)][ref.index]; }
    size_t take_entries(Part part, Value list, std::string_view text);
    void compose_list(Part part, Composed& out, int& line) const;
    void swap_in(std::map<Ref, std::string>& others);

    std::array<std::vector<Entry>, part_keys.size()> entries_;
    std::map<Ref, std::string> open_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    int steps_made_ = 0;
};

}  // namespace fox
