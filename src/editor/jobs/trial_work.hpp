#pragma once

#include <functional>
#include <string>

namespace fox {

// How the work of a TrialJob reaches the editor. Several threads may call these.
struct TrialLink {
    std::function<void(const std::string&)> report;
    std::function<bool()> must_stop;
};

// Proves or rates a level. The request and the reports are lines of JSON, because a browser's worker shares no memory
// with the editor.
void run_trial(const std::string& request, const TrialLink& link);

}  // namespace fox
