#pragma once

#include "editor/document/edit_session.hpp"
#include "editor/files/level_file_store.hpp"
#include "editor/files/write_guards.hpp"

namespace fox {

// Opens and saves the level that is being edited, and asks the author whenever work could be lost.
class LevelFileController {
public:
    // A question that the author must answer before doing anything else.
    enum class Question { none, unsaved, changed_on_disk, recover, save_as };

    // If the path is empty or the file does not exist yet, the level starts from the template.
    static std::optional<LevelFileController> open(const EditorFolders& folders, const std::filesystem::path& file,
                                                   Diagnostics& diagnostics);

    // The session is replaced when a draft is recovered.
    EditSession& session() const { return *session_; }
    const std::filesystem::path& file() const { return store_.file(); }
    // Returns the file, or a default path if the level has none. Custom pictures are looked for beside it.
    std::filesystem::path file_or_default() const;
    bool has_unsaved_work() const;

    // Watches the file and writes the draft. `is_idle` means that the session may be replaced.
    void advance(double seconds, bool is_idle);
    void write_draft();
    bool is_draft_stale() const { return drafted_version_ != session().document.version(); }

    // Whether save() leaves the file alone, and writes a copy among the custom levels instead.
    bool saves_a_copy() const { return copy_reason_.has_value() || store_.is_read_only(); }
    void save();
    // Returns the reason, as a sentence, if save_as() would refuse.
    std::optional<std::string> why_not_save_as(const std::filesystem::path& file) const;
    // Copies the level's own files too. A copy of a saved level loses its `id`.
    void save_as(const std::filesystem::path& file);
    // Calls `go`, asking first if there is unsaved work.
    void leave(std::function<void()> go);

    Question question() const { return question_; }
    void ask_where_to_save() { question_ = Question::save_as; }
    const UnsavedDraft& offered_draft() const { return draft_.value(); }
    // Yes saves, keeps the editor's version or recovers the draft, depending on the question. No discards that work.
    void answer(bool yes);
    // Dismisses the question. A dismissed draft stays on the disk, and the next one is offered.
    void cancel();

    // A message for the status bar.
    struct Message {
        std::string text;
        bool is_error = false;
    };
    std::optional<Message> take_message() { return std::exchange(message_, std::nullopt); }

private:
    LevelFileController(EditorFolders folders, LevelFileStore store)
        : folders_(std::move(folders)), store_(std::move(store)) {}

    bool start_session(std::string text, Diagnostics& diagnostics);
    bool write(LevelFileStore& store, const std::string& text);
    void refuse_to_save(const std::string& why);
    void save_in_place();
    bool save_to_another_file(const std::filesystem::path& file);
    void check_file_protection();
    void reload();
    void offer_next_draft();
    void recover();
    std::filesystem::path path_for_a_copy() const;

    // A version that no document has, so that the level counts as unsaved.
    static constexpr int no_version = -1;

    EditorFolders folders_;
    LevelFileStore store_;
    std::unique_ptr<EditSession> session_;
    int saved_version_ = 0;
    int drafted_version_ = 0;
    double until_poll_s_ = 0;
    Question question_ = Question::none;
    std::optional<std::string> copy_reason_;
    std::optional<UnsavedDraft> draft_;
    std::set<std::filesystem::path> offered_drafts_;
    std::string text_on_disk_;  // Valid while the question is `changed_on_disk`.
    std::function<void()> after_saving_;
    std::optional<Message> message_;
};

}  // namespace fox
