#pragma once

#include <optional>

#include "core/diagnostics.hpp"
#include "formats/file_watcher.hpp"

namespace fox {

// Unsaved work, as it was last seen.
struct Draft {
    std::filesystem::path kept_in;
    std::filesystem::path file;  // Empty if it never had one.
    std::string text;
    std::string base;  // Tells what the file held then.
};

// The file behind a level that is being edited, and the draft that outlives a crash.
class LevelStore {
public:
    // `text` is what the file holds, if it exists. A level that has never been saved has no file.
    LevelStore(std::filesystem::path file, std::optional<std::string> text, std::filesystem::path drafts);

    const std::filesystem::path& file() const { return file_; }
    bool is_on_the_disk() const { return known_text_.has_value(); }
    // Nor could it be made.
    bool is_read_only() const;

    // Cheap enough to ask often.
    bool may_have_changed() { return watcher_.changed(); }
    // What another program has put there. A file that has gone is no news, but is no longer on the disk.
    std::optional<std::string> news();
    void take_note_of(std::string text) { known_text_ = std::move(text); }

    bool save(const std::string& text, Diagnostics& diagnostics);

    bool keep_draft(const std::string& text, Diagnostics& diagnostics);
    // Only one that it has kept itself.
    void drop_draft();
    // Of this file; or failing that, for a level that has no file, the latest of any.
    std::optional<Draft> find_draft() const;
    bool is_its_own(const Draft& draft) const { return draft.kept_in == draft_file(); }
    bool has_changed_since(const Draft& draft) const;

private:
    std::filesystem::path draft_file() const;

    std::filesystem::path file_;
    std::optional<std::string> known_text_;
    std::filesystem::path drafts_;
    FileWatcher watcher_;
    bool has_kept_draft_ = false;
};

}  // namespace fox
