#include "app/race.hpp"

#include <fmt/format.h>

#include "formats/inputs_file.hpp"
#include "game/fingerprint.hpp"

namespace fox {
namespace {

constexpr int longest_race_minutes = 30;

bool is_for_another(const Recording& run, const Bundle& bundle) {
    return run.is_for_another(fingerprint(bundle.level, bundle.tuning));
}

}  // namespace

bool can_be_a_ghost(const Recording& run) {
    return run.beginning == Beginning{} && !run.assists().has(Assist::rewound);
}

bool may_be_a_rival(const std::filesystem::path& file, const Bundle& bundle) {
    Diagnostics ignored;
    const auto run = load_inputs(file, bundle.level, bundle.tuning, ignored);
    return run && !is_for_another(*run, bundle);
}

Vetting vet_rival(const std::filesystem::path& file, const Bundle& bundle) {
    Diagnostics diagnostics;
    const auto source = read_text_file(file, diagnostics);
    return source ? vet_rival(*source, bundle) : Vetting{.why_not = first_of(diagnostics, Severity::error)};
}

Vetting vet_rival(const SourceText& source, const Bundle& bundle) {
    const std::filesystem::path file = source.file();
    const std::string name = file.filename().string();
    Diagnostics diagnostics;
    const auto run = read_inputs(source, bundle.level, bundle.tuning, diagnostics);
    if (!run) return {.why_not = first_of(diagnostics, Severity::error)};
    if (is_for_another(*run, bundle))
        return {.why_not = fmt::format("{} was played on another level, or another version of this one.", name)};
    if (!can_be_a_ghost(*run))
        return {.why_not = fmt::format("{} was rewound or begun midway, so it cannot be a ghost.", name)};

    Rival rival{file.stem().string(), *run};
    Simulation trial(bundle.level, bundle.tuning);
    const State& state = trial.state();
    for (Playback playback(run->stretches); state.outcome == Outcome::playing;) {
        if (playback.finished() || state.tick > longest_race_minutes * 60 * ticks_per_second)
            return {.why_not =
                        fmt::format("{} does not win this level within {} minutes.", name, longest_race_minutes)};
        trial.tick(playback.next());
        rival.splits.try_emplace(state.progress.checkpoint, state.tick);
    }
    rival.time = {state.tick, run->assists() != Input{}};
    return {std::move(rival)};
}

Race::Race(Rival rival, std::shared_ptr<const Bundle> rules)
    : rival_(std::move(rival)),
      rules_(std::move(rules)),
      ghost_(rules_->level, rules_->tuning),
      playback_(rival_.run.stretches) {}

void Race::tick(const Simulation& player) {
    ghost_.tick(playback_.next());
    count_down(split_shown_ticks_);
    const ThingId checkpoint = player.state().progress.checkpoint;
    if (checkpoint == no_thing || passed_.contains(checkpoint) || !rival_.splits.contains(checkpoint)) return;
    passed_.insert(checkpoint);
    behind_ticks_ = player.state().tick - rival_.splits.at(checkpoint);
    split_shown_ticks_ = 4 * ticks_per_second;
}

}  // namespace fox
