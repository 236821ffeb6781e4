#include "app/scorekeeper.hpp"

#include <algorithm>

#include "formats/inputs_file.hpp"
#include "game/fingerprint.hpp"
#include "game/kinds/golden_leaf.hpp"
#include "prover/moves.hpp"

namespace fox {

void Scorekeeper::change(std::function<void(LevelRecord&)> edit) {
    if (key_.empty()) return;
    // The levels that the edit opens go into the same write.
    Save edited = profile_.save();
    edit(edited.levels[key_]);
    profile_.change_save([key = key_, edit = std::move(edit), opened = campaign_.newly_open(edited)](Save& save) {
        edit(save.levels[key]);
        for (const std::string& other : opened) save.levels[other].is_open = true;
    });
}

Beginning Scorekeeper::resume(const Bundle& bundle) {
    if (key_.empty()) return {};
    const auto& bookmark = profile_.save().record_of(key_).bookmark;
    const auto progress = bookmark ? bookmark->progress_in(bundle.level) : std::nullopt;
    if (!progress) return {};
    before_ = bookmark->time;
    // A time that was partly spent on another version is no fair record for this one.
    if (bookmark->fingerprint != fingerprint(bundle.level, bundle.tuning)) before_.is_assisted = true;
    return {kept_ = *progress};
}

void Scorekeeper::skip() {
    change([](LevelRecord& record) { record.is_skipped = !record.is_won; });
}

void Scorekeeper::start_again() {
    before_ = {};
    kept_ = {};
    kept_leaves_ = 0;
    has_kept_win_ = false;
    was_edited_ = false;
    fingerprint_.clear();
}

RunTime Scorekeeper::time(const Session& session) const {
    const Recording& run = session.recording();
    return before_ + RunTime{ticks_of(run.stretches), run.assists() != Input{} || session.was_rewound()};
}

void Scorekeeper::keep_place(const Session& session) {
    const Level& level = session.simulation().level();
    kept_ = session.simulation().state().progress;
    const auto bookmark = kept_.checkpoint == no_thing
                              ? std::nullopt
                              : std::optional(Bookmark::of(level, kept_, time(session), fingerprint_));
    change([bookmark, found = leaves_among(level, kept_.collected), leaves = leaves_of(level)](LevelRecord& record) {
        if (bookmark) record.bookmark = bookmark;
        record.add_leaves(found, leaves);
    });
}

void Scorekeeper::keep_win(const Session& session) {
    const Progress& progress = session.simulation().state().progress;
    const Level& level = session.simulation().level();
    if (!key_.empty()) times_before_ = profile_.save().record_of(key_).times_for(fingerprint_);
    change([progress, time = time(session), fingerprint = fingerprint_, found = leaves_among(level, progress.collected),
            leaves = leaves_of(level)](LevelRecord& record) {
        record.add_win(progress, time, fingerprint);
        record.add_leaves(found, leaves);
    });
    if (!key_.empty() && profile_.can_save_in(profile_.slot()) && !was_edited_ && can_be_a_ghost(session.recording()))
        keep_run(session);
}

void Scorekeeper::keep_run(const Session& session) {
    BestRuns& runs = profile_.best_runs();
    const std::filesystem::path file = profile_.best_run_file(key_, fingerprint_);
    if (runs.exists(file)) {
        Diagnostics diagnostics;
        const Bundle& bundle = session.bundle();
        const auto source = runs.read(file, diagnostics);
        const auto old = source ? read_inputs(*source, bundle.level, bundle.tuning, diagnostics) : std::nullopt;
        if (old && !time(session).beats({ticks_of(old->stretches), old->assists() != Input{}})) return;
        if (!old) runs.set_aside(file, first_of(diagnostics, Severity::error));
    }
    runs.write(file, inputs_text(session.recording()));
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

std::filesystem::path Scorekeeper::best_run_file(const Session& session) const {
    if (key_.empty() || !profile_.can_save_in(profile_.slot())) return {};
    const std::filesystem::path file = profile_.best_run_file(key_, session.recording().fingerprint);
    return profile_.best_runs().exists(file) ? file : "";
}

bool Scorekeeper::has_only_an_earlier_run(const Session& session) const {
    if (key_.empty() || !best_run_file(session).empty()) return false;
    return std::ranges::any_of(profile_.save().record_of(key_).best, [&](const auto& best) {
        return best.first != session.recording().fingerprint &&
               profile_.best_runs().exists(profile_.best_run_file(key_, best.first));
    });
}

std::optional<Rival> Scorekeeper::best_rival(const Session& session) {
    const std::filesystem::path file = best_run_file(session);
    if (file.empty()) return std::nullopt;
    Diagnostics diagnostics;
    const auto source = profile_.best_runs().read(file, diagnostics);
    Vetting vetting =
        source ? vet_rival(*source, session.bundle()) : Vetting{.why_not = first_of(diagnostics, Severity::error)};
    if (!vetting.rival) profile_.best_runs().set_aside(file, vetting.why_not);
    return std::move(vetting.rival);
}

}  // namespace fox
