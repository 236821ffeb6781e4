#include "app/menus/results_page.hpp"

#include <fmt/format.h>

#include "game/kinds/gem.hpp"
#include "game/kinds/golden_leaf.hpp"
#include "view/wording.hpp"

namespace fox {

Page results_page(const Session& session, RunTime time, const BestTimes& best, const std::optional<RunTime>& ghost) {
    const Level& level = session.bundle().level;
    const Progress& progress = session.simulation().state().progress;
    Page page{
        {.title = best.current && time.beats(*best.current) ? "A new best!" : "You made it!", .subtitle = level.name}};
    std::vector<MenuLine>& facts = page.look.facts;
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
                         lead_text(time.ticks - ghost->ticks), Icon::ghost});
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
