#include "editor/files/pack_draft.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/utf8.hpp"
#include "editor/files/folder_listing.hpp"
#include "editor/files/own_file_copies.hpp"
#include "formats/art/own_files.hpp"
#include "formats/io/file_io.hpp"
#include "formats/pack/pack_export.hpp"

// Until it has been copied into the pack, a level or a picture from outside is held by its absolute path.
#include "platform/os/browser.hpp"

namespace fox {

PackDraft::PackDraft(EditorFolders folders, const std::filesystem::path& file) : folders_(std::move(folders)) {
    const std::filesystem::path level_folder = real_path(file).parent_path();
    if (!file.empty() && !is_under(file, folders_.shipped_levels)) folder_ = find_pack_folder(level_folder);
    if (!folder_.empty()) {
        Diagnostics diagnostics;
        const auto pack = load_manifest(folder_, diagnostics);
        const EditableJson written(pack ? pack->source_text : "");
        // Saving would write an empty list over one that could not be read.
        const bool has_lost_levels =
            pack && pack->levels.empty() && written.find("levels") && written.find("levels")->raw_text() != "[]";
        if (!pack || has_lost_levels || written.number("format", 0) > pack_format)
            refusal_ = "This pack cannot be read. " + first_message(diagnostics, Severity::error);
        pack_ = pack.value_or(Pack{});
        return;
    }
    const bool is_in_its_own_folder =
        is_under(level_folder, folders_.custom_levels) && level_folder != real_path(folders_.custom_levels);
    if (is_in_its_own_folder) folder_ = level_folder;
    id_follows_name_ = true;
    set_name(is_in_its_own_folder ? level_folder.filename().string() : "My Pack");
    if (is_in_its_own_folder) {
        for (const std::string& name : list_folder(folder_, ".json").files) add_level(folder_ / name);
    } else {
        add_level(file);
    }
    has_unsaved_work_ = false;
}

std::filesystem::path PackDraft::folder() const {
    if (!folder_.empty()) return folder_;
    const std::string name = id_from_name(pack_.id);
    std::filesystem::path unused = folders_.custom_levels / name;
    for (int number = 2; is_path_taken(unused); ++number) unused.replace_filename(fmt::format("{}-{}", name, number));
    return unused;
}

std::filesystem::path PackDraft::source_of(const PackLevel& level) const {
    return real_path(folder_ / level.file);
}

bool PackDraft::has_level(const std::filesystem::path& file) const {
    return std::ranges::any_of(pack_.levels,
                               [&](const PackLevel& level) { return source_of(level) == real_path(file); });
}

std::filesystem::path PackDraft::copy_of(const std::filesystem::path& level) const {
    const auto found = copies_.find(real_path(level));
    return found == copies_.end() ? std::filesystem::path() : found->second;
}

void PackDraft::set_name(const std::string& name) {
    pack_.name = name;
    if (id_follows_name_) pack_.id = id_from_name(name);
    has_unsaved_work_ = true;
}

void PackDraft::set_id(const std::string& id) {
    pack_.id = id;
    id_follows_name_ = false;
    has_unsaved_work_ = true;
}

void PackDraft::set_author(const std::string& author) {
    pack_.author = author;
    has_unsaved_work_ = true;
}

PackDraft::Problem PackDraft::set_picture(const std::filesystem::path& file) {
    if (Problem why = file.empty() ? std::nullopt : why_not_a_picture(file)) return why;
    pack_.picture = real_path(file).string();
    has_unsaved_work_ = true;
    return std::nullopt;
}

PackDraft::Problem PackDraft::add_level(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    if (!is_a_level(file) || !utf8::is_valid(real_path(file).string())) return name + " is not a level.";
    if (has_level(file)) return name + " is in the pack already.";
    if (pack_.levels.size() >= most_pack_levels)
        return fmt::format("A pack holds at most {} levels.", most_pack_levels);
    const std::string stem = id_from_name(file.stem().string()).substr(0, 60);
    PackLevel level{.id = stem,
                    .file = is_under(file, folder_) ? path_within(real_path(file), folder_) : real_path(file).string()};
    for (int number = 2; std::ranges::count(pack_.levels, level.id, &PackLevel::id) > 0; ++number)
        level.id = fmt::format("{}-{}", stem, number);
    pack_.levels.push_back(std::move(level));
    has_unsaved_work_ = true;
    return std::nullopt;
}

void PackDraft::change_level(size_t index, const PackLevel& changed) {
    const std::string old_id = pack_.levels.at(index).id;
    pack_.levels[index] = changed;
    for (PackLevel& level : pack_.levels) {
        if (!level.after) continue;
        for (PackLink& link : *level.after) {
            if (link.leaves == 0 && link.level == old_id) link.level = changed.id;
        }
    }
    has_unsaved_work_ = true;
}

// A level that loses its last link goes back to following the level before it.
void PackDraft::drop_links_to_later_levels() {
    for (auto level = pack_.levels.begin(); level != pack_.levels.end(); ++level) {
        const auto is_not_earlier = [&](const PackLink& link) {
            return link.leaves == 0 &&
                   std::ranges::find(pack_.levels.begin(), level, link.level, &PackLevel::id) == level;
        };
        if (level->after && std::erase_if(*level->after, is_not_earlier) > 0 && level->after->empty())
            level->after.reset();
    }
    has_unsaved_work_ = true;
}

void PackDraft::swap_levels(size_t one, size_t other) {
    std::swap(pack_.levels.at(one), pack_.levels.at(other));
    drop_links_to_later_levels();
}

void PackDraft::remove_level(size_t index) {
    pack_.levels.erase(pack_.levels.begin() + static_cast<ptrdiff_t>(index));
    drop_links_to_later_levels();
}

PackDraft::Problem PackDraft::why_not_save() const {
    constexpr std::string_view id_rule = "may have only the letters a to z, digits, - and _, and cannot be empty.";
    if (refusal_) return refusal_;
    if (pack_.name.empty()) return "Give the pack a name.";
    if (std::max(count_characters(pack_.name), count_characters(pack_.author)) > longest_pack_name)
        return fmt::format("The name and the author may each have at most {} characters.", longest_pack_name);
    if (!is_valid_id(pack_.id)) return fmt::format("The pack's id {}", id_rule);
    if (pack_.levels.empty()) return "Add a level to the pack.";
    for (const PackLevel& level : pack_.levels) {
        if (!is_valid_id(level.id))
            return fmt::format("The id of {} {}", source_of(level).filename().string(), id_rule);
        if (std::ranges::count(pack_.levels, level.id, &PackLevel::id) > 1)
            return fmt::format("Two levels have the id {}.", level.id);
    }
    if (is_path_taken(folder() / manifest_name) && !has_manifest(folder()))
        return fmt::format("A level in the pack's folder is named {}. Save it under another name.", manifest_name);
    return std::nullopt;
}

PackDraft::Problem PackDraft::copy_level_in(const std::filesystem::path& file, PackLevel& level) {
    std::filesystem::path copy = folder_ / file.filename();
    for (int number = 2; is_path_taken(copy) || !runs_beside(copy).empty() || copy.filename() == manifest_name;
         ++number)
        copy.replace_filename(fmt::format("{}-{}.json", file.stem().string(), number));
    Diagnostics diagnostics;
    const auto source = read_text_file(file, diagnostics);
    auto document = source ? LevelDocument::parse(*source, diagnostics) : std::nullopt;
    const auto copies = document ? copy_own_files(*document, file.parent_path(), folder_, diagnostics) : std::nullopt;
    if (!copies) return first_message(diagnostics, Severity::error);
    copies->rename_in(*document);
    if (!write_file(copy, document->text(), diagnostics)) {
        copies->remove_files();
        return first_message(diagnostics, Severity::error);
    }
    level.file = copy.filename().string();
    copies_[file] = copy;
    for (const std::filesystem::path& run : runs_beside(file)) {
        const std::string ending = run.filename().string().substr(file.stem().string().size());
        std::error_code problem;
        if (!std::filesystem::copy_file(run, folder_ / (copy.stem().string() + ending), problem))
            return fmt::format("{} cannot be copied into the pack: {}.", run.filename().string(), problem.message());
    }
    return std::nullopt;
}

PackDraft::Problem PackDraft::save() {
    if (Problem why = why_not_save()) return why;
    folder_ = real_path(folder());
    std::error_code ignored;
    std::filesystem::create_directories(folder_, ignored);
    for (PackLevel& level : pack_.levels) {
        if (!std::filesystem::path(level.file).is_absolute()) continue;
        if (Problem why = copy_level_in(level.file, level)) return why;
    }
    Diagnostics diagnostics;
    if (std::filesystem::path(pack_.picture).is_absolute())
        pack_.picture = bring_into_folder(pack_.picture, folder_, diagnostics).value_or(pack_.picture);
    if (diagnostics.errors() > 0 || !save_manifest(pack_, folder_, diagnostics))
        return first_message(diagnostics, Severity::error);
    id_follows_name_ = has_unsaved_work_ = false;
    return std::nullopt;
}

PackDraft::Problem PackDraft::export_to(const std::filesystem::path& file) {
    if (Problem why = has_unsaved_work_ || !has_manifest(folder()) ? save() : refusal_) return why;
    Diagnostics diagnostics;
    if (export_pack(folder_, file, folders_.assets, diagnostics)) {
        browser::offer_download(file);
        return std::nullopt;
    }
    const Diagnostic& first = *std::ranges::find(diagnostics.entries(), Severity::error, &Diagnostic::severity);
    return fmt::format("Not exported. In {}, {}.", std::filesystem::path(first.location.file).filename().string(),
                       first.editor_message.empty() ? first.message : first.editor_message);
}

}  // namespace fox
