#pragma once

#include <future>
#include <mutex>
#include <set>

#include "formats/bundle.hpp"
#include "prover/prove.hpp"

namespace fox {

// A search for a winning run, in the background.
class Proving {
public:
    static constexpr int most_seconds = 120;

    explicit Proving(std::shared_ptr<const Bundle> bundle);
    Proving(const Proving&) = delete;
    Proving& operator=(const Proving&) = delete;
    ~Proving();

    const std::shared_ptr<const Bundle>& bundle() const { return bundle_; }
    // So far, a place to each half metre.
    Polyline reached() const;
    // A run that it has found by then is kept.
    void stop() { must_stop_ = true; }
    // Once, when it has finished.
    std::optional<Verdict> take_verdict();

private:
    std::shared_ptr<const Bundle> bundle_;
    std::atomic<bool> must_stop_ = false;
    mutable std::mutex mutex_;  // Guards the next two.
    Polyline reached_;
    std::set<std::pair<long, long>> cells_;
    std::future<Verdict> verdict_;
};

}  // namespace fox
