#pragma once

#include "app/profile.hpp"
#include "app/race.hpp"
#include "app/session.hpp"

namespace fox {

// Keeps what the player does in one level: his place, his leaves, his best time and its run.
class Scorekeeper {
public:
    // With no key it only keeps the time.
    Scorekeeper(Profile& profile, std::string key) : profile_(profile), key_(std::move(key)) {}

    // Where he left off, if he did.
    Beginning resume(const Level& level);
    // From the start. His old place is kept until he has a new one.
    void start_again();

    // After each frame's ticks. It writes only when he has got somewhere.
    void note(const Session& session);
    void leave(const Session& session);

    RunTime time(const Session& session) const;
    // As it was before this run.
    const std::optional<RunTime>& best() const { return best_; }

    // Nothing if there is no such file. One from another version of the level is set aside.
    std::optional<Rival> best_rival(const Bundle& bundle);
    std::filesystem::path best_run_file() const { return key_.empty() ? "" : profile_.best_run_file(key_); }

private:
    void change(std::function<void(LevelRecord&)> edit);
    void keep_place(const Session& session);
    void keep_win(const Session& session);
    void keep_run(const Session& session);

    Profile& profile_;
    std::string key_;
    std::string fingerprint_;
    RunTime so_far_;
    bool was_edited_ = false;
    RunTime before_;  // What the earlier sittings took.
    std::optional<RunTime> best_;
    Progress kept_;
    int kept_leaves_ = 0;
    bool has_kept_win_ = false;
};

}  // namespace fox
