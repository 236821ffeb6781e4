#pragma once

#include <filesystem>
#include <vector>

#include "core/diagnostics.hpp"

namespace fox {

// A file that a command is going to write.
struct OutputFile {
    // An existing file of the same type is replaced without --force. A level or a route never is, because an author
    // may have worked on it since it was written.
    enum class Type { inputs, picture, places, pack, authored };

    std::filesystem::path path;
    Type type;
    bool is_forced = false;
};

// Returns whether the file may be written, and reports the reason if not. Even --force never replaces one of `sources`,
// the files that the command reads. Call it before the command's work begins.
bool check_output(const OutputFile& output, const std::vector<std::filesystem::path>& sources,
                  Diagnostics& diagnostics);

}  // namespace fox
