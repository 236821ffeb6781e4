#pragma once

#include <filesystem>

#include "game/level.hpp"

// Small levels for tests, written as the JSON that an author would write.
namespace fox::test {

inline const std::filesystem::path source_folder = TUMBLEFOX_SOURCE;

const Tuning& shipped_tuning();

std::string ground(const Polyline& points, bool smooth = false);
std::string platform(const Polyline& points, bool smooth = false);
std::string polygon(const Polyline& points);
std::string block(double left, double bottom, double right, double top);
std::string made_of(std::string_view material, const std::string& piece);
inline std::string flat() {
    return ground({{0, 0}, {80, 0}});
}
// `fields` is more JSON: R"("size": 2)".
std::string object(std::string_view kind, Vec2 at, std::string_view id = "", std::string_view fields = "");

inline double rise(double run_m, double slope_deg) {
    return run_m * std::tan(radians(slope_deg));
}

struct Sketch {
    std::vector<std::string> terrain{flat()};
    std::vector<std::string> objects;
    Vec2 start{5, 0};
    std::string more;  // Further keys, as JSON.

    std::string json() const;
};

// These throw the reader's messages if it refuses.
Level level_from(const std::string& json, const Tuning& tuning = shipped_tuning());
// What the reader has to say about a file named level.json.
std::string complaints_about(const std::string& json);

// A fresh folder that is removed with its contents.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

}  // namespace fox::test
