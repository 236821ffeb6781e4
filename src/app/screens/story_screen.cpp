#include "app/screens/story_screen.hpp"

namespace fox {
namespace {

Tally tally_of(Lobby& lobby) {
    const Save& save = lobby.profile.save();
    Tally tally{.time = RunTime{}};
    for (const Campaign::Stop& stop : lobby.campaign.stops()) {
        const LevelRecord& record = save.record_of(stop.key);
        tally.hidden_leaves += static_cast<int>(stop.leaves.size());
        tally.leaves += stop.leaves_found(save);
        tally.gems += record.gems;
        tally.deaths += record.deaths;
        if (stop.is_bonus || !tally.time) continue;
        // Times on earlier versions of the levels would add up to a total that no one has played.
        const auto best = lobby.standing_in(stop.file, stop.key).times.current;
        tally.time = best ? std::optional(*tally.time + *best) : std::nullopt;
    }
    return tally;
}

}  // namespace

StoryScreen::StoryScreen(Lobby& lobby, const ToStory& way, Diagnostics& diagnostics)
    : lobby_(lobby),
      part_(way.part),
      picker_(lobby.art(), "", pickings_, diagnostics),
      story_(way.part, way.part == Story::Part::ending ? tally_of(lobby) : Tally{}, picker_) {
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
