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
    if (const auto progress = record.bookmark ? record.bookmark->progress_in(level) : std::nullopt) {
        beginning_ = {kept_ = *progress};
        before_ = record.bookmark->time;
    }
    return beginning_;
}

void Scorekeeper::start_again() {
    beginning_ = {};
    before_ = {};
    kept_ = {};
    kept_leaves_ = 0;
    has_kept_win_ = false;
    if (key_.empty()) return;
    best_ = profile_.save().record_of(key_).best;
    if (profile_.save().record_of(key_).bookmark) change([](LevelRecord& record) { record.bookmark.reset(); });
}

// An edit of the level starts its clock again midway, so such a time is marked too.
RunTime Scorekeeper::time(const Session& session) const {
    const Recording& run = session.recording();
    return {before_.ticks + ticks_of(run.stretches),
            before_.is_assisted || run.assists() != Input{} || run.beginning != beginning_};
}

void Scorekeeper::keep_place(const Session& session) {
    const Level& level = session.simulation().level();
    kept_ = session.simulation().state().progress;
    const auto bookmark =
        kept_.checkpoint == no_thing ? std::nullopt : std::optional(Bookmark::of(level, kept_, time(session)));
    change([bookmark, leaves = leaves_among(level, kept_.collected)](LevelRecord& record) {
        record.bookmark = bookmark;
        record.leaves.insert(leaves.begin(), leaves.end());
    });
}

void Scorekeeper::keep_win(const Session& session) {
    const Progress& progress = session.simulation().state().progress;
    change([progress, time = time(session),
            leaves = leaves_among(session.simulation().level(), progress.collected)](LevelRecord& record) {
        record.add_win(progress, time);
        record.leaves.insert(leaves.begin(), leaves.end());
    });
    if (!key_.empty() && can_be_a_ghost(session.recording())) keep_run(session);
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
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return std::nullopt;
    Vetting vetting = vet_rival(file, bundle);
    if (vetting.rival) return std::move(vetting.rival);
    const std::string aside = set_aside(file, "outdated");
    profile_.tell(fmt::format("{} Your ghost is set aside{}.",
                              vetting.is_for_another_level ? "This level has changed." : vetting.why_not,
                              aside.empty() ? "" : " as " + aside));
    return std::nullopt;
}

}  // namespace fox
