#include "app/profile/work_queue.hpp"

#include <system_error>
#include <utility>

namespace fox {

WorkQueue::~WorkQueue() {
    if (!thread_.joinable()) return;
    {
        const std::lock_guard lock(mutex_);
        is_closing_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

bool WorkQueue::start_thread() {
    try {
        if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
        return true;
    } catch (const std::system_error&) {
        return false;
    }
}

void WorkQueue::add(Job job) {
    if (!start_thread()) return replies_.push_back(job());
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(job));
    changed_.notify_all();
}

void WorkQueue::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return is_closing_ || !jobs_.empty(); });
        if (jobs_.empty()) return;
        const Job job = std::move(jobs_.front());
        lock.unlock();
        Reply reply = job();
        lock.lock();
        jobs_.pop_front();
        replies_.push_back(std::move(reply));
        changed_.notify_all();
    }
}

void WorkQueue::deliver_replies() {
    std::unique_lock lock(mutex_);
    const std::vector<Reply> replies = std::exchange(replies_, {});
    lock.unlock();
    for (const Reply& reply : replies) {
        if (reply) reply();
    }
}

void WorkQueue::finish() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return jobs_.empty(); });
    lock.unlock();
    deliver_replies();
}

}  // namespace fox
