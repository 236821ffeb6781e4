#pragma once

#include "prover/search/search.hpp"

namespace fox {

// Returns a budget for a search beside the editor's window, which runs out after two minutes or when `must_stop` is
// set.
inline SearchBudget background_budget(const std::atomic<bool>& must_stop) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    // One core is left for the window.
    return {std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1),
            [&must_stop, deadline] { return must_stop || std::chrono::steady_clock::now() > deadline; }};
}

}  // namespace fox
