#pragma once

#include "editor/editor_folders.hpp"
#include "editor/level_store.hpp"
#include "editor/workbench.hpp"

namespace fox {

// The level on the workbench and its file: opening, saving, and all that must be asked so that no work is lost.
class OpenLevel {
public:
    // What the author has to answer before anything else.
    enum class Question { none, unsaved, changed_on_disk, recover, save_as };

    // A file that does not exist yet, or none, starts from the template.
    static std::optional<OpenLevel> open(const EditorFolders& folders, const std::filesystem::path& file,
                                         Diagnostics& diagnostics);

    // It is replaced when the file is read again.
    Workbench& bench() const { return *bench_; }
    const std::filesystem::path& file() const { return store_.file(); }
    // Where it would be, for finding its own pictures.
    std::filesystem::path home() const;
    bool has_unsaved_work() const;

    // Watches the file, and keeps the draft. `is_idle` says that the workbench may be replaced.
    void advance(double seconds, bool is_idle);
    void keep_draft();
    bool has_work_to_do() const { return drafted_version_ != bench().manuscript.version(); }

    // Whether save() leaves the file alone, and makes a copy among the author's own levels.
    bool saves_a_copy() const { return why_a_copy_.has_value() || store_.is_read_only(); }
    void save();
    // A sentence, if save_as() would refuse.
    std::optional<std::string> why_not_save_as(const std::filesystem::path& file) const;
    // The level's own pictures go with it, and its `id` does not.
    void save_as(const std::filesystem::path& file);
    // Asks first, if there is unsaved work.
    void leave(std::function<void()> go);

    Question question() const { return question_; }
    void ask_where_to_save() { question_ = Question::save_as; }
    const Draft& offered_draft() const { return draft_.value(); }
    // Yes is to save, to keep the editor's version, or to take the draft back. No loses the other one.
    void answer(bool yes);
    // A draft that is put off stays, and the next one is offered.
    void cancel();

    struct Message {
        std::string text;
        bool is_bad = false;
    };
    std::optional<Message> take_message() { return std::exchange(message_, std::nullopt); }

private:
    OpenLevel(EditorFolders folders, LevelStore store) : folders_(std::move(folders)), store_(std::move(store)) {}

    bool take_up(std::string text, Diagnostics& diagnostics);
    bool write(LevelStore& store, const std::string& text);
    void refuse_to_save(const std::string& why);
    void save_in_place();
    bool save_to_another_file(const std::filesystem::path& file);
    void guard_file();
    void reload();
    void look_for_a_draft();
    void recover();
    std::filesystem::path place_for_a_copy() const;

    static constexpr int never = -1;

    EditorFolders folders_;
    LevelStore store_;
    std::unique_ptr<Workbench> bench_;
    int saved_version_ = 0;
    int drafted_version_ = 0;
    double until_look_s_ = 0;
    Question question_ = Question::none;
    std::optional<std::string> why_a_copy_;
    std::optional<Draft> draft_;
    std::set<std::filesystem::path> offered_drafts_;
    std::string text_on_disk_;  // While that is the question.
    std::function<void()> after_saving_;
    std::optional<Message> message_;
};

}  // namespace fox
