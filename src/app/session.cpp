#include "app/session.hpp"

#include "formats/state_line.hpp"
#include "game/carry_over.hpp"
#include "game/fingerprint.hpp"

namespace fox {

std::optional<Production> Production::mount(std::shared_ptr<const Bundle> bundle, const KeyNames& keys,
                                            Diagnostics& diagnostics) {
    static uint64_t stages_made = 0;
    if (!bundle) return std::nullopt;
    const size_t errors_before = diagnostics.errors();
    auto pickings = std::make_unique<Pickings>();
    ArtPicker art(bundle->art, bundle->level.scenery.time, *pickings, diagnostics);
    auto stage = std::make_unique<Stage>(bundle->level, art, keys, ++stages_made);
    if (diagnostics.errors() > errors_before) return std::nullopt;
    return Production{std::move(bundle), std::move(pickings), std::move(stage)};
}

Session::Session(Production production, const Beginning& beginning) : production_(std::move(production)) {
    begin(beginning);
    stage().cut_to(*simulation_);
}

void Session::begin(const Beginning& beginning) {
    simulation_ = std::make_unique<Simulation>(bundle().level, bundle().tuning, beginning);
    rules_ = production_.bundle;
    recording_ = {fingerprint(bundle().level, bundle().tuning), beginning, {}};
    line_at_win_.clear();
}

void Session::tick(Input input) {
    const bool was_playing = !is_won();
    simulation_->tick(input);
    stage().advance(*simulation_);
    if (was_playing) recording_.add(input);
    if (was_playing && is_won()) line_at_win_ = state_line(*simulation_);
}

bool Session::change_to(Production edited) {
    const Production old = std::exchange(production_, std::move(edited));
    const bool rules_changed = is_won() || fingerprint(bundle().level, bundle().tuning) != recording_.fingerprint;
    if (rules_changed) begin(carry_over(*simulation_, bundle().level, bundle().tuning));
    stage().cut_to(*simulation_);
    if (!rules_changed || recording_.beginning.hero_centre) {
        stage().continue_from(*old.stage);
    } else {
        stage().close_iris();
    }
    return rules_changed;
}

std::string Session::last_state_line() const {
    return is_won() ? line_at_win_ : state_line(*simulation_);
}

}  // namespace fox
