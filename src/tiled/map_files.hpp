#pragma once

#include <filesystem>
#include <optional>

#include "formats/source_text.hpp"

namespace fox::tiled {

// Where a map and the tilesets and templates that it names come from.
class MapFiles {
public:
    virtual ~MapFiles() = default;

    // The file that another one names, by a path that is the same however it was named.
    virtual std::optional<std::filesystem::path> find(const std::filesystem::path& named_in, std::string link) = 0;
    // Throws a Refusal if it cannot.
    virtual SourceText read(const std::filesystem::path& file) = 0;
};

class DiskFiles final : public MapFiles {
public:
    // Forgives backslashes and the wrong letter case, and last of all looks beside the file that has the link.
    std::optional<std::filesystem::path> find(const std::filesystem::path& named_in, std::string link) override;
    SourceText read(const std::filesystem::path& file) override;

    const std::vector<std::filesystem::path>& files_read() const { return files_read_; }

private:
    std::vector<std::filesystem::path> files_read_;
};

}  // namespace fox::tiled
