#pragma once

#include <filesystem>

#include "core/diagnostics.hpp"

// Checks a stranger's Ogg Vorbis file without decoding it, because a small file can make a decoder take gigabytes.
namespace fox {

inline constexpr size_t largest_sound_bytes = size_t{16} << 20U;
inline constexpr int longest_ambience_s = 240;

// Music is decoded as it plays. Ambience is decoded all at once, so its length is limited too.
enum class SoundUse { music, ambience };

// Returns whether the file is safe to play, and reports the cause if it is not.
bool check_ogg_file(const std::filesystem::path& file, SoundUse use, Diagnostics& diagnostics);

// Returns why these bytes cannot be played, or an empty string if they can.
std::string ogg_problem(std::string_view bytes, SoundUse use);

}  // namespace fox
