#include "app/screens/title_screen.hpp"

#include "app/menus/pages.hpp"
#include "formats/runs/inputs_file.hpp"
#include "platform/os/browser.hpp"
#include "view/drawing/text_format.hpp"

namespace fox {
namespace {

MenuPage credits_page(MenuStack& menus) {
    MenuPage page{{.title = "Tumblefox", .subtitle = "A fox, some hills and honest physics"}};
    for (const std::string_view credit : credits) page.view_model.body_text.append("\n").append(credit).append("\n");
    page.add("Back", [&menus] { menus.close(); });
    return page;
}

// A level that was left unfinished is entered at once. Otherwise the map offers the next one.
ScreenRequest request_to_continue(AppContext& app, int index) {
    const PlayablePack::Entry& entry = app.campaign->entries()[index];
    const LevelAchievements& record = app.profile.save().record_of(entry.save_key);
    const bool is_unfinished =
        !record.is_skipped &&
        (!record.is_won || (record.saved_checkpoint && app.record_status(entry.file, entry.save_key).can_resume));
    return is_unfinished ? ScreenRequest{app.campaign_request(index)} : OpenWorldMap{index};
}

}  // namespace

TitleScreen::TitleScreen(AppContext& app, const OpenTitle& request, Diagnostics& diagnostics) : app_(app) {
    start_replay(diagnostics);
    if (!replay_) return;
    app.menus.close_all();
    app.menus.open([this] { return page(); });
    if (request.list != LevelList::none) open_level_list(app, request.list, request.focused_level);
    if (request.in_pack) open_pack_list(app, request.in_pack->pack, request.in_pack->index);
}

// To avoid spoilers, the level shown is the last main level that the player has won, or else the first.
void TitleScreen::start_replay(Diagnostics& diagnostics) {
    std::filesystem::path level = app_.campaign->entries().front().file;
    for (const PlayablePack::Entry& entry : app_.campaign->entries()) {
        if (!entry.is_bonus && app_.profile.save().record_of(entry.save_key).is_won) level = entry.file;
    }
    auto loaded = app_.load_level(level, diagnostics);
    if (!loaded) return;
    Diagnostics ignored;
    const auto recording = load_inputs(stored_run_path(level), loaded->bundle->level, loaded->bundle->tuning, ignored);
    const InputRecording idle_recording{.spans = {{longest_run_ticks, {}}}};
    replay_.emplace(std::move(*loaded), PlayController::Loader{},
                    PlayController::Setup{recording.value_or(idle_recording)});
}

MenuPage TitleScreen::page() {
    AppContext& app = app_;
    MenuPage page{.view_model = {.board = MenuViewModel::Board::planks}, .back = [] {}};
    const SaveData& save = app.profile.save();
    if (!app.campaign->is_begun(save)) {
        page.add("Play", [&] { app.screen_request = OpenCutscene{Cutscene::Part::opening}; });
    } else {
        const int index = app.campaign->last_played(save);
        page.add("Continue", [&app, index] { app.screen_request = request_to_continue(app, index); });
        page.add("World map", [&] { app.screen_request = OpenWorldMap{}; });
    }
    page.add("Your levels", [&] { open_level_list(app, LevelList::custom); });
    page.add("The lab", [&] { open_level_list(app, LevelList::lab); });
    page.add("Levels for two", [&] { app.screen_request = OpenPackRequest{app.data.levels_for_two()}; });
    page.add("Saves", [&] { app.menus.open(saves_page(app), app.profile.slot() - 1); });
    page.add("Options", [&] { app.menus.open(options_page(app)); });
    page.add("Credits", [&] { app.menus.open([&] { return credits_page(app.menus); }); });
    if (!browser::is_present) page.add("Quit", [&] { app.screen_request = QuitGame{}; });
    return page;
}

void TitleScreen::handle(const MappedInputEvent& intent) {
    const bool is_on_the_title = app_.menus.depth() == 1;
    if (is_on_the_title && intent.request == AppRequest::quit) app_.screen_request = QuitGame{};
    const bool starts = is_on_the_title && intent.pressed == "pad:start";
    app_.menus.handle(starts ? MappedInputEvent{.step = MenuStep::choose} : intent, app_.size_px);
}

void TitleScreen::advance(double frame_s) {
    if (Diagnostics ignored; replay_->is_over()) start_replay(ignored);
    replay_->advance(frame_s, {});
    replay_->run().renderer().take_sounds();
}

DrawList TitleScreen::draw() const {
    FrameOptions frame = replay_->frame_options(app_.size_px);
    frame.hides_hud = true;
    frame.graphics = app_.settings().graphics;
    frame.graphics.shake = 0;
    DrawList list = replay_->run().renderer().draw(replay_->run().simulation(), frame);
    app_.menus.draw(list, app_.size_px);
    return list;
}

}  // namespace fox
