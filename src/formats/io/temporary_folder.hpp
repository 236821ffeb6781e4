#pragma once

#include <filesystem>
#include <memory>

#include "core/diagnostics.hpp"

namespace fox {

// A private folder among the system's temporary files. The destructor removes it with its contents.
class TemporaryFolder {
public:
    // Returns null after an error. It also removes the folders left by processes that were killed.
    static std::unique_ptr<TemporaryFolder> create(Diagnostics& diagnostics);

    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    explicit TemporaryFolder(std::filesystem::path path) : path_(std::move(path)) {}

    std::filesystem::path path_;
};

}  // namespace fox
