#include "editor/proving.hpp"

namespace fox {

Proving::Proving(std::shared_ptr<const Bundle> bundle) : bundle_(std::move(bundle)) {
    verdict_ = std::async(std::launch::async, [this] {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(most_seconds);
        // One core is left for the window.
        Effort effort{std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1),
                      [&] { return must_stop_ || std::chrono::steady_clock::now() > deadline; }};
        effort.on_reaching = [this](Vec2 place) {
            const std::scoped_lock lock(mutex_);
            if (cells_.emplace(std::lround(2 * place.x), std::lround(2 * place.y)).second) reached_.push_back(place);
        };
        return prove(bundle_->level, bundle_->tuning, {}, effort);
    });
}

Proving::~Proving() {
    stop();
    if (verdict_.valid()) verdict_.wait();
}

Polyline Proving::reached() const {
    const std::scoped_lock lock(mutex_);
    return reached_;
}

std::optional<Verdict> Proving::take_verdict() {
    if (!verdict_.valid() || verdict_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return std::nullopt;
    return verdict_.get();
}

}  // namespace fox
