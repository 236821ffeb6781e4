#pragma once

#include <future>

#include "editor/document/edit_session.hpp"
#include "formats/level/level_bundle.hpp"

namespace fox {

// Checks the whole level as `tumblefox check` does, on another thread, after each undo step.
class BackgroundChecker {
public:
    // An error or a warning, and the entry that it is about.
    struct Finding {
        Severity severity;
        std::string message;
        LevelEntryRef entry;
    };
    // The result of checking one revision of the level.
    struct Report {
        uint64_t revision = 0;
        std::shared_ptr<const LevelBundle> bundle;  // Null if the level has an error.
        std::vector<Finding> findings;              // Errors come first.
    };

    explicit BackgroundChecker(std::filesystem::path assets) : assets_(std::move(assets)) {}

    // Collects a finished check, and starts another if the level has changed. Call this every frame.
    void update(const EditSession& session, const std::filesystem::path& file);
    // Blocks until the report is up to date.
    const Report& finish(const EditSession& session, const std::filesystem::path& file);
    const Report& report() const { return report_; }
    bool is_busy() const { return pending_.valid(); }

private:
    std::filesystem::path assets_;
    Report report_;
    std::future<Report> pending_;
};

}  // namespace fox
