#pragma once

#include "app/campaign.hpp"
#include "app/profile.hpp"
#include "app/race.hpp"
#include "app/session.hpp"

namespace fox {

// Keeps what the player does in one level: his place, his leaves, his best time and its run.
class Scorekeeper {
public:
    // With no key it only keeps the time.
    Scorekeeper(Profile& profile, const Campaign& campaign, std::string key)
        : profile_(profile), campaign_(campaign), key_(std::move(key)) {}

    // Where he left off, if he did.
    Beginning resume(const Bundle& bundle);
    // From the start. His old place is kept until he has a new one.
    void start_again();

    // After each frame's ticks. It writes only when he has got somewhere.
    void note(const Session& session);
    void leave(const Session& session);
    void skip();

    RunTime time(const Session& session) const;
    // After a win, the times that stood before it.
    const BestTimes& times_before() const { return times_before_; }

    // His best run on this version of the level. One that no longer wins is set aside.
    std::optional<Rival> best_rival(const Session& session);
    // Empty if he has no such run.
    std::filesystem::path best_run_file(const Session& session) const;
    // Whether he has a run on another version of the level, and none on this one.
    bool has_only_an_earlier_run(const Session& session) const;

private:
    void change(std::function<void(LevelRecord&)> edit);
    void keep_place(const Session& session);
    void keep_win(const Session& session);
    void keep_run(const Session& session);

    Profile& profile_;
    const Campaign& campaign_;
    std::string key_;
    std::string fingerprint_;
    RunTime so_far_;
    bool was_edited_ = false;
    RunTime before_;  // What the earlier sittings took.
    BestTimes times_before_;
    Progress kept_;
    int kept_leaves_ = 0;
    bool has_kept_win_ = false;
};

}  // namespace fox
