#include "app/profile/custom_levels.hpp"

#include <fmt/format.h>

#include <array>

#include "formats/player/player_files.hpp"

namespace fox {
namespace {

bool is_unchanged(const CustomLevel& level, const LevelAchievements& record) {
    return record.file == level.name_in_save && record.id == level.summary.id;
}

bool is_renamed(const CustomLevel& level, const LevelAchievements& record) {
    return !record.id.empty() && record.id == level.summary.id;
}

bool has_gained_or_lost_its_id(const CustomLevel& level, const LevelAchievements& record) {
    return record.file == level.name_in_save && (record.id.empty() || level.summary.id.empty());
}

}  // namespace

void CustomLevel::label_record(PlayerProfile& profile) const {
    if (is_unchanged(*this, profile.save().record_of(save_key))) return;
    profile.change_save([key = save_key, name = name_in_save, id = summary.id](SaveData& save) {
        save.levels[key].file = name;
        save.levels[key].id = id;
    });
}

std::vector<CustomLevel> custom_levels_in(const std::filesystem::path& folder, const std::vector<FoundFile>& found,
                                          const SaveData& save) {
    std::vector<CustomLevel> levels;
    for (const FoundFile& file : found) {
        if (file.is_a_pack) continue;
        const std::string name = file.path.lexically_relative(folder).replace_extension().generic_string();
        levels.push_back({file.path, file_name_to_utf8(name), load_level_summary(file.path)});
    }
    // The surest matches go first, so a copy of a level does not take the record of the original.
    std::set<std::string> taken;
    for (const auto matches : std::array{is_unchanged, is_renamed, has_gained_or_lost_its_id}) {
        for (CustomLevel& level : levels) {
            for (const auto& [key, record] : save.levels) {
                if (!level.save_key.empty()) break;
                if (key.starts_with(custom_key_prefix) && matches(level, record) && taken.insert(key).second)
                    level.save_key = key;
            }
        }
    }
    for (CustomLevel& level : levels) {
        for (int number = 1; level.save_key.empty(); ++number) {
            const std::string key = fmt::format("{}{}{}", custom_key_prefix, level.name_in_save,
                                                number > 1 ? fmt::format("-{}", number) : "");
            // A record whose file name was lost to a bad value still belongs to the file that its key is named after.
            if (save.record_of(key).file.empty() && taken.insert(key).second) level.save_key = key;
        }
    }
    return levels;
}

}  // namespace fox
