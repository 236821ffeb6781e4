#include "editor/desk.hpp"

#include <fmt/format.h>

#include "editor/file_guards.hpp"
#include "editor/marks.hpp"
#include "editor/selecting.hpp"
#include "editor/tracing.hpp"
#include "formats/inputs_file.hpp"
#include "game/arrival.hpp"
#include "game/fingerprint.hpp"
#include "view/trail.hpp"

namespace fox {

Desk::Desk(EditorFolders folders, Clipboard clipboard, OpenLevel level)
    : folders(std::move(folders)),
      clipboard(std::move(clipboard)),
      level(std::move(level)),
      checker(this->folders.assets) {
    follow_bench();
}

// The tool and the samples point into the workbench and its art, which a reload or another theme replaces.
void Desk::follow_bench() {
    if (std::exchange(art_identity_, bench().art_identity()) == bench().art_identity()) return;
    tool_ = std::make_unique<Selecting>(bench(), snapping);
    tool_name_.clear();
    samples_.reset();
}

void Desk::take_up(std::unique_ptr<Tool> tool, std::string name) {
    tool_->stop(true);
    tool_ = std::move(tool);
    tool_name_ = std::move(name);
    if (pointer) tool_->move({*pointer}, false);
}

void Desk::select() {
    take_up(std::make_unique<Selecting>(bench(), snapping), "");
}

void Desk::trace(const PieceType& type) {
    take_up(std::make_unique<Tracing>(bench(), snapping, type), std::string(type.name));
}

void Desk::trace_shape(Ref prop, bool is_one_way) {
    take_up(std::make_unique<Tracing>(bench(), snapping, prop, is_one_way), "shape");
}

const Samples& Desk::samples() {
    follow_bench();
    if (!samples_) samples_ = std::make_unique<Samples>(bench());
    return *samples_;
}

void Desk::place(Part part, const std::string& type) {
    const auto& all = samples().all();
    const auto sample =
        std::ranges::find_if(all, [&](const auto& one) { return one.part == part && one.type == type; });
    take_up(std::make_unique<Placing>(bench(), snapping, part, type, sample == all.end() ? nullptr : sample->picture),
            type);
}

void Desk::edit(const std::function<void(Workbench&)>& change) {
    tool_->stop(true);
    // The prop may be what is about to go.
    if (tool_name_ == "shape") select();
    change(bench());
    bench().manuscript.finish_step();
    follow_bench();
}

void Desk::open(const std::filesystem::path& file) {
    select();
    level.leave([this, file] { next_file_ = file; });
}

void Desk::leave() {
    select();
    level.leave([this] { is_done = true; });
}

void Desk::look_at(Ref ref) {
    if (!bench().manuscript.has(ref)) return;
    select();
    bench().selection = {ref};
    if (bench().survey()[ref].body.empty()) return;
    const Vec2 centre = bench().survey()[ref].layer != nullptr
                            ? Vec2{bench().entry(ref).point("at")->x, bench().lens.centre().y}
                            : bench().body_of(ref).centre();
    bench().lens.look_at(centre);
}

void Desk::say(std::string text, bool is_bad) {
    message = {std::move(text), is_bad};
    message_left_s_ = is_bad ? 20 : 6;
}

std::shared_ptr<const Bundle> Desk::playable() {
    tool_->stop(true);
    const Checker::Report& report = checker.finish(bench(), level.home());
    if (report.bundle) return report.bundle;
    say("It cannot be played yet: " + report.findings.front().message, true);
    look_at(report.findings.front().entry);
    return nullptr;
}

void Desk::play(bool from_the_pointer) {
    const auto bundle = playable();
    if (!bundle) return;
    try_out = TryOut{bundle};
    if (!from_the_pointer || !pointer) return;
    const Bounds ends = bundle->level.extent;
    const double x = std::max(ends.min.x + 0.6, std::min(pointer->x, ends.max.x - 0.6));
    const auto safe_near = [&](Vec2 point) {
        const Vec2 centre = room_for_the_hero(bundle->level, bundle->tuning, point);
        return safe_centre_near(bundle->level, bundle->tuning, Progress{}, centre);
    };
    std::optional<Vec2>& centre = try_out->beginning.hero_centre = safe_near({x, pointer->y});
    const auto ground = bundle->level.terrain.ground_below({x, pointer->y}, 2 * world_limit_m);
    if (!centre && ground) centre = safe_near({x, ground->y});
    if (centre) return;
    try_out.reset();
    say("There is no safe ground near the pointer to play from.", true);
}

void Desk::prove() {
    const auto bundle = playable();
    if (!bundle) return;
    if (!bundle->level.has_a_goal()) return say("There is no goal to search for.", true);
    proving_ = std::make_unique<Proving>(bundle);
    proved_revision_ = bench().revision();
    proof_.reset();
}

void Desk::follow_prover(bool is_idle) {
    auto verdict = proving_->take_verdict();
    reached = proving_->reached();
    if (!verdict) return;
    const auto bundle = std::exchange(proving_, nullptr)->bundle();
    if (verdict->proofs.empty())
        return say(
            fmt::format(
                "No winning run was found, which does not mean that there is none. It got as near as {:.0f}, {:.0f}.",
                verdict->nearest.x, verdict->nearest.y),
            true);
    proof_ = std::move(verdict->proofs.front().recording);
    say(fmt::format("{} won in {:.1f} s.", has_proof() ? "It can be" : "Before your last changes, it could be",
                    ticks_of(proof_->stretches) * tick_s));
    // Not over the author's hands.
    if (has_proof() && is_idle && level.question() == OpenLevel::Question::none) try_out = TryOut{bundle, {}, proof_};
}

// A run still wins after a change that leaves the play alone, such as saving the level under another name.
void Desk::carry_proof_over() {
    const Checker::Report& report = checker.report();
    if (!proof_ || has_proof() || !report.bundle) return;
    if (std::exchange(compared_revision_, report.revision) == report.revision) return;
    if (proof_->fingerprint == fingerprint(report.bundle->level, report.bundle->tuning))
        proved_revision_ = report.revision;
}

void Desk::keep_proof() {
    if (level.saves_a_copy()) return say("Save your own copy of the level first: its run goes beside it.", true);
    if (level.has_unsaved_work() || !is_taken(level.file()))
        return say("Save the level first: its run goes beside it.", true);
    const std::filesystem::path file = stored_run_of(level.file());
    if (const auto why = why_not_write_run(file, folders)) return say("The run is not stored. " + *why, true);
    Diagnostics diagnostics;
    const bool is_kept = write_file(file, inputs_text(proof_.value()), diagnostics);
    say(is_kept ? "Saved " + file.string() : first_of(diagnostics, Severity::error), !is_kept);
}

void Desk::advance(double seconds, bool is_idle) {
    if (const auto file = std::exchange(next_file_, std::nullopt)) {
        Diagnostics diagnostics;
        if (auto next = OpenLevel::open(folders, *file, diagnostics)) {
            level = std::move(*next);
            trail = reached = {};
            proving_.reset();
        } else {
            say(first_of(diagnostics, Severity::error), true);
            level.keep_draft();
        }
    }
    follow_bench();
    is_idle = is_idle && !bench().manuscript.is_mid_step();
    level.advance(seconds, is_idle);
    if (const auto& bundle = checker.report().bundle)
        art_watcher_.watch({bundle->files.begin() + 1, bundle->files.end()});
    if (is_idle && art_watcher_.changed()) bench().read_art_again();
    follow_bench();
    if (tool_->is_spent()) select();
    checker.follow(bench(), level.home());
    if (proving_) follow_prover(is_idle);
    carry_proof_over();
    message_left_s_ -= seconds;
    if (message_left_s_ <= 0) message = {};
    if (auto news = level.take_message()) say(std::move(news->text), news->is_bad);
}

bool Desk::is_busy() const {
    return proving_ || checker.is_busy() || level.has_work_to_do();
}

void Desk::draw_arcs(const Painter& world) {
    const std::pair wanted(snapping.point({*pointer}), bench().revision());
    if (std::exchange(arcs_are_for_, wanted) != wanted)
        arcs_ = arcs_from(bench().preview().level(), bench().tuning(), wanted.first);
    // At the height of his middle, or the ground's own line would hide it.
    const Painter raised = world.within(Transform::moving(up * bench().tuning().hero.radius_m));
    for (const Polyline& roll : arcs_.rolls) mark_line(raised, roll, marks::roll, 3);
    for (const Polyline& jump : arcs_.jumps) mark_line(world, jump, marks::jump);
}

DrawList Desk::draw() {
    follow_bench();
    Workbench& bench = this->bench();
    const Viewport view = bench.lens.view();
    DrawList list = bench.preview().draw(view, bench.lens.centre(), shows_foreground);
    const Painter world(list, view.to_screen());
    if (shows_grid) mark_grid(world, view.visible());
    draw_trail(world, view.visible(), trail, reached);
    mark_the_unseen(world, bench);
    if (shows_edges) mark_edges(world, bench.preview().level().terrain, view.visible());
    for (const Ref ref : bench.preview().near()) {
        if (bench.selection.contains(ref)) mark_entry(world, bench, ref, marks::selected);
    }
    if (shows_arcs && pointer) draw_arcs(world);
    if (pointer || tool_name_.empty()) tool_->draw(world);
    return list;
}

}  // namespace fox
