#include "editor/jobs/rating_job.hpp"

#include "editor/jobs/background_budget.hpp"
#include "prover/route/any_winning_run.hpp"
#include "view/camera.hpp"

namespace fox {

RatingJob::RatingJob(std::shared_ptr<const LevelBundle> bundle, StoredRunAndRoute stored, const Skill& skill)
    : skill_(skill),
      result_(std::async(std::launch::async, [this, bundle = std::move(bundle), stored = std::move(stored)] {
          return run(*bundle, stored);
      })) {}

RatingJob::~RatingJob() {
    stop();
    if (result_.valid()) result_.wait();
}

Rating RatingJob::run(const LevelBundle& bundle, const StoredRunAndRoute& stored) {
    SearchBudget budget = background_budget(must_stop_);
    const auto winning_run = any_winning_run(bundle.level, bundle.tuning, stored, budget);
    if (!winning_run) return {};
    return rate_level(bundle.level, bundle.tuning, winning_run->spans,
                      {.skill = skill_,
                       .trials = trials,
                       .threads = budget.threads,
                       .make_view = [] { return HeadlessCamera{}; },
                       .must_stop = [this] { return must_stop_.load(); },
                       .trials_done = &trials_done_});
}

std::optional<Rating> RatingJob::take_result() {
    if (!result_.valid() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    return result_.get();
}

}  // namespace fox
