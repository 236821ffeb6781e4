#include "editor/open_level.hpp"

#include <fmt/format.h>

#include "editor/file_guards.hpp"
#include "editor/own_pictures.hpp"
#include "formats/text_file.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

constexpr double look_every_s = 0.3;

// Progress is kept by a level's id, so two files must never share one.
void adapt_to_new_file(Manuscript& level, const CopiedPictures& pictures) {
    level.change_each_version(Part::level, [](JsonText& json) { json.erase("id"); });
    if (pictures.new_names.empty()) return;
    level.change_each_version(Part::props, [&](JsonText& json) {
        const auto found = pictures.new_names.find(json.string("type"));
        if (found != pictures.new_names.end()) json.set("type", json_string(found->second));
    });
}

}  // namespace

std::optional<OpenLevel> OpenLevel::open(const EditorFolders& folders, const fs::path& file, Diagnostics& diagnostics) {
    std::error_code ignored;
    const bool exists = !file.empty() && fs::exists(file, ignored);
    const auto source = read_text_file(exists ? file : folders.assets / "template.json", diagnostics);
    if (!source) return std::nullopt;
    OpenLevel level(folders, {file, exists ? std::optional(source->text()) : std::nullopt, folders.drafts});
    if (!level.take_up(source->text(), diagnostics)) return std::nullopt;
    if (!exists) level.bench().lens.fit(level.bench().survey().extent());
    if (!exists && !file.empty())
        level.message_ = {fmt::format("There is no {} yet, so this is a new level.", file.filename().string())};
    level.guard_file();
    level.look_for_a_draft();
    return level;
}

void OpenLevel::guard_file() {
    why_a_copy_ = why_not_write_level(file(), folders_);
    if (why_a_copy_) message_ = {*why_a_copy_ + " Save makes a copy among your levels."};
}

fs::path OpenLevel::home() const {
    return file().empty() ? folders_.own_levels / "untitled.json" : file();
}

bool OpenLevel::take_up(std::string text, Diagnostics& diagnostics) {
    auto bench = Workbench::open({home().string(), std::move(text)}, folders_.assets, diagnostics);
    if (!bench) return false;
    if (bench_) bench->lens = bench_->lens;
    bench_ = std::move(bench);
    saved_version_ = drafted_version_ = 0;
    return true;
}

bool OpenLevel::has_unsaved_work() const {
    return bench().manuscript.version() != saved_version_ || bench().manuscript.is_mid_step();
}

void OpenLevel::reload() {
    Diagnostics diagnostics;
    const auto source = read_text_file(file(), diagnostics);
    if (!source || !take_up(source->text(), diagnostics)) {
        message_ = {"The file has changed, and cannot be read. " + first_of(diagnostics, Severity::error), true};
        return;
    }
    store_.take_note_of(source->text());
    store_.drop_draft();
    message_ = {"The file has changed, and was read again."};
}

void OpenLevel::keep_draft() {
    drafted_version_ = bench().manuscript.version();
    if (!has_unsaved_work()) return store_.drop_draft();
    if (Diagnostics diagnostics; !store_.keep_draft(bench().manuscript.composed().text, diagnostics))
        message_ = {
            "No copy of your unsaved work can be kept, so save often. " + first_of(diagnostics, Severity::error), true};
}

void OpenLevel::look_for_a_draft() {
    draft_ = store_.find_draft(offered_drafts_);
    if (!draft_) return;
    offered_drafts_.insert(draft_->kept_in.path);
    question_ = Question::recover;
}

void OpenLevel::advance(double seconds, bool is_idle) {
    until_look_s_ -= seconds;
    if (until_look_s_ > 0 || question_ == Question::recover) return;
    until_look_s_ = look_every_s;
    if (has_work_to_do() && !bench().manuscript.is_mid_step()) keep_draft();
    if (!is_idle || question_ != Question::none || !store_.may_have_changed()) return;
    const bool was_on_the_disk = store_.is_on_the_disk();
    if (auto text = store_.news()) {
        text_on_disk_ = std::move(*text);
        if (bench().manuscript.version() == saved_version_) return reload();
        question_ = Question::changed_on_disk;
    } else if (was_on_the_disk && !store_.is_on_the_disk()) {
        saved_version_ = drafted_version_ = never;
        message_ = {"The file has gone. Save to make it again.", true};
    }
}

void OpenLevel::refuse_to_save(const std::string& why) {
    message_ = {"Not saved; the file is as it was. " + why, true};
    after_saving_ = {};
}

bool OpenLevel::write(LevelStore& store, const std::string& text) {
    Diagnostics diagnostics;
    if (!store.save(text, diagnostics)) {
        refuse_to_save(first_of(diagnostics, Severity::error));
        return false;
    }
    store_.drop_draft();
    saved_version_ = drafted_version_ = bench().manuscript.version();
    message_ = {"Saved " + store.file().string()};
    return true;
}

fs::path OpenLevel::place_for_a_copy() const {
    fs::path copy = folders_.own_levels / file().filename().replace_extension(".json");
    for (int number = 2; is_taken(copy); ++number)
        copy.replace_filename(fmt::format("{}-{}.json", file().stem().string(), number));
    return copy;
}

void OpenLevel::save_in_place() {
    if (auto text = store_.news()) {
        text_on_disk_ = std::move(*text);
        question_ = Question::changed_on_disk;
        if (!after_saving_) after_saving_ = [] {};
    } else if (write(store_, bench().manuscript.text()) && after_saving_) {
        std::exchange(after_saving_, {})();
    }
}

// The level that is being edited changes only once the new file is written.
bool OpenLevel::save_to_another_file(const fs::path& file) {
    LevelStore other(file, std::nullopt, folders_.drafts);
    Diagnostics diagnostics;
    const auto pictures =
        copy_own_pictures(bench().manuscript, home().parent_path(), other.file().parent_path(), diagnostics);
    if (!pictures) {
        refuse_to_save(first_of(diagnostics, Severity::error));
        return false;
    }
    Manuscript copy = bench().manuscript;
    copy.on_change = {};
    adapt_to_new_file(copy, *pictures);
    if (!write(other, copy.text())) {
        pictures->remove_files();
        return false;
    }
    store_ = std::move(other);
    why_a_copy_.reset();
    adapt_to_new_file(bench().manuscript, *pictures);
    bench().move_to(store_.file());
    if (!pictures->new_names.empty()) {
        const auto& [old_name, new_name] = *pictures->new_names.begin();
        message_->text += fmt::format(", where its picture {} is named {}", old_name, new_name);
    }
    if (after_saving_) std::exchange(after_saving_, {})();
    return true;
}

void OpenLevel::save() {
    question_ = Question::none;
    bench().manuscript.finish_step();
    if (file().empty()) return ask_where_to_save();
    if (!saves_a_copy()) return save_in_place();
    const std::string why = why_a_copy_ ? "The original is unchanged." : "That place is read-only.";
    const fs::path copy = place_for_a_copy();
    if (save_to_another_file(copy)) message_ = {fmt::format("{} Your copy is {}", why, copy.string())};
}

std::optional<std::string> OpenLevel::why_not_save_as(const fs::path& file) const {
    return real_path(file) == this->file() ? why_a_copy_ : why_not_write_level(file, folders_);
}

void OpenLevel::save_as(const fs::path& file) {
    question_ = Question::none;
    bench().manuscript.finish_step();
    if (const auto why = why_not_save_as(file)) return refuse_to_save(*why);
    if (real_path(file) == this->file()) return save_in_place();
    save_to_another_file(file);
}

void OpenLevel::leave(std::function<void()> go) {
    if (question_ == Question::recover) question_ = Question::none;
    draft_.reset();
    // The request may be from a system that is shutting down, and will not wait for an answer.
    keep_draft();
    if (!has_unsaved_work()) return go();
    after_saving_ = std::move(go);
    question_ = Question::unsaved;
}

void OpenLevel::recover() {
    Draft draft = std::exchange(draft_, std::nullopt).value();
    LevelStore old = std::exchange(store_, LevelStore(draft, folders_.drafts));
    if (Diagnostics ignored; !take_up(draft.text, ignored)) {
        store_ = std::move(old);
        message_ = {"It cannot be read, and is left in " + draft.kept_in.path.string(), true};
        return look_for_a_draft();
    }
    store_.adopt(std::move(draft.kept_in));
    saved_version_ = never;
    bench().lens.look_at(bench().survey()[the_level].body.centre());
    guard_file();
    if (auto text = store_.news(); text && !why_a_copy_) {
        text_on_disk_ = std::move(*text);
        question_ = Question::changed_on_disk;
    }
}

void OpenLevel::answer(bool yes) {
    std::error_code ignored;
    switch (std::exchange(question_, Question::none)) {
        case Question::unsaved:
            if (yes) return save();
            store_.drop_draft();
            drafted_version_ = bench().manuscript.version();
            return std::exchange(after_saving_, {})();
        case Question::changed_on_disk:
            if (!yes) {
                after_saving_ = {};
                return reload();
            }
            store_.take_note_of(std::move(text_on_disk_));
            saved_version_ = never;
            if (after_saving_) save();
            return;
        case Question::recover:
            if (yes) return recover();
            fs::remove(draft_->kept_in.path, ignored);
            return look_for_a_draft();
        default:
            return;
    }
}

void OpenLevel::cancel() {
    after_saving_ = {};
    if (std::exchange(question_, Question::none) == Question::recover) look_for_a_draft();
}

}  // namespace fox
