#include "editor/jobs/trial_job.hpp"

#include "editor/jobs/trial_json.hpp"
#include "editor/jobs/trial_work.hpp"

namespace fox {

TrialJob::TrialJob(TrialRequest request) : request_(std::move(request)) {
    // A file's name may be no valid text, and the work then finds nothing that lies beside the level.
    std::string text = nlohmann::json(request_).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    if (browser::is_present) {
        worker_ = browser::start_trial_worker(text);
        return;
    }
    const auto keep = [this](const std::string& report) {
        const std::scoped_lock lock(mutex_);
        reports_.push_back(report);
    };
    work_ = std::async(std::launch::async, run_trial, std::move(text),
                       TrialLink{keep, [this] { return must_stop_.load(); }});
}

TrialJob::~TrialJob() {
    must_stop_ = true;
    browser::end_worker(worker_);
    if (work_.valid()) work_.wait();
}

void TrialJob::stop() {
    must_stop_ = true;
    browser::interrupt_worker(worker_);
}

// Returns nothing once the work has ended and every report is taken.
std::optional<std::vector<std::string>> TrialJob::take_reports() {
    if (browser::is_present) return browser::take_lines(worker_);
    const bool has_ended = work_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    const std::scoped_lock lock(mutex_);
    return has_ended && reports_.empty() ? std::nullopt : std::optional(std::exchange(reports_, {}));
}

std::optional<TrialOutcome> TrialJob::poll() {
    const auto reports = take_reports();
    if (!reports) return TrialOutcome{.failure = "It stopped early, perhaps for lack of memory."};
    for (const std::string& line : *reports) {
        const auto report = nlohmann::json::parse(line);
        if (report.contains("outcome")) return report["outcome"].get<TrialOutcome>();
        progress_ = report.at("progress");
        std::ranges::copy(report.at("reached").get<Polyline>(), std::back_inserter(reached_));
    }
    return std::nullopt;
}

}  // namespace fox
