#pragma once

#include <future>
#include <mutex>

#include "platform/os/browser.hpp"
#include "prover/rating/rating.hpp"

namespace fox {

// Asks for a proof of a level, or a rating by the model player.
struct TrialRequest {
    bool is_a_rating = false;
    std::string assets;
    std::string level_file;
    std::string level_text;
    // These two are for a proof, and the two after them for a rating.
    bool all_collectibles = false;
    Polyline via;
    size_t skill = 0;
    std::string known_run;  // The text of a winning run, if the editor has one.
};

// What a proof or a rating found.
struct TrialOutcome {
    std::string failure;  // Why the work could not be done, if it could not.
    std::string run;      // The text of the first winning run, if one was found.
    size_t runs = 0;
    Polyline missed;  // The collectibles that no run takes.
    Vec2 nearest;
    size_t hints_reached = 0;
    Rating rating;  // It has no trials if no way through was found.
};

// Runs a proof or a rating beside the editor: on other threads, or in a browser's worker.
class TrialJob {
public:
    explicit TrialJob(TrialRequest request);
    TrialJob(const TrialJob&) = delete;
    TrialJob& operator=(const TrialJob&) = delete;
    ~TrialJob();

    const TrialRequest& request() const { return request_; }
    // Call this every frame. It returns the outcome when the work has ended.
    std::optional<TrialOutcome> poll();
    // Asks the work to end. A run that it has already found, or a trial that is done, still counts.
    void stop();

    const std::string& progress() const { return progress_; }
    // Returns the places that the prover has reached so far.
    const Polyline& reached() const { return reached_; }

private:
    std::optional<std::vector<std::string>> take_reports();

    TrialRequest request_;
    std::string progress_ = "Starting.";
    Polyline reached_;
    browser::WorkerId worker_ = 0;
    std::atomic<bool> must_stop_ = false;
    std::mutex mutex_;  // Guards `reports_`.
    std::vector<std::string> reports_;
    std::future<void> work_;
};

}  // namespace fox
