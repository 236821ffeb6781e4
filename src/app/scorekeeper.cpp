#include "app/scorekeeper.hpp"

#include <fmt/core.h>

#include "formats/inputs_file.hpp"
#include "game/kinds/golden_leaf.hpp"
#include "prover/moves.hpp"

namespace fox {

void Scorekeeper::change(std::function<void(LevelRecord&)> edit) {
    if (!key_.empty())
        profile_.change_save([key = key_, edit = std::move(edit)](Save& save) { edit(save.levels[key]); });
}

Beginning Scorekeeper::resume(const Level& level) {
    if (key_.empty()) return {};
    const LevelRecord& record = profile_.save().record_of(key_);
    best_ = record.best;
    const auto progress = record.bookmark ? record.bookmark->progress_in(level) : std::nullopt;
    if (progress) before_ = record.bookmark->time;
    return {kept_ = progress.value_or(Progress{})};
}

void Scorekeeper::start_again() {
    before_ = {};
    kept_ = {};
    kept_leaves_ = 0;
    has_kept_win_ = false;
    was_edited_ = false;
    fingerprint_.clear();
    if (!key_.empty()) best_ = profile_.save().record_of(key_).best;
}

RunTime Scorekeeper::time(const Session& session) const {
    const Recording& run = session.recording();
    return before_ + RunTime{ticks_of(run.stretches), run.assists() != Input{} || session.was_rewound()};
}

void Scorekeeper::keep_place(const Session& session) {
    const Level& level = session.simulation().level();
    kept_ = session.simulation().state().progress;
    const auto bookmark =
        kept_.checkpoint == no_thing ? std::nullopt : std::optional(Bookmark::of(level, kept_, time(session)));
    change([bookmark, leaves = leaves_among(level, kept_.collected)](LevelRecord& record) {
        if (bookmark) record.bookmark = bookmark;
        record.leaves.insert(leaves.begin(), leaves.end());
    });
}

void Scorekeeper::keep_win(const Session& session) {
    const Progress& progress = session.simulation().state().progress;
    change([progress, time = time(session), fingerprint = fingerprint_,
            leaves = leaves_among(session.simulation().level(), progress.collected)](LevelRecord& record) {
        record.add_win(progress, time, fingerprint);
        record.leaves.insert(leaves.begin(), leaves.end());
    });
    if (!key_.empty() && profile_.can_save_in(profile_.slot()) && !was_edited_ && can_be_a_ghost(session.recording()))
        keep_run(session);
}

void Scorekeeper::keep_run(const Session& session) {
    const std::filesystem::path file = best_run_file();
    Diagnostics diagnostics;
    const auto old = load_inputs(file, session.bundle().level, session.bundle().tuning, diagnostics);
    if (old && old->fingerprint == session.recording().fingerprint) {
        if (!time(session).beats({ticks_of(old->stretches), old->assists() != Input{}})) return;
    } else {
        set_aside(file, "outdated");
    }
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    diagnostics = {};
    if (!write_file(file, inputs_text(session.recording()), diagnostics))
        profile_.tell(fmt::format("Your ghost was not saved ({}).", diagnostics.kept().front().message));
}

void Scorekeeper::note(const Session& session) {
    // An edit of the level starts a won one again, and the recording of any other.
    if (has_kept_win_ && !session.is_won()) start_again();
    if (!fingerprint_.empty() && fingerprint_ != session.recording().fingerprint) {
        before_ = {so_far_.ticks, true};
        was_edited_ = true;
    }
    fingerprint_ = session.recording().fingerprint;
    so_far_ = time(session);
    if (const bool was_won = std::exchange(has_kept_win_, session.is_won()); session.is_won()) {
        if (!was_won) keep_win(session);
        return;
    }
    const Level& level = session.simulation().level();
    const Progress& now = session.simulation().state().progress;
    if (now.checkpoint != kept_.checkpoint || now.latched != kept_.latched ||
        (now.collected != kept_.collected && level.count_of(GoldenLeaf::name, now.collected) != kept_leaves_)) {
        kept_leaves_ = level.count_of(GoldenLeaf::name, now.collected);
        keep_place(session);
    }
}

void Scorekeeper::leave(const Session& session) {
    note(session);
    if (!session.is_won() && session.simulation().state().progress.checkpoint != no_thing) keep_place(session);
}

std::optional<Rival> Scorekeeper::best_rival(const Bundle& bundle) {
    const std::filesystem::path file = best_run_file();
    if (std::error_code ignored; !std::filesystem::exists(file, ignored) || !profile_.can_save_in(profile_.slot()))
        return std::nullopt;
    Vetting vetting = vet_rival(file, bundle);
    if (vetting.rival) return std::move(vetting.rival);
    const std::string aside = set_aside(file, "outdated");
    profile_.tell(fmt::format("{} Your ghost is set aside{}.",
                              vetting.is_for_another_level ? "This level has changed." : vetting.why_not,
                              aside.empty() ? "" : " as " + aside));
    return std::nullopt;
}

}  // namespace fox
