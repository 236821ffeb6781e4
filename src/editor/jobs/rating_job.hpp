#pragma once

#include <future>

#include "formats/level/level_bundle.hpp"
#include "prover/rating/rating.hpp"

namespace fox {

// Finds a way through a level and has the model player play it, on background threads.
class RatingJob {
public:
    static constexpr int trials = 20;

    RatingJob(std::shared_ptr<const LevelBundle> bundle, StoredRunAndRoute stored, const Skill& skill);
    RatingJob(const RatingJob&) = delete;
    RatingJob& operator=(const RatingJob&) = delete;
    ~RatingJob();

    const Skill& skill() const { return skill_; }
    int trials_done() const { return trials_done_; }
    // Asks it to end. The trials that are done still count.
    void stop() { must_stop_ = true; }
    // Returns the result once, after it has finished. It has no trials if no way through was found.
    std::optional<Rating> take_result();

private:
    Rating run(const LevelBundle& bundle, const StoredRunAndRoute& stored);

    Skill skill_;
    std::atomic<bool> must_stop_ = false;
    std::atomic<int> trials_done_ = 0;
    std::future<Rating> result_;
};

}  // namespace fox
