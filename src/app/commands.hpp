#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/data_folder.hpp"
#include "core/diagnostics.hpp"
#include "platform/window.hpp"

// Each command adds what is wrong to `diagnostics`, and returns whether it did its job.
namespace fox {

struct PlayOptions {
    std::string level;
    std::string record;  // Where to keep the inputs.
    std::string watch;   // Inputs to show instead of taking the player's.
    int every = 0;       // Print the state after every so many ticks.
    Drawing drawing = Drawing::fastest;
    std::string ghost;  // Inputs to race.
    bool edits = false;
};

struct ReplayOptions {
    std::string level;
    std::string inputs;
    int every = 0;
};

struct PictureOptions {
    std::string level;
    std::string output;
    std::string inputs;
    std::optional<int> tick;
    std::optional<Vec2> centre;
    Vec2 size_px{1280, 720};
    bool whole = false;
    bool overlay = false;
    bool route = false;
    Drawing drawing = Drawing::cpu;
    std::string reached;
};

struct ProveOptions {
    std::string level;
    std::string output;
    std::string from;
    std::string reached;
    std::vector<Vec2> via;
    double seconds = 60;
    bool all = false;
    bool checkpoints = false;
};

bool play(const PlayOptions& options, const DataFolder& data, Diagnostics& diagnostics);
bool check(const std::string& level, const DataFolder& data, Diagnostics& diagnostics);
bool lay_out(const std::string& level, bool in_place, Diagnostics& diagnostics);
bool replay(const ReplayOptions& options, const DataFolder& data, Diagnostics& diagnostics);
bool prove(const ProveOptions& options, const DataFolder& data, Diagnostics& diagnostics);
bool picture(const PictureOptions& options, const DataFolder& data, Diagnostics& diagnostics);

// Prints the messages so far to stderr, and forgets them.
void flush(Diagnostics& diagnostics);

// Whether `output` can be written without destroying one of the files that the command reads.
bool is_safe_output(const std::string& output, const std::vector<std::filesystem::path>& sources,
                    Diagnostics& diagnostics);

}  // namespace fox
