#pragma once

#include <filesystem>
#include <optional>

#include "formats/io/source_text.hpp"

namespace fox::tiled {

// Finds and reads a map's file, and the tilesets and templates that it links to.
class TiledFileReader {
public:
    virtual ~TiledFileReader() = default;

    // Returns the file that `link` refers to from the file `named_in`. The path is the same however the link is spelt.
    virtual std::optional<std::filesystem::path> find(const std::filesystem::path& named_in, std::string link) = 0;
    // Throws an ImportError if the file cannot be read.
    virtual SourceText read(const std::filesystem::path& file) = 0;
};

// Reads map files from the disk.
class TiledDiskReader final : public TiledFileReader {
public:
    // Accepts backslashes and the wrong letter case. As a last resort, it looks beside the file that has the link.
    std::optional<std::filesystem::path> find(const std::filesystem::path& named_in, std::string link) override;
    SourceText read(const std::filesystem::path& file) override;

    const std::vector<std::filesystem::path>& files_read() const { return files_read_; }

private:
    std::vector<std::filesystem::path> files_read_;
};

}  // namespace fox::tiled
