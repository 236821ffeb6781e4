#pragma once

#include <optional>
#include <set>

#include "core/diagnostics.hpp"
#include "editor/file_lock.hpp"
#include "formats/file_watcher.hpp"

namespace fox {

// A file in the drafts folder. While one editor holds its lock, no other writes, offers or removes it.
struct DraftFile {
    std::filesystem::path path;
    FileLock lock;
};

// The unsaved work of an editor that is no longer running.
struct Draft {
    DraftFile kept_in;
    std::filesystem::path file;  // Empty if it never had one.
    std::string text;
    std::string base;  // Tells what the file held then.
    int age_minutes = 0;
};

// The file behind a level that is being edited, and the draft that outlives a crash.
class LevelStore {
public:
    // `text` is what the file holds, if it exists. A level that has never been saved has no file.
    LevelStore(const std::filesystem::path& file, std::optional<std::string> text, std::filesystem::path drafts);
    // For the level that the draft is of.
    LevelStore(const Draft& draft, std::filesystem::path drafts);

    const std::filesystem::path& file() const { return file_; }
    bool is_on_the_disk() const { return known_text_.has_value(); }
    // Nor could it be made.
    bool is_read_only() const;

    // Cheap enough to ask often.
    bool may_have_changed() { return watcher_.changed(); }
    // What another program has put there. A file that has gone is no news, but is no longer on the disk. One
    // that cannot be read counts as empty, so that it is not replaced unasked.
    std::optional<std::string> news();
    void take_note_of(std::string text);

    bool save(const std::string& text, Diagnostics& diagnostics);

    bool keep_draft(const std::string& text, Diagnostics& diagnostics);
    // Only one that it has kept or adopted itself.
    void drop_draft();
    // The latest of this file; or failing that, for a level that has no file, the latest of any.
    std::optional<Draft> find_draft(const std::set<std::filesystem::path>& passed_over) const;
    // From now on its own drafts go there.
    void adopt(DraftFile draft_file) { draft_file_ = std::move(draft_file); }

private:
    DraftFile claim_draft_file() const;

    std::filesystem::path file_;
    std::optional<std::string> known_text_;
    bool has_unseen_change_ = false;  // The file changed after the draft that was taken back.
    std::filesystem::path drafts_;
    FileWatcher watcher_;
    std::optional<DraftFile> draft_file_;
};

}  // namespace fox
