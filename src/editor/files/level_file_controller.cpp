#include "editor/files/level_file_controller.hpp"

#include <fmt/format.h>

#include "editor/files/own_file_copies.hpp"
#include "editor/files/write_guards.hpp"
#include "formats/io/file_io.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

constexpr double poll_interval_s = 0.3;

// Progress is saved under a level's id, so a copy must not have its original's.
void adapt_to_new_file(LevelDocument& level, const CopiedFiles& files, bool is_a_copy) {
    if (is_a_copy) level.change_each_version(LevelSection::level, [](EditableJson& json) { json.erase("id"); });
    files.rename_in(level);
}

}  // namespace

std::optional<LevelFileController> LevelFileController::open(const EditorFolders& folders, const fs::path& file,
                                                             Diagnostics& diagnostics) {
    std::error_code ignored;
    const bool exists = !file.empty() && fs::exists(file, ignored);
    const auto source = read_text_file(exists ? file : folders.assets / "template.json", diagnostics);
    if (!source) return std::nullopt;
    LevelFileController level(folders, {file, exists ? std::optional(source->text()) : std::nullopt, folders.drafts});
    if (!level.start_session(source->text(), diagnostics)) return std::nullopt;
    if (!exists) level.session().camera.fit(level.session().entry_index().extent());
    if (!exists && !file.empty())
        level.message_ = {fmt::format("There is no {} yet, so this is a new level.", file.filename().string())};
    level.check_file_protection();
    level.offer_next_draft();
    return level;
}

void LevelFileController::check_file_protection() {
    copy_reason_ = why_not_write_level(file(), folders_);
    if (copy_reason_) message_ = {*copy_reason_ + " Save makes a copy among your levels."};
}

fs::path LevelFileController::file_or_default() const {
    return file().empty() ? folders_.custom_levels / "untitled.json" : file();
}

bool LevelFileController::start_session(std::string text, Diagnostics& diagnostics) {
    auto session = EditSession::open({file_or_default().string(), std::move(text)}, folders_.assets, diagnostics);
    if (!session) return false;
    if (session_) session->camera = session_->camera;
    session_ = std::move(session);
    saved_version_ = drafted_version_ = 0;
    return true;
}

bool LevelFileController::has_unsaved_work() const {
    return session().document.version() != saved_version_ || session().document.is_mid_step();
}

void LevelFileController::reload() {
    Diagnostics diagnostics;
    const auto source = read_text_file(file(), diagnostics);
    const auto document = source ? LevelDocument::parse(*source, diagnostics) : std::nullopt;
    if (!document) {
        message_ = {"The file has changed, and cannot be read. " + first_message(diagnostics, Severity::error), true};
        return;
    }
    session().replace_document(*document);
    saved_version_ = drafted_version_ = session().document.version();
    store_.set_known_text(source->text());
    store_.remove_draft();
    message_ = {"The file has changed, and was read again. Ctrl+Z brings back what was here."};
}

void LevelFileController::write_draft() {
    drafted_version_ = session().document.version();
    if (!has_unsaved_work()) return store_.remove_draft();
    if (Diagnostics diagnostics; !store_.write_draft(session().document.composed().text, diagnostics))
        message_ = {
            "No copy of your unsaved work can be kept, so save often. " + first_message(diagnostics, Severity::error),
            true};
}

void LevelFileController::offer_next_draft() {
    draft_ = store_.find_draft(offered_drafts_);
    if (!draft_) return;
    offered_drafts_.insert(draft_->draft_file.path);
    question_ = Question::recover;
}

void LevelFileController::advance(double seconds, bool is_idle) {
    until_poll_s_ -= seconds;
    if (until_poll_s_ > 0 || question_ == Question::recover) return;
    until_poll_s_ = poll_interval_s;
    if (is_draft_stale() && !session().document.is_mid_step()) write_draft();
    if (!is_idle || question_ != Question::none || !store_.may_have_changed()) return;
    const bool was_on_the_disk = store_.is_on_the_disk();
    if (auto text = store_.read_external_change()) {
        text_on_disk_ = std::move(*text);
        if (session().document.version() == saved_version_) return reload();
        question_ = Question::changed_on_disk;
    } else if (was_on_the_disk && !store_.is_on_the_disk()) {
        saved_version_ = drafted_version_ = no_version;
        message_ = {"The file has gone. Save to make it again.", true};
    }
}

void LevelFileController::refuse_to_save(const std::string& why) {
    message_ = {"Not saved; the file is as it was. " + why, true};
    after_saving_ = {};
}

bool LevelFileController::write(LevelFileStore& store, const std::string& text) {
    Diagnostics diagnostics;
    if (!store.save(text, diagnostics)) {
        refuse_to_save(first_message(diagnostics, Severity::error));
        return false;
    }
    store_.remove_draft();
    saved_version_ = drafted_version_ = session().document.version();
    message_ = {"Saved " + shown_path(store.file())};
    return true;
}

fs::path LevelFileController::path_for_a_copy() const {
    fs::path copy = folders_.custom_levels / file().filename().replace_extension(".json");
    for (int number = 2; is_path_taken(copy); ++number)
        copy.replace_filename(fmt::format("{}-{}.json", file().stem().string(), number));
    return copy;
}

void LevelFileController::save_in_place() {
    if (auto text = store_.read_external_change()) {
        text_on_disk_ = std::move(*text);
        question_ = Question::changed_on_disk;
        if (!after_saving_) after_saving_ = [] {};
    } else if (write(store_, session().document.text()) && after_saving_) {
        std::exchange(after_saving_, {})();
    }
}

// The level that is being edited changes only once the new file is written.
bool LevelFileController::save_to_another_file(const fs::path& file) {
    LevelFileStore other(file, std::nullopt, folders_.drafts);
    Diagnostics diagnostics;
    const auto copies =
        copy_own_files(session().document, file_or_default().parent_path(), other.file().parent_path(), diagnostics);
    if (!copies) {
        refuse_to_save(first_message(diagnostics, Severity::error));
        return false;
    }
    const bool is_a_copy = store_.is_on_the_disk();
    LevelDocument copy = session().document;
    copy.on_change = {};
    adapt_to_new_file(copy, *copies, is_a_copy);
    if (!write(other, copy.text())) {
        copies->remove_files();
        return false;
    }
    store_ = std::move(other);
    copy_reason_.reset();
    adapt_to_new_file(session().document, *copies, is_a_copy);
    session().set_file(store_.file());
    if (!copies->new_names.empty()) {
        const auto& [old_name, new_name] = *copies->new_names.begin();
        message_->text += fmt::format(", where its {} {} is named {}", old_name.ends_with(".png") ? "picture" : "file",
                                      old_name, new_name);
    }
    if (after_saving_) std::exchange(after_saving_, {})();
    return true;
}

void LevelFileController::save() {
    question_ = Question::none;
    session().document.finish_step();
    if (file().empty()) return ask_where_to_save();
    if (!saves_a_copy()) return save_in_place();
    const std::string why = copy_reason_ ? "The original is unchanged." : "That place is read-only.";
    const fs::path copy = path_for_a_copy();
    if (save_to_another_file(copy)) message_ = {fmt::format("{} Your copy is {}", why, copy.string())};
}

std::optional<std::string> LevelFileController::why_not_save_as(const fs::path& file) const {
    return real_path(file) == this->file() ? copy_reason_ : why_not_write_level(file, folders_);
}

void LevelFileController::save_as(const fs::path& file) {
    question_ = Question::none;
    session().document.finish_step();
    if (const auto why = why_not_save_as(file)) return refuse_to_save(*why);
    if (real_path(file) == this->file()) return save_in_place();
    save_to_another_file(file);
}

void LevelFileController::leave(std::function<void()> go) {
    if (question_ == Question::recover) question_ = Question::none;
    draft_.reset();
    // The draft is written first, because a system that is shutting down will not wait for an answer.
    write_draft();
    if (!has_unsaved_work()) return go();
    after_saving_ = std::move(go);
    question_ = Question::unsaved;
}

void LevelFileController::recover() {
    UnsavedDraft draft = std::exchange(draft_, std::nullopt).value();
    LevelFileStore old = std::exchange(store_, LevelFileStore(draft, folders_.drafts));
    if (Diagnostics ignored; !start_session(draft.text, ignored)) {
        store_ = std::move(old);
        message_ = {"It cannot be read, and is left in " + draft.draft_file.path.string(), true};
        return offer_next_draft();
    }
    store_.adopt(std::move(draft.draft_file));
    saved_version_ = no_version;
    session().camera.look_at(session().entry_index()[level_entry].bounds.centre());
    check_file_protection();
    if (auto text = store_.read_external_change(); text && !copy_reason_) {
        text_on_disk_ = std::move(*text);
        question_ = Question::changed_on_disk;
    }
}

void LevelFileController::answer(bool yes) {
    std::error_code ignored;
    switch (std::exchange(question_, Question::none)) {
        case Question::unsaved:
            if (yes) return save();
            store_.remove_draft();
            drafted_version_ = session().document.version();
            return std::exchange(after_saving_, {})();
        case Question::changed_on_disk:
            if (!yes) {
                after_saving_ = {};
                return reload();
            }
            store_.set_known_text(std::move(text_on_disk_));
            saved_version_ = no_version;
            if (after_saving_) save();
            return;
        case Question::recover:
            if (yes) return recover();
            fs::remove(draft_->draft_file.path, ignored);
            return offer_next_draft();
        default:
            return;
    }
}

void LevelFileController::cancel() {
    after_saving_ = {};
    if (std::exchange(question_, Question::none) == Question::recover) offer_next_draft();
}

}  // namespace fox
