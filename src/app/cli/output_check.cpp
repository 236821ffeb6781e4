#include "app/cli/output_check.hpp"

#include <fmt/format.h>

#include <array>
#include <fstream>

#include "formats/io/file_io.hpp"
#include "formats/pack/open_pack.hpp"
#include "formats/runs/inputs_file.hpp"
#include "formats/runs/places_file.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

bool is_png(const fs::path& file) {
    constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
    std::string start(signature.size(), '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return start == signature;
}

// The file's contents decide its type, because its name can be anything.
bool has_same_type(const OutputFile& output) {
    Diagnostics ignored;
    switch (output.type) {
        case OutputFile::Type::inputs:
            return is_inputs_file(output.path);
        case OutputFile::Type::picture:
            return is_png(output.path);
        case OutputFile::Type::places:
            return load_places(output.path, ignored).has_value();
        case OutputFile::Type::pack:
            // A .zip was made by hand, and may hold more than an export would.
            return output.path.extension() == ".foxpack" && peek_at_pack(output.path, ignored).has_value();
        case OutputFile::Type::authored:
            break;
    }
    return false;
}

}  // namespace

bool check_output(const OutputFile& output, const std::vector<fs::path>& sources, Diagnostics& diagnostics) {
    const SourceLocation place = SourceLocation::start_of(output.path.string());
    std::error_code ignored;
    for (const fs::path& source : sources) {
        if (!fs::equivalent(output.path, source, ignored)) continue;
        diagnostics.error(place, "this file is also being read, and would be lost; name another to write");
        return false;
    }
    // Nothing is lost by writing to an empty file, a pipe or a device.
    const bool has_contents = fs::is_regular_file(output.path, ignored) && !fs::is_empty(output.path, ignored);
    if (has_contents && !output.is_forced && !has_same_type(output)) {
        constexpr std::array problems{" and is not an input file", " and is not a PNG picture",
                                      " and is not a list of places", " and is not a .foxpack that opens", ""};
        diagnostics.error(place, fmt::format("this file exists{}; add --force to replace it, or name another",
                                             problems[static_cast<size_t>(output.type)]));
        return false;
    }
    return can_write(output.path, diagnostics);
}

}  // namespace fox
