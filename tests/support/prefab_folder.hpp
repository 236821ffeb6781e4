#pragma once

#include "formats/level/level_bundle.hpp"
#include "support/test_levels.hpp"

namespace fox::test {

// A temporary folder with a level, named level.json, and the prefabs that it places.
class PrefabFolder {
public:
    const std::filesystem::path& path() const { return folder_.path(); }
    // Writes NAME.prefab.json. `members` holds its JSON members, apart from "format".
    void write_prefab(const std::string& name, std::string_view members) const;
    void write(const std::filesystem::path& name, std::string_view bytes) const;

    // Writes the level with these entries in its "prefabs" list, which starts on a line of its own. Throws an error
    // with the reader's messages if the level is refused. The theme's art is not loaded.
    Level level(std::string_view placings, TestLevel level = {}) const;
    // Works like level(), and loads the art too.
    std::shared_ptr<const LevelBundle> bundle(std::string_view placings, TestLevel level = {}) const;
    // Returns the headlines of what `tumblefox check` would report, without the folder's path.
    std::string messages(std::string_view placings, TestLevel level = {}) const;

private:
    std::filesystem::path write_level(std::string_view placings, TestLevel level) const;

    TempFolder folder_;
};

// Returns an entry for a "prefabs" list. `fields` holds further JSON members.
std::string placing(std::string_view name, Vec2 at, std::string_view fields = "");

}  // namespace fox::test
