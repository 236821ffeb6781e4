#include "editor/jobs/trial_work.hpp"

#include <fmt/format.h>

#include <set>

#include "editor/jobs/trial_json.hpp"
#include "formats/runs/route_file.hpp"
#include "prover/prove.hpp"
#include "prover/route/any_winning_run.hpp"
#include "view/camera.hpp"

namespace fox {
namespace {

// Does the work, and reports its progress ten times a second.
class TrialWork {
public:
    TrialWork(const TrialRequest& request, const LevelBundle& bundle, const TrialLink& link)
        : request_(request), bundle_(bundle), link_(link) {}

    TrialOutcome prove_level() {
        budget_.on_place_reached = [this](Vec2 place) {
            const std::scoped_lock lock(mutex_);
            if (cells_.emplace(std::lround(2 * place.x), std::lround(2 * place.y)).second) unreported_.push_back(place);
        };
        const ProofResult result = prove(bundle_.level, bundle_.tuning,
                                         {.all_collectibles = request_.all_collectibles, .via = request_.via}, budget_);
        report_progress();
        TrialOutcome outcome{.run = result.proofs.empty() ? "" : inputs_text(result.proofs.front().recording),
                             .runs = result.proofs.size(),
                             .nearest = result.nearest,
                             .hints_reached = result.hints_reached};
        for (const EntityId id : result.missed) outcome.missed.push_back(bundle_.level.objects[id].centre());
        return outcome;
    }

    TrialOutcome rate() {
        // A stored file that does not suit the level as it is now is passed over, and a new proof is made.
        Diagnostics ignored;
        const auto& [level, tuning] = std::tie(bundle_.level, bundle_.tuning);
        StoredRunAndRoute stored = load_stored_run_and_route(request_.level_file, level, tuning, ignored);
        if (!request_.known_run.empty()) stored.run = read_inputs({"", request_.known_run}, level, tuning, ignored);
        const auto winning_run = any_winning_run(level, tuning, stored, budget_);
        if (!winning_run) return {};
        return {.rating = rate_level(level, tuning, winning_run->spans,
                                     {.skill = skills.at(request_.skill),
                                      .trials = trials,
                                      .threads = budget_.threads,
                                      .make_view = [] { return HeadlessCamera{}; },
                                      .must_stop = [this] { return is_stopped(); },
                                      .trials_done = &trials_done_})};
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr int trials = 20;

    void report_progress() {
        const std::scoped_lock lock(mutex_);
        const std::string text =
            request_.is_a_rating
                ? fmt::format("The model player has played {} of {} trials. F6 stops it.", trials_done_.load(), trials)
                : progress_text(budget_.progress) + ".";
        link_.report(nlohmann::json{{"progress", text}, {"reached", std::exchange(unreported_, {})}}.dump());
    }

    bool is_stopped() {
        Clock::time_point due = next_report_;
        if (const auto now = Clock::now();
            now > due && next_report_.compare_exchange_strong(due, now + std::chrono::milliseconds(100)))
            report_progress();
        return link_.must_stop();
    }

    const TrialRequest& request_;
    const LevelBundle& bundle_;
    const TrialLink& link_;
    // One core is left for the window, and a search gives up after two minutes.
    SearchBudget budget_{
        std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1),
        [this, deadline = Clock::now() + std::chrono::minutes(2)] { return is_stopped() || Clock::now() > deadline; }};
    std::atomic<int> trials_done_ = 0;
    std::atomic<Clock::time_point> next_report_;
    std::mutex mutex_;  // Guards the two below.
    Polyline unreported_;
    std::set<std::pair<long, long>> cells_;  // One place is reported for each half-metre cell.
};

TrialOutcome outcome_of(const TrialRequest& request, const TrialLink& link) {
    Diagnostics diagnostics;
    const auto document = JsonDocument::parse({request.level_file, request.level_text}, diagnostics);
    const auto bundle = document ? read_bundle(*document, request.assets, diagnostics) : nullptr;
    if (!bundle) return {.failure = first_message(diagnostics, Severity::error)};
    TrialWork work(request, *bundle, link);
    return request.is_a_rating ? work.rate() : work.prove_level();
}

}  // namespace

void run_trial(const std::string& request, const TrialLink& link) {
    const TrialOutcome outcome = outcome_of(nlohmann::json::parse(request).get<TrialRequest>(), link);
    link.report(nlohmann::json{{"outcome", outcome}}.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

}  // namespace fox
