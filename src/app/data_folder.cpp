#include "app/data_folder.hpp"

#include <cstdlib>

#include "formats/asset_files.hpp"
#include "platform/program_folder.hpp"

namespace fox {
namespace {

// In a build folder these are links into the checkout, and messages should name the files that an author edits.
std::filesystem::path followed(const std::filesystem::path& path) {
    std::error_code problem;
    std::filesystem::path real = std::filesystem::canonical(path, problem);
    return problem ? path : real;
}

}  // namespace

DataFolder DataFolder::find() {
    const char* chosen = std::getenv("TUMBLEFOX_DATA");
    if (chosen != nullptr && *chosen != '\0') return DataFolder(chosen);
    const std::filesystem::path built = program_folder() + "data";
    const std::filesystem::path installed = program_folder() + TUMBLEFOX_INSTALLED_DATA;
    std::error_code ignored;
    const bool is_installed =
        !std::filesystem::exists(built / "assets", ignored) && std::filesystem::exists(installed, ignored);
    return DataFolder(is_installed ? followed(installed) : built);
}

std::filesystem::path DataFolder::assets() const {
    return followed(root_ / "assets");
}

std::filesystem::path DataFolder::levels() const {
    return followed(root_ / "levels");
}

std::filesystem::path DataFolder::first_level() const {
    const std::filesystem::path campaign = levels() / "campaign";
    for (const std::string& world : file_names_in(campaign, "")) {
        const std::vector<std::string> names = file_names_in(campaign / world, ".json");
        if (!names.empty()) return campaign / world / (names.front() + ".json");
    }
    return campaign;  // Reading it fails with a message that names the folder.
}

}  // namespace fox
