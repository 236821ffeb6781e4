#pragma once

#include "formats/bundle.hpp"
#include "game/history.hpp"
#include "game/recording.hpp"
#include "view/stage.hpp"

namespace fox {

// A level with its Stage: all that a reload replaces.
struct Production {
    std::shared_ptr<const Bundle> bundle;
    std::unique_ptr<Pickings> pickings;
    std::unique_ptr<Stage> stage;

    // Nothing if the art lacks something that the view needs.
    static std::optional<Production> mount(std::shared_ptr<const Bundle> bundle, Diagnostics& diagnostics);
};

// One run of a level: its rules, its view and its recording, with no window and no clock.
class Session {
public:
    Session(Production production, const Beginning& beginning);

    void tick(Input input);

    // Off, it keeps nothing to go back to.
    void keep_history(bool keeps);
    // To the last state kept from that tick or before. The recording is cut there, and marked from then on.
    void rewind_to(int tick);
    // A kept state does not go on bit for bit as the recording would. This plays that again, so that they agree.
    void replay_recording();

    // Goes on in an edited level, and says whether the rules changed. If they did, the world is rebuilt round
    // the hero and the recording starts again there: the old inputs would not lead to the same place.
    bool change_to(Production edited);

    const Bundle& bundle() const { return *production_.bundle; }
    const std::shared_ptr<const Bundle>& rules() const { return rules_; }
    const Simulation& simulation() const { return *simulation_; }
    Stage& stage() const { return *production_.stage; }
    bool was_rewound() const { return was_rewound_; }
    bool is_won() const { return simulation_->state().outcome == Outcome::won; }

    // Both end at the win.
    const Recording& recording() const { return recording_; }
    std::string last_state_line() const;

private:
    void begin(const Beginning& beginning);

    Production production_;
    std::shared_ptr<const Bundle> rules_;  // What the simulation points into. An edit of the looks alone keeps it.
    std::unique_ptr<Simulation> simulation_;
    Recording recording_;
    std::string line_at_win_;
    std::optional<History> history_;
    bool was_rewound_ = false;
};

}  // namespace fox
