#pragma once

#include "formats/bundle.hpp"
#include "formats/source_text.hpp"
#include "game/recording.hpp"
#include "game/save.hpp"

namespace fox {

// A run that is fit to be a ghost: it wins this very level from its start, and was never rewound.
struct Rival {
    std::string name;
    Recording run;
    RunTime time;
    std::map<ThingId, int> splits;  // The tick on which it first reached each checkpoint.
};

struct Vetting {
    std::optional<Rival> rival;
    std::string why_not;  // A sentence.
};

// Plays the file through.
Vetting vet_rival(const std::filesystem::path& file, const Bundle& bundle);
Vetting vet_rival(const SourceText& source, const Bundle& bundle);

// Whether it is worth vetting: quick enough for a whole folder.
bool may_be_a_rival(const std::filesystem::path& file, const Bundle& bundle);

bool can_be_a_ghost(const Recording& run);

// A rival's run, in a world of its own, in step with the player's.
class Race {
public:
    Race(Rival rival, std::shared_ptr<const Bundle> rules);

    // After each of the player's ticks.
    void tick(const Simulation& player);

    const Rival& rival() const { return rival_; }
    const Simulation& ghost() const { return ghost_; }
    // For a few seconds after a checkpoint: how far behind the player was there.
    std::optional<int> split() const { return split_shown_ticks_ > 0 ? std::optional(behind_ticks_) : std::nullopt; }

private:
    Rival rival_;
    std::shared_ptr<const Bundle> rules_;
    Simulation ghost_;
    Playback playback_;
    IdSet passed_;
    int behind_ticks_ = 0;
    int split_shown_ticks_ = 0;
};

}  // namespace fox
