#pragma once

#include <optional>
#include <set>

#include "core/diagnostics.hpp"
#include "formats/io/file_watcher.hpp"
#include "platform/os/os.hpp"

namespace fox {

// A file in the drafts folder. While one editor holds its lock, no other writes, offers or removes it.
struct DraftFile {
    std::filesystem::path path;
    os::FileLock lock;
};

// The unsaved work of an editor that is no longer running.
struct UnsavedDraft {
    DraftFile draft_file;
    std::filesystem::path file;  // The level's file. Empty if the level was never saved.
    std::string text;
    std::string base_digest;  // The digest of the file's text when the draft was written.
    int age_minutes = 0;
};

// Reads and writes the file of a level that is being edited, and the draft that saves unsaved work from a crash.
class LevelFileStore {
public:
    // `text` is what the file holds, if it exists. A level that has never been saved has no file.
    LevelFileStore(const std::filesystem::path& file, std::optional<std::string> text, std::filesystem::path drafts);
    // Makes the store for the level that the draft belongs to.
    LevelFileStore(const UnsavedDraft& draft, std::filesystem::path drafts);

    const std::filesystem::path& file() const { return file_; }
    bool is_on_the_disk() const { return known_text_.has_value(); }
    // Whether the file exists and cannot be replaced.
    bool is_read_only() const;

    // This is cheap enough to call often.
    bool may_have_changed() { return watcher_.changed(); }
    // Returns the file's text if another program has changed it. A deleted file returns nothing, and is_on_the_disk()
    // becomes false. An unreadable file counts as empty, so that it is not replaced without asking.
    std::optional<std::string> read_external_change();
    void set_known_text(std::string text);

    bool save(const std::string& text, Diagnostics& diagnostics);

    bool write_draft(const std::string& text, Diagnostics& diagnostics);
    // Removes the draft that this store wrote or adopted, and never another.
    void remove_draft();
    // Returns this file's newest draft. A level with no file falls back to the newest draft of any level.
    std::optional<UnsavedDraft> find_draft(const std::set<std::filesystem::path>& skipped) const;
    // From now on, this store writes its drafts to that file.
    void adopt(DraftFile draft_file) { draft_file_ = std::move(draft_file); }

private:
    DraftFile claim_draft_file() const;

    std::filesystem::path file_;
    std::optional<std::string> known_text_;
    bool has_unseen_change_ = false;  // The file changed after the recovered draft was written.
    std::filesystem::path drafts_;
    FileWatcher watcher_;
    std::optional<DraftFile> draft_file_;
};

}  // namespace fox
