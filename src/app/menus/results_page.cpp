#include "app/menus/results_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/kinds/logic/goal.hpp"
#include "game/kinds/pickups/gem.hpp"
#include "game/progress/cubs.hpp"
#include "view/drawing/text_format.hpp"

namespace fox {
namespace {

std::vector<Prizes::Leaf> leaf_prizes(const Level& level, const AttemptProgress& progress, const ObjectRefs& saved) {
    using Leaf = Prizes::Leaf;
    const std::vector<ObjectIdAndPlace> leaves = leaves_of(level);
    const ObjectRefs now = leaves_among(level, progress.collected);
    const ObjectRefs before = matched_to(saved, leaves);
    std::vector<Leaf> prizes;
    for (const ObjectIdAndPlace& leaf : leaves)
        prizes.push_back(leaf.is_among(now)      ? Leaf::found_now
                         : leaf.is_among(before) ? Leaf::found_before
                                                 : Leaf::missing);
    return prizes;
}

bool is_a_secret_exit(const LevelObject& object) {
    return object.kind->name() == Goal::name && object.config_of<Goal>().secret;
}

}  // namespace

Results::Results(AppContext& app, const LevelRun& run, CompletionTime time, const LevelAchievements& before,
                 std::optional<CompletionTime> ghost)
    : app_(app),
      level_name_(run.bundle().level.name),
      time_(time),
      gems_(run.bundle().level.count_of(Gem::name, run.simulation().state().progress.collected)),
      total_gems_(run.bundle().level.count_of(Gem::name)),
      deaths_(run.simulation().state().progress.deaths) {
    const Level& level = run.bundle().level;
    const GameState& state = run.simulation().state();
    prizes_.took_secret_exit = state.won_by_secret_exit();
    prizes_.has_hidden_exit =
        !prizes_.took_secret_exit && !before.found_secret_exit && std::ranges::any_of(level.objects, is_a_secret_exit);
    prizes_.rescued_a_cub = !cubs_among(level, state.progress.latched).empty();
    prizes_.leaves = leaf_prizes(level, state.progress, before.leaves);
    if (!prizes_.took_secret_exit) {
        const BestTimes best = before.times_for(run.recording().fingerprint);
        compare_time(level, best, before.medal_with(best, level.medals), ghost);
    }
    if (prizes_.leaves.size() > Prizes::most_leaves) {
        const auto found = std::ranges::count(prizes_.leaves, Prizes::Leaf::found_now);
        comparisons_.push_back({"Golden leaves", fmt::format("{} of {}", found, prizes_.leaves.size()), Icon::leaf});
        prizes_.leaves.clear();
    }
    Diagnostics diagnostics;
    AssetCollector collector(app.art(), "", assets_, diagnostics);
    celebration_.emplace(prizes_, app.profile.save().outfit.scarf, collector);
    app.platform.preload_sounds(assets_, app.art(), diagnostics);
    app.output.messages += diagnostics.report();
}

void Results::compare_time(const Level& level, const BestTimes& best, Medal held, std::optional<CompletionTime> ghost) {
    const auto& best_before = time_.is_for_two ? best.for_two : best.current;
    prizes_.is_a_record = best_before && time_.beats(*best_before);
    if (time_.is_for_two) {
        if (best_before)
            comparisons_.push_back({prizes_.is_a_record ? "Old best for two" : "Best for two",
                                    clock_text(best_before->ticks),
                                    best_before->is_assisted ? Icon::assist : Icon::clock});
        return;
    }
    if (level.medals.exist()) prizes_.medal = time_.medal_by(level.medals);
    if (const Medal next = level.medals.next_after(std::max(held, time_.medal_by(level.medals))); next != Medal::none)
        comparisons_.push_back({fmt::format("For {}{}", name_of(next), time_.is_assisted ? ", unassisted" : ""),
                                target_text(level.medals.ticks_for(next)), icon_of(next)});
    if (best.earlier)
        comparisons_.push_back({"Earlier version", clock_text(best.earlier->ticks),
                                best.earlier->is_assisted ? Icon::assist : Icon::clock});
    if (const int par_ticks = ticks_in(level.par_s); par_ticks > 0)
        comparisons_.push_back({time_.ticks <= par_ticks ? "Under par" : "Par", par_text(par_ticks),
                                time_.ticks <= par_ticks ? Icon::tick : Icon::clock});
    if (ghost)
        comparisons_.push_back({time_.ticks <= ghost->ticks ? "Ahead of the ghost" : "Behind the ghost",
                                time_difference_text(time_.ticks - ghost->ticks), Icon::ghost});
}

MenuPage Results::page() const {
    MenuPage page{{.board = MenuViewModel::Board::wide,
                   .title = prizes_.took_secret_exit ? "A secret exit!"
                            : prizes_.is_a_record    ? "A new best!"
                                                     : "You made it!",
                   .subtitle = level_name_,
                   .showcase = MenuViewModel::Showcase::beside_info_lines,
                   .draw_showcase = [this](const Painter& painter) {
                       celebration_->draw(painter, !app_.settings().graphics.reduced_flashing);
                   }}};
    if (prizes_.took_secret_exit) page.view_model.help = "A secret exit sets no best time, and earns no medal.";
    const auto counted = [&](int total) { return static_cast<int>(total * celebration_->counted_share()); };
    std::vector<MenuLine>& facts = page.view_model.info_lines;
    facts.push_back({fmt::format("Time{}{}", time_.is_for_two ? " for two" : "", time_.is_assisted ? ", assisted" : ""),
                     clock_text(counted(time_.ticks)), time_.is_assisted ? Icon::assist : Icon::clock});
    facts.insert(facts.end(), comparisons_.begin(), comparisons_.end());
    if (total_gems_ > 0) facts.push_back({"Gems", fmt::format("{} of {}", counted(gems_), total_gems_), Icon::gem});
    facts.push_back({"Deaths", std::to_string(counted(deaths_)), Icon::deaths});
    return page;
}

}  // namespace fox
