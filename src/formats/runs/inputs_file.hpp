#pragma once

#include "formats/io/file_io.hpp"
#include "game/replay/recording.hpp"

// Reads and writes .inputs files, which hold the recording of a run as text.
namespace fox {

inline constexpr int longest_run_ticks = 24 * 3600 * ticks_per_second;  // One day of play.

// The headers are checked against the level that the run is for. A different fingerprint is only a warning.
std::optional<InputRecording> read_inputs(const SourceText& source, const Level& level, const Tuning& tuning,
                                          Diagnostics& diagnostics);

std::optional<InputRecording> load_inputs(const std::filesystem::path& file, const Level& level, const Tuning& tuning,
                                          Diagnostics& diagnostics);

// Reports only errors, and so says nothing of an old fingerprint. This is for a caller who will see if the run still
// wins.
std::optional<InputRecording> load_inputs_without_warnings(const std::filesystem::path& file, const Level& level,
                                                           const Tuning& tuning, Diagnostics& diagnostics);

// Returns whether the file holds a recording, for any level.
bool is_inputs_file(const std::filesystem::path& file);

// The ways through a level whose runs and routes can be stored beside it, as in NAME.fast.inputs.
namespace ways {
inline constexpr std::string_view plain;
inline constexpr std::string_view fast = ".fast";
inline constexpr std::string_view secret = ".secret";  // It ends at a secret exit.
inline constexpr std::string_view leaves = ".leaves";  // It takes every golden leaf.
inline constexpr std::array all{plain, fast, secret, leaves};
}  // namespace ways

// Returns the path of a level's winning run, which is stored beside the level.
inline std::filesystem::path stored_run_path(std::filesystem::path level, std::string_view way = ways::plain) {
    return level.replace_extension(std::string(way) + ".inputs");
}

// Returns nothing, and reports nothing, if the level has no stored run. An old fingerprint is not reported either,
// because what matters is whether the run still wins.
std::optional<InputRecording> load_stored_run(const std::filesystem::path& level_file, const Level& level,
                                              const Tuning& tuning, Diagnostics& diagnostics);

std::string inputs_text(const InputRecording& recording);

}  // namespace fox
