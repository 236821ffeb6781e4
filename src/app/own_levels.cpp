#include "app/own_levels.hpp"

#include <fmt/format.h>

#include <array>

#include "formats/asset_files.hpp"
#include "formats/player_files.hpp"

namespace fox {
namespace {

bool is_unchanged(const OwnLevel& level, const LevelRecord& record) {
    return record.file == level.name_in_save && record.id == level.summary.id;
}

bool is_renamed(const OwnLevel& level, const LevelRecord& record) {
    return !record.id.empty() && record.id == level.summary.id;
}

bool has_gained_or_lost_its_id(const OwnLevel& level, const LevelRecord& record) {
    return record.file == level.name_in_save && (record.id.empty() || level.summary.id.empty());
}

}  // namespace

void OwnLevel::label_record(Save& save) const {
    LevelRecord& record = save.levels[key];
    record.file = name_in_save;
    record.id = summary.id;
}

std::vector<OwnLevel> own_levels_in(const std::filesystem::path& folder, const Save& save) {
    std::vector<OwnLevel> levels;
    for (const std::string& name : file_names_in(folder, ".json")) {
        const std::filesystem::path file = folder / (name + ".json");
        levels.push_back({file, name_as_text(name), summary_of(file)});
    }
    // The surest matches go first, so a copy of a level does not take the record of the original.
    std::set<std::string> taken;
    for (const auto matches : std::array{is_unchanged, is_renamed, has_gained_or_lost_its_id}) {
        for (OwnLevel& level : levels) {
            for (const auto& [key, record] : save.levels) {
                if (!level.key.empty()) break;
                if (key.starts_with(own_key_prefix) && matches(level, record) && taken.insert(key).second)
                    level.key = key;
            }
        }
    }
    for (OwnLevel& level : levels) {
        for (int number = 1; level.key.empty(); ++number) {
            const std::string key =
                fmt::format("{}{}{}", own_key_prefix, level.name_in_save, number > 1 ? fmt::format("-{}", number) : "");
            // A record that has lost its label to a bad value still belongs to the file that it is named after.
            if (save.record_of(key).file.empty() && taken.insert(key).second) level.key = key;
        }
    }
    return levels;
}

}  // namespace fox
