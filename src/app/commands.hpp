#pragma once

#include <cstdio>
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
    bool force = false;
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
    bool force = false;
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
    bool force = false;
};

bool play(const PlayOptions& options, const DataFolder& data, Diagnostics& diagnostics);
bool check(const std::string& level, const DataFolder& data, Diagnostics& diagnostics);
bool lay_out(const std::string& level, bool in_place, Diagnostics& diagnostics);
bool replay(const ReplayOptions& options, const DataFolder& data, Diagnostics& diagnostics);
bool prove(const ProveOptions& options, const DataFolder& data, Diagnostics& diagnostics);
bool picture(const PictureOptions& options, const DataFolder& data, Diagnostics& diagnostics);

// It never fails, because a terminal that has closed must not end a game before its recording is saved.
void print_to(std::FILE* stream, std::string_view text);

// Prints the messages so far to stderr, and forgets them.
void flush(Diagnostics& diagnostics);

}  // namespace fox
