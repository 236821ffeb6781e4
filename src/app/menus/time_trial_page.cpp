#include <fmt/format.h>

#include "app/menus/pages.hpp"
#include "view/drawing/text_format.hpp"

namespace fox {

MenuPage time_trial_page(AppContext& app, const PlaceInPack& place, const AppContext::RecordStatus& status) {
    using Trial = PlayLevelRequest::Trial;
    const LevelSummary& level = place.entry().summary;
    MenuPage page{{.title = "Time trial", .subtitle = level.name}};
    std::vector<MenuLine>& facts = page.view_model.info_lines;
    const Medal held = app.profile.save().record_of(place.entry().save_key).medal_with(status.times, level.medals);
    for (const Medal medal : medals_from_best) {
        if (level.medals.exist())
            facts.push_back({fmt::format("{} {}", medal <= held ? "You have" : "For", name_of(medal)),
                             target_text(level.medals.ticks_for(medal)), icon_of(medal)});
    }
    if (const auto& best = status.times.current)
        facts.push_back({"Your best", clock_text(best->ticks), best->is_assisted ? Icon::assist : Icon::clock});
    if (const auto& best = status.times.for_two)
        facts.push_back({"Best for two", clock_text(best->ticks), best->is_assisted ? Icon::assist : Icon::clock});
    const bool is_assisted = app.settings().assists.as_input() != Input{} || app.settings().assists.rewind;
    if (level.medals.exist() && is_assisted) page.view_model.help = "A time that is set with an assist earns no medal.";

    const auto add = [&](std::string label, Trial trial) {
        PlayLevelRequest request = PlayLevelRequest::in(place.pack, place.index);
        request.trial = trial;
        page.add(std::move(label), [&app, request] { app.screen_request = request; });
    };
    if (has_stored_ghost(place.entry().file) && !level.needs_two_players)
        add("Race the fast run", Trial::against_stored_run);
    if (status.has_ghost) add("Race your best run", Trial::against_best_run);
    add("Race the clock", Trial::against_the_clock);
    page.add("Back", [&app] { app.menus.close(); });
    return page;
}

}  // namespace fox
