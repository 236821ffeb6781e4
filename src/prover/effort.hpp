#pragma once

#include <atomic>
#include <functional>
#include <thread>
#include <vector>

#include "core/vec2.hpp"

namespace fox {

// What a proof may spend, and what it has spent. The caller owns the clock.
struct Effort {
    int threads = 1;
    std::function<bool()> must_stop = [] { return false; };  // Called from every thread.
    std::atomic<int64_t> nodes = 0;
    std::atomic<int64_t> ticks = 0;
    std::function<void(Vec2)> on_reaching;  // For showing a search as it goes. Called from every thread.
};

// Runs `work(thread)` on each of the threads at once.
template <class Work>
void on_every_thread(const Effort& effort, Work work) {
    std::vector<std::jthread> others;
    for (int thread = 1; thread < effort.threads; ++thread) others.emplace_back(work, thread);
    work(0);
}

}  // namespace fox
