#pragma once

#include "formats/text_file.hpp"
#include "game/recording.hpp"

namespace fox {

// A day of play.
inline constexpr int longest_run_ticks = 24 * 3600 * ticks_per_second;

// The header is checked against the level that the run is for; another fingerprint is only a warning.
std::optional<Recording> read_inputs(const SourceText& source, const Level& level, const Tuning& tuning,
                                     Diagnostics& diagnostics);

std::optional<Recording> load_inputs(const std::filesystem::path& file, const Level& level, const Tuning& tuning,
                                     Diagnostics& diagnostics);

// Whether the file holds a run of any level.
bool is_inputs_file(const std::filesystem::path& file);

// A level's winning run lies beside it.
inline std::filesystem::path stored_run_of(std::filesystem::path level) {
    return level.replace_extension(".inputs");
}

std::string inputs_text(const Recording& recording);

}  // namespace fox
