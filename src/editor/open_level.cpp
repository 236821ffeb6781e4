#include "editor/open_level.hpp"

#include <fmt/core.h>

#include "formats/text_file.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

constexpr double look_every_s = 0.3;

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
    level.look_for_a_draft();
    return level;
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
    if (!take_up(text_on_disk_, diagnostics)) {
        message_ = {"The file has changed, and cannot be read. " + first_of(diagnostics, Severity::error), true};
        return;
    }
    store_.take_note_of(std::move(text_on_disk_));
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
    draft_ = store_.find_draft();
    if (draft_) question_ = Question::recover;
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

bool OpenLevel::write(LevelStore& store) {
    bench().manuscript.finish_step();
    Diagnostics diagnostics;
    if (!store.save(bench().manuscript.text(), diagnostics)) {
        message_ = {"Not saved; the file is as it was. " + first_of(diagnostics, Severity::error), true};
        after_saving_ = {};
        return false;
    }
    store_.drop_draft();
    saved_version_ = drafted_version_ = bench().manuscript.version();
    message_ = {"Saved " + store.file().string()};
    return true;
}

fs::path OpenLevel::place_for_a_copy() const {
    fs::path copy = folders_.own_levels / file().filename();
    std::error_code ignored;
    for (int number = 2; fs::exists(copy, ignored); ++number)
        copy.replace_filename(fmt::format("{}-{}.json", file().stem().string(), number));
    return copy;
}

void OpenLevel::save() {
    question_ = Question::none;
    if (file().empty()) return ask_where_to_save();
    if (store_.is_read_only()) {
        const fs::path copy = place_for_a_copy();
        save_as(copy);
        if (!message_->is_bad) message_ = {"That place is read-only, so your copy is " + copy.string()};
    } else if (auto text = store_.news()) {
        text_on_disk_ = std::move(*text);
        question_ = Question::changed_on_disk;
        if (!after_saving_) after_saving_ = [] {};
    } else if (write(store_) && after_saving_) {
        std::exchange(after_saving_, {})();
    }
}

void OpenLevel::save_as(const fs::path& file) {
    question_ = Question::none;
    LevelStore other(file, std::nullopt, folders_.drafts);
    if (!write(other)) return;
    store_ = std::move(other);
    bench().move_to(store_.file());
    if (after_saving_) std::exchange(after_saving_, {})();
}

void OpenLevel::leave(std::function<void()> go) {
    if (question_ == Question::recover) return go();
    if (!has_unsaved_work()) {
        store_.drop_draft();
        return go();
    }
    after_saving_ = std::move(go);
    question_ = Question::unsaved;
}

void OpenLevel::recover() {
    Diagnostics diagnostics;
    const auto source = read_text_file(draft_->file, diagnostics);
    LevelStore old =
        std::exchange(store_, {draft_->file, source ? std::optional(source->text()) : std::nullopt, folders_.drafts});
    if (!take_up(draft_->text, diagnostics)) {
        store_ = std::move(old);
        message_ = {"It cannot be read, and is left in " + draft_->kept_in.string(), true};
        return;
    }
    saved_version_ = never;
    bench().lens.look_at(bench().survey()[the_level].body.centre());
    const bool has_changed = store_.has_changed_since(*draft_);
    if (has_changed) store_.take_note_of("");  // So the question comes again until it is answered.
    keep_draft();
    if (!has_changed) return;
    text_on_disk_ = source.value().text();
    question_ = Question::changed_on_disk;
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
            if (fs::remove(draft_->kept_in, ignored)) look_for_a_draft();
            return;
        default:
            return;
    }
}

void OpenLevel::cancel() {
    if (!may_be_put_off()) return;
    question_ = Question::none;
    after_saving_ = {};
}

}  // namespace fox
