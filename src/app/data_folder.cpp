#include "app/data_folder.hpp"

#include "formats/pack/pack.hpp"
#include "platform/os/os.hpp"
#include "platform/window.hpp"

namespace fox {
namespace {

// Resolves symbolic links. In a build folder, the data folders are links into the checkout, and messages should name
// the files that an author edits.
std::filesystem::path resolve_links(const std::filesystem::path& path) {
    std::error_code problem;
    std::filesystem::path real = std::filesystem::canonical(path, problem);
    return problem ? path : real;
}

}  // namespace

DataFolder DataFolder::find() {
    if (auto chosen = os::path_from_environment("TUMBLEFOX_DATA"); !chosen.empty()) return DataFolder(chosen);
    const std::filesystem::path built = program_folder() + "data";
    const std::filesystem::path installed = program_folder() + TUMBLEFOX_INSTALLED_DATA;
    std::error_code ignored;
    const bool is_installed =
        !std::filesystem::exists(built / "assets", ignored) && std::filesystem::exists(installed, ignored);
    return DataFolder(is_installed ? resolve_links(installed) : built);
}

std::filesystem::path DataFolder::assets() const {
    return resolve_links(root_ / "assets");
}

std::filesystem::path DataFolder::levels() const {
    return resolve_links(root_ / "levels");
}

std::filesystem::path DataFolder::first_level() const {
    Diagnostics ignored;
    const auto campaign = load_manifest(levels(), ignored);
    // Without a level, this is a path that fails to be read with a message that names the folder.
    return levels() / (campaign && !campaign->levels.empty() ? campaign->levels.front().file : "campaign");
}

}  // namespace fox
