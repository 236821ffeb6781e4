#pragma once

#include <future>

#include "editor/workbench.hpp"
#include "formats/bundle.hpp"

namespace fox {

// Reads the whole level as `check` does, in the background, after each step.
class Checker {
public:
    struct Finding {
        Severity severity;
        std::string message;
        Ref entry;
    };
    struct Report {
        uint64_t revision = 0;
        std::shared_ptr<const Bundle> bundle;  // Nothing after an error.
        std::vector<Finding> findings;         // Errors first.
    };

    explicit Checker(std::filesystem::path assets) : assets_(std::move(assets)) {}

    // Call it every frame.
    void follow(const Workbench& bench, const std::filesystem::path& file);
    // Waits until it is up to date.
    const Report& finish(const Workbench& bench, const std::filesystem::path& file);
    const Report& report() const { return report_; }
    bool is_busy() const { return pending_.valid(); }

private:
    std::filesystem::path assets_;
    Report report_;
    std::future<Report> pending_;
};

}  // namespace fox
