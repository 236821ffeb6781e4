#include "app/screens/cutscene_screen.hpp"

namespace fox {
namespace {

CampaignTotals campaign_totals(AppContext& app) {
    const SaveData& save = app.profile.save();
    const PlayablePack::Finds finds = app.campaign->finds(save);
    CampaignTotals totals{.homecoming = {finds.leaves, finds.total_leaves, finds.cubs, save.outfit.scarf},
                          .time = CompletionTime{}};
    for (const PlayablePack::Entry& entry : app.campaign->entries()) {
        const LevelAchievements& record = save.record_of(entry.save_key);
        totals.gems += record.gems;
        totals.deaths += record.deaths;
        if (entry.is_bonus || !totals.time) continue;
        // Times on earlier versions of the levels would add up to a total that no one has played.
        const auto best = app.record_status(entry.file, entry.save_key).times.current;
        totals.time = best ? std::optional(*totals.time + *best) : std::nullopt;
    }
    return totals;
}

}  // namespace

CutsceneScreen::CutsceneScreen(AppContext& app, const OpenCutscene& request, Diagnostics& diagnostics)
    : app_(app),
      request_(request),
      collector_(app.art(), "", assets_, diagnostics),
      cutscene_(request.part, request.part == Cutscene::Part::ending ? campaign_totals(app) : CampaignTotals{},
                collector_) {
    // This is saved even if the ending cannot be shown, or it would bar the way to the map.
    if (request.part == Cutscene::Part::ending)
        app.profile.change_save([leaves = app.campaign->finds(app.profile.save()).leaves](SaveData& save) {
            save.leaves_at_ending = leaves;
        });
    if (diagnostics.errors() == 0 && app.platform.preload_sprites(assets_, diagnostics) &&
        app.platform.preload_sounds(assets_, app.art(), diagnostics))
        app.menus.close_all();
}

void CutsceneScreen::handle(const MappedInputEvent& intent) {
    if (intent.request == AppRequest::quit) app_.screen_request = QuitGame{};
    if (intent.step == MenuStep::choose || intent.step == MenuStep::back || intent.is_a_click()) cutscene_.close();
}

void CutsceneScreen::advance(double frame_s) {
    cutscene_.advance(std::min(frame_s, FixedTimestep::stall_s));
    std::ranges::copy(cutscene_.take_sounds(), std::back_inserter(app_.output.sounds));
    if (cutscene_.is_over())
        app_.screen_request =
            request_.part == Cutscene::Part::opening ? ScreenRequest{app_.campaign_request(0)} : request_.after_ending;
}

}  // namespace fox
