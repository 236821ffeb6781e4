#include "app/screens/cutscene_screen.hpp"

namespace fox {
namespace {

CampaignTotals campaign_totals(AppContext& app) {
    const SaveData& save = app.profile.save();
    CampaignTotals totals{.time = CompletionTime{}};
    for (const PlayablePack::Entry& entry : app.campaign->entries()) {
        const LevelAchievements& record = save.record_of(entry.save_key);
        totals.total_leaves += static_cast<int>(entry.summary.leaves.size());
        totals.leaves_found += entry.leaves_found(save);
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
      part_(request.part),
      collector_(app.art(), "", assets_, diagnostics),
      cutscene_(request.part, request.part == Cutscene::Part::ending ? campaign_totals(app) : CampaignTotals{},
                collector_) {
    if (diagnostics.errors() == 0 && app.platform.preload_sprites(assets_, diagnostics)) app.menus.close_all();
}

void CutsceneScreen::handle(const MappedInputEvent& intent) {
    if (intent.request == AppRequest::quit) app_.screen_request = QuitGame{};
    if (intent.step == MenuStep::choose || intent.step == MenuStep::back || intent.is_a_click()) cutscene_.close();
}

void CutsceneScreen::advance(double frame_s) {
    cutscene_.advance(std::min(frame_s, FixedTimestep::stall_s));
    if (cutscene_.is_over())
        app_.screen_request =
            part_ == Cutscene::Part::opening ? ScreenRequest{app_.campaign_request(0)} : OpenWorldMap{};
}

}  // namespace fox
