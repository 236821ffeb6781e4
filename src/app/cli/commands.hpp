#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <vector>

#include "app/data_folder.hpp"
#include "core/diagnostics.hpp"
#include "platform/window.hpp"

// The program's commands and their options. Each command adds its errors to `diagnostics`, and returns whether it
// succeeded.
namespace fox {

struct PlayCommandOptions {
    std::string level;
    std::string record;  // The file to write the recording to.
    std::string watch;   // A recording to replay instead of taking the player's input.
    int every = 0;       // The state is printed at this interval in ticks, or never if it is 0.
    RenderBackend backend = RenderBackend::automatic;
    std::string ghost;  // A recording to race as a ghost.
    bool opens_editor = false;
    bool force = false;
};

struct ReplayCommandOptions {
    std::string level;
    std::string inputs;
    int every = 0;
    bool prints_checksum = false;
};

inline constexpr double largest_picture_side_px = 16384;
inline constexpr double most_picture_pixels = 64e6;

inline bool is_within_picture_limits(Vec2 size_px) {
    return Bounds{{16, 16}, {largest_picture_side_px, largest_picture_side_px}}.contains(size_px) &&
           size_px.x * size_px.y <= most_picture_pixels;
}

struct PictureCommandOptions {
    std::string level;
    std::string output;
    std::string inputs;
    std::optional<int> tick;
    int every = 0;  // Unless this is 0, the picture is a sheet of frames that are this many ticks apart.
    std::optional<Vec2> centre;
    Vec2 size_px{1280, 720};
    bool whole = false;
    bool overlay = false;
    bool route = false;
    RenderBackend backend = RenderBackend::cpu;
    std::string reached;
    std::string deaths;
    bool force = false;
};

struct RouteCommandOptions {
    std::string level;
    std::string output;
    std::string from;
    double seconds = 60;
    bool force = false;
};

struct RefreshCommandOptions {
    std::vector<std::string> levels;
    std::string pictures;  // The folder for pictures of legs that fail.
    double seconds = 60;   // The time limit for each level.
};

struct RateCommandOptions {
    std::string level;
    std::string from;  // A winning run whose way is taken instead of the stored one.
    size_t skill = 1;  // An index into `skills`.
    int trials = 20;
    uint64_t seed = 1;
    std::string deaths;   // The file to write the places of death to.
    double seconds = 60;  // The time limit for finding a way through.
    bool force = false;
};

struct ProveCommandOptions {
    std::string level;
    std::string output;
    std::string from;
    std::vector<std::string> with;  // Other winning runs, whose collectibles count.
    std::string reached;
    std::vector<Vec2> via;
    double seconds = 60;
    bool all = false;
    bool checkpoints = false;
    bool force = false;
    uint32_t seed = 0;
};

struct PackCommandOptions {
    std::string folder;
    std::string output;
    bool force = false;
};

bool play(const PlayCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics);
bool check(const std::string& level_or_pack, const DataFolder& data, Diagnostics& diagnostics);
bool check_pack(const std::string& path, const DataFolder& data, Diagnostics& diagnostics);
bool write_pack(const PackCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics);
bool format_level(const std::string& level, bool in_place, Diagnostics& diagnostics);
bool replay(const ReplayCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics);
bool prove(const ProveCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics);
bool write_route(const RouteCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics);
bool refresh(const RefreshCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics);
bool rate(const RateCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics);
bool picture(const PictureCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics);

// Returns what `check` prints after the name of a good level, or nothing after an error.
std::optional<std::string> check_level(const std::filesystem::path& level, const DataFolder& data,
                                       Diagnostics& diagnostics);

// Ignores write errors, because a closed terminal must not end a game before its recording is saved.
void print_to(std::FILE* stream, std::string_view text);

// Prints the messages so far to stderr, and clears them.
void print_diagnostics(Diagnostics& diagnostics);

struct ImportCommandOptions {
    std::string map;
    std::string output;
    std::optional<double> metres_per_px;
    std::vector<std::string> solid_layers;
    std::vector<std::string> one_way_layers;
    std::string theme = "meadow";
    bool force = false;
};

// In a build without the Tiled import, this reports that the import is missing and fails.
bool import_level(const ImportCommandOptions& options, const DataFolder& data, Diagnostics& diagnostics);

}  // namespace fox
