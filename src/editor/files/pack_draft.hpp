#pragma once

#include <map>

#include "editor/files/write_guards.hpp"
#include "formats/pack/pack.hpp"

namespace fox {

// A pack while it is being edited. Nothing is written until save(). A function that returns a string returns the
// reason, as a sentence, why it failed.
class PackDraft {
public:
    using Problem = std::optional<std::string>;

    // Opens the pack that the file is in. If there is none, it starts one: in the file's folder if that is one of the
    // folders among the author's levels, and otherwise in a folder of its own there.
    PackDraft(EditorFolders folders, const std::filesystem::path& file);

    const Pack& pack() const { return pack_; }
    std::filesystem::path folder() const;
    bool has_unsaved_work() const { return has_unsaved_work_; }
    // Why the pack can be neither edited nor saved.
    const Problem& refusal() const { return refusal_; }
    // Returns the file that the entry stands for until the next save.
    std::filesystem::path source_of(const PackLevel& level) const;
    bool has_level(const std::filesystem::path& file) const;

    // Until a pack has been saved or given an id, its id follows its name.
    void set_name(const std::string& name);
    void set_id(const std::string& id);
    void set_author(const std::string& author);
    // A picture or a level from outside the pack's folder is copied there by save(). An empty path removes the picture.
    Problem set_picture(const std::filesystem::path& file);
    Problem add_level(const std::filesystem::path& file);
    // These keep the links between the levels right. Removing a level leaves its file alone.
    void change_level(size_t index, const PackLevel& changed);
    void swap_levels(size_t one, size_t other);
    void remove_level(size_t index);

    Problem save();
    // Saves, checks every level, and writes the pack as one file.
    Problem export_to(const std::filesystem::path& file);
    // Returns where save() has copied a level to, or an empty path.
    std::filesystem::path copy_of(const std::filesystem::path& level) const;

private:
    Problem why_not_save() const;
    Problem copy_level_in(const std::filesystem::path& file, PackLevel& level);
    void drop_links_to_later_levels();

    EditorFolders folders_;
    std::filesystem::path folder_;  // Empty while the folder is still to be named after the id.
    Pack pack_;
    Problem refusal_;
    std::map<std::filesystem::path, std::filesystem::path> copies_;
    bool id_follows_name_ = false;
    bool has_unsaved_work_ = false;
};

}  // namespace fox
