#include "app/screens/story_screen.hpp"

#include "formats/level_summary.hpp"

namespace fox {
namespace {

Tally tally_of(const Campaign& campaign, const Save& save) {
    Tally tally{.time = RunTime{}};
    for (const Campaign::Stop& stop : campaign.stops()) {
        const LevelRecord& record = save.record_of(stop.key);
        const int hidden = summary_of(stop.file).leaves;
        tally.hidden_leaves += hidden;
        tally.leaves += std::min(hidden, static_cast<int>(record.leaves.size()));
        tally.gems += record.gems;
        tally.deaths += record.deaths;
        if (stop.is_bonus || !tally.time) continue;
        tally.time = record.best ? std::optional(*tally.time + *record.best) : std::nullopt;
    }
    return tally;
}

}  // namespace

StoryScreen::StoryScreen(Lobby& lobby, const ToStory& way, Diagnostics& diagnostics)
    : lobby_(lobby),
      part_(way.part),
      picker_(lobby.art(), "", pickings_, diagnostics),
      story_(way.part, way.part == Story::Part::ending ? tally_of(lobby.campaign, lobby.profile.save()) : Tally{},
             picker_) {
    if (diagnostics.errors() == 0 && lobby.devices.stock_pictures(pickings_, diagnostics)) lobby.menus.close_all();
}

void StoryScreen::handle(const Intent& intent) {
    if (intent.request == Request::quit) lobby_.destination = ToQuit{};
    if (intent.step == MenuStep::choose || intent.step == MenuStep::back || intent.is_a_click()) story_.close();
}

void StoryScreen::advance(double frame_s) {
    story_.advance(std::min(frame_s, TickPacer::stall_s));
    if (story_.is_over()) lobby_.destination = part_ == Story::Part::opening ? Destination{lobby_.way_to(0)} : ToMap{};
}

}  // namespace fox
