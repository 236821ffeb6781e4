#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace fox {

// Does slow work on a thread of its own, one job at a time and in the order given. Where no thread can be started,
// add() does the job at once. Only one thread may call its methods.
class WorkQueue {
public:
    // What is left to do on the caller's thread once a job is done. It may be empty.
    using Reply = std::function<void()>;
    using Job = std::function<Reply()>;

    WorkQueue() = default;
    WorkQueue(const WorkQueue&) = delete;
    WorkQueue& operator=(const WorkQueue&) = delete;
    // Finishes every job, and drops their replies.
    ~WorkQueue();

    void add(Job job);
    // Runs the replies of the jobs that are done, in order. It never waits.
    void deliver_replies();
    // Waits for every job, and runs their replies.
    void finish();

private:
    bool start_thread();
    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_;  // The running job stays at the front until it is done.
    std::vector<Reply> replies_;
    bool is_closing_ = false;
    std::thread thread_;
};

}  // namespace fox
