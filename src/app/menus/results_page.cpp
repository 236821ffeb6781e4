#include <fmt/format.h>

#include "app/menus/pages.hpp"
#include "game/kinds/pickups/gem.hpp"
#include "game/kinds/pickups/golden_leaf.hpp"
#include "view/drawing/text_format.hpp"

namespace fox {

MenuPage results_page(const LevelRun& run, CompletionTime time, const BestTimes& best,
                      const std::optional<CompletionTime>& ghost) {
    const Level& level = run.bundle().level;
    const AttemptProgress& progress = run.simulation().state().progress;
    MenuPage page{
        {.title = best.current && time.beats(*best.current) ? "A new best!" : "You made it!", .subtitle = level.name}};
    std::vector<MenuLine>& facts = page.view_model.info_lines;
    facts.push_back({time.is_assisted ? "Time, assisted" : "Time", clock_text(time.ticks),
                     time.is_assisted ? Icon::assist : Icon::clock});
    if (best.earlier)
        facts.push_back({"Earlier version", clock_text(best.earlier->ticks),
                         best.earlier->is_assisted ? Icon::assist : Icon::clock});
    if (const int par_ticks = ticks_in(level.par_s); par_ticks > 0)
        facts.push_back({time.ticks <= par_ticks ? "Under par" : "Par", par_text(par_ticks),
                         time.ticks <= par_ticks ? Icon::medal : Icon::clock});
    if (ghost)
        facts.push_back({time.ticks <= ghost->ticks ? "Ahead of the ghost" : "Behind the ghost",
                         time_difference_text(time.ticks - ghost->ticks), Icon::ghost});
    const auto count = [&](std::string label, std::string_view kind, Icon icon) {
        if (const int all = level.count_of(kind); all > 0)
            facts.push_back(
                {std::move(label), fmt::format("{} of {}", level.count_of(kind, progress.collected), all), icon});
    };
    count("Gems", Gem::name, Icon::gem);
    count("Golden leaves", GoldenLeaf::name, Icon::leaf);
    facts.push_back({"Deaths", std::to_string(progress.deaths), Icon::deaths});
    return page;
}

}  // namespace fox
