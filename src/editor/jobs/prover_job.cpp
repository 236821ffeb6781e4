#include "editor/jobs/prover_job.hpp"

namespace fox {

ProverJob::ProverJob(std::shared_ptr<const LevelBundle> bundle, ProofRequest request)
    : bundle_(std::move(bundle)), request_(std::move(request)) {
    budget_.on_place_reached = [this](Vec2 place) {
        const std::scoped_lock lock(mutex_);
        if (cells_.emplace(std::lround(2 * place.x), std::lround(2 * place.y)).second) reached_.push_back(place);
    };
    result_ =
        std::async(std::launch::async, [this] { return prove(bundle_->level, bundle_->tuning, request_, budget_); });
}

ProverJob::~ProverJob() {
    stop();
    if (result_.valid()) result_.wait();
}

Polyline ProverJob::reached() const {
    const std::scoped_lock lock(mutex_);
    return reached_;
}

std::optional<ProofResult> ProverJob::take_result() {
    if (!result_.valid() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    return result_.get();
}

}  // namespace fox
