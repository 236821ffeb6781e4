#pragma once

#include <array>
#include <functional>
#include <map>

#include "editor/document/editable_json.hpp"

namespace fox {

// The sections of a level file. `level` stands for the top-level keys, and each of the others is a list.
enum class LevelSection { level, terrain, objects, props, cameras, prefabs };
inline constexpr std::array<std::string_view, 6> section_keys{"", "terrain", "objects", "props", "cameras", "prefabs"};

constexpr std::string_view key_of(LevelSection section) {
    return section_keys[static_cast<size_t>(section)];
}
inline constexpr std::array list_sections{LevelSection::terrain, LevelSection::objects, LevelSection::props,
                                          LevelSection::cameras, LevelSection::prefabs};

// Identifies an entry. Its index never changes, because a deleted entry only becomes empty.
struct LevelEntryRef {
    LevelSection section = LevelSection::level;
    int index = 0;

    friend auto operator<=>(LevelEntryRef, LevelEntryRef) = default;
};
inline constexpr LevelEntryRef level_entry{};

// A level's text with its undo history. The text is split into entries, so that an edit costs the same in a level of
// any size.
class LevelDocument {
public:
    // The text need only be a JSON object. Other mistakes can be mended in the editor.
    static std::optional<LevelDocument> parse(SourceText source, Diagnostics& diagnostics);

    int count(LevelSection section) const { return static_cast<int>(entries_[static_cast<size_t>(section)].size()); }
    // Returns an entry's text. In the text of the `level` section, the lists are empty.
    const std::string& json(LevelEntryRef ref) const {
        return entries_[static_cast<size_t>(ref.section)][ref.index].json;
    }
    bool has(LevelEntryRef ref) const { return !json(ref).empty(); }

    // All changes until finish_step() are undone together.
    void set(LevelEntryRef ref, std::string json);
    LevelEntryRef add(LevelSection section, std::string json);
    // Makes the text that of the other document. An entry's reference may afterwards stand for a different entry.
    void replace_with(const LevelDocument& other);
    void finish_step();
    void abandon_step();
    void undo();
    void redo();
    bool can_undo() const { return !undo_stack_.empty() || !open_step_.empty(); }
    bool can_redo() const { return !redo_stack_.empty(); }
    bool is_mid_step() const { return !open_step_.empty(); }
    // Identifies the last finished step. Undoing that step brings back the previous number.
    int version() const { return undo_stack_.empty() ? 0 : undo_stack_.back().version; }

    // Visits the text of each entry in the section, as it is now and as undo or redo could make it.
    void for_each_version(LevelSection section, const std::function<void(const std::string&)>& visit) const;
    // Edits all those texts, so that no undo brings the old ones back. This is not an undo step.
    void change_each_version(LevelSection section, const std::function<void(EditableJson&)>& edit);

    // Called after an entry changes, with its previous text.
    std::function<void(LevelEntryRef, const std::string&)> on_change;

    // The entries joined into one text, with the line on which each begins.
    struct Composed {
        std::string text;
        std::vector<std::pair<int, LevelEntryRef>> first_lines;

        LevelEntryRef entry_at(int line) const;
    };
    Composed composed() const;
    // Returns the text in the layout that `tumblefox fmt` writes.
    std::string text() const;

private:
    struct Entry {
        std::string lead;  // The comments and blank lines above the entry. They stay if it is deleted.
        std::string json;
        std::string tail;  // A comment at the end of the entry's line.

        bool operator==(const Entry&) const = default;
    };
    // One undo step.
    struct Step {
        int version;
        std::map<LevelEntryRef, Entry> other_texts;  // What undo or redo swaps in for each changed entry.
    };

    Entry& entry(LevelEntryRef ref) { return entries_[static_cast<size_t>(ref.section)][ref.index]; }
    size_t take_entries(LevelSection section, JsonValue list, std::string_view text);
    void compose_list(LevelSection section, Composed& out, int& line) const;
    void swap_in(std::map<LevelEntryRef, Entry>& other_texts);
    void set_entry(LevelEntryRef ref, Entry changed);

    std::array<std::vector<Entry>, section_keys.size()> entries_;
    // The previous text of each entry that the unfinished step has changed.
    std::map<LevelEntryRef, Entry> open_step_;
    std::vector<Step> undo_stack_;
    std::vector<Step> redo_stack_;
    int steps_made_ = 0;
};

}  // namespace fox
