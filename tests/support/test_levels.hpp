#pragma once

#include <filesystem>

#include "formats/io/temporary_folder.hpp"
#include "game/level/level.hpp"

// Small levels for tests, written as the JSON that an author would write.
namespace fox::test {

inline const std::filesystem::path source_folder = TUMBLEFOX_SOURCE;

const Tuning& shipped_tuning();

std::string ground(const Polyline& points, bool smooth = false);
std::string platform(const Polyline& points, bool smooth = false);
std::string polygon(const Polyline& points);
std::string block(double left, double bottom, double right, double top);
std::string made_of(std::string_view material, const std::string& piece);
// Returns a piece of terrain that is placed by `at`, such as a loop.
std::string shape_at(std::string_view type, Vec2 at, std::string_view fields = "");
// Returns solid ground that curves up from `foot` through this angle, in this many straight segments.
std::string pipe_of_segments(Vec2 foot, double radius_m, double angle_deg, int segments);
inline std::string flat() {
    return ground({{0, 0}, {80, 0}});
}
// `fields` holds further JSON members, such as R"("size": 2)".
std::string object(std::string_view kind, Vec2 at, std::string_view id = "", std::string_view fields = "");

inline double rise(double run_m, double slope_deg) {
    return run_m * std::tan(radians(slope_deg));
}

// The parts of a level, which json() joins. The default is flat ground with no objects.
struct TestLevel {
    std::vector<std::string> terrain{flat()};
    std::vector<std::string> objects;
    Vec2 start{5, 0};
    std::string more;  // Further top-level members, as JSON.

    std::string json() const;
};

// Throws an error with the reader's messages if the level is refused.
Level level_from(const std::string& json, const Tuning& tuning = shipped_tuning());
// Returns the reader's errors and warnings for this text, as if it were a file named level.json.
std::string diagnostics_for(const std::string& json);

inline constexpr bool can_make_links = std::filesystem::path::preferred_separator == '/';

// A new temporary folder, which the destructor removes with its contents.
class TempFolder {
public:
    TempFolder();

    const std::filesystem::path& path() const { return folder_->path(); }
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;

private:
    std::unique_ptr<TemporaryFolder> folder_;
};

}  // namespace fox::test
