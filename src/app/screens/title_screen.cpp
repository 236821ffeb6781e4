#include "app/screens/title_screen.hpp"

#include "app/menus/options.hpp"
#include "app/menus/saves_page.hpp"
#include "app/menus/shelves.hpp"
#include "formats/inputs_file.hpp"
#include "view/wording.hpp"

namespace fox {
namespace {

Page credits_page(Menus& menus) {
    Page page{{.title = "Tumblefox", .subtitle = "A fox, some hills and honest physics"}};
    for (const std::string_view credit : credits) page.look.prose.append("\n").append(credit).append("\n");
    page.add("Back", [&menus] { menus.close(); });
    return page;
}

}  // namespace

TitleScreen::TitleScreen(Lobby& lobby, const ToTitle& way, Diagnostics& diagnostics) : lobby_(lobby) {
    start_replay(diagnostics);
    if (!replay_) return;
    lobby.menus.close_all();
    lobby.menus.open([this] { return page(); });
    if (way.shelf != Shelf::none) open_shelf(lobby, way.shelf, way.last);
}

// It gives nothing away: the level is the first, or the last that he has won.
void TitleScreen::start_replay(Diagnostics& diagnostics) {
    std::filesystem::path level = lobby_.data.first_level();
    for (const Campaign::Stop& stop : lobby_.campaign.stops()) {
        if (!stop.is_bonus && lobby_.profile.save().record_of(stop.key).is_won) level = stop.file;
    }
    auto production = lobby_.ready(level, diagnostics);
    if (!production) return;
    Diagnostics ignored;
    const auto run = load_inputs(stored_run_of(level), production->bundle->level, production->bundle->tuning, ignored);
    const Recording standing{.stretches = {{longest_run_ticks, {}}}};
    replay_.emplace(std::move(*production), Play::Loader{}, Play::Setup{run.value_or(standing)});
}

Page TitleScreen::page() {
    Lobby& lobby = lobby_;
    Page page{.look = {.board = MenuPicture::Board::planks}, .back = [] {}};
    const Save& save = lobby.profile.save();
    if (!lobby.campaign.is_begun(save)) {
        page.add("Play", [&] { lobby.destination = ToStory{Story::Part::opening}; });
    } else {
        const int stop = lobby.campaign.last_played(save);
        const LevelRecord& record = save.record_of(lobby.campaign.stops()[stop].key);
        const bool is_unfinished = !record.is_skipped && (record.bookmark || !record.is_won);
        page.add("Continue", [&lobby, stop, is_unfinished] {
            lobby.destination = is_unfinished ? Destination{lobby.way_to(stop)} : ToMap{stop};
        });
        page.add("World map", [&] { lobby.destination = ToMap{}; });
    }
    page.add("Your levels", [&] { open_shelf(lobby, Shelf::own); });
    page.add("The lab", [&] { open_shelf(lobby, Shelf::lab); });
    page.add("Saves", [&] { lobby.menus.open(saves_page(lobby), lobby.profile.slot() - 1); });
    page.add("Options", [&] { lobby.menus.open(options_page(lobby)); });
    page.add("Credits", [&] { lobby.menus.open([&] { return credits_page(lobby.menus); }); });
    page.add("Quit", [&] { lobby.destination = ToQuit{}; });
    return page;
}

void TitleScreen::handle(const Intent& intent) {
    const bool is_on_the_title = lobby_.menus.depth() == 1;
    if (is_on_the_title && intent.request == Request::quit) lobby_.destination = ToQuit{};
    const bool starts = is_on_the_title && intent.pressed == "pad:start";
    lobby_.menus.handle(starts ? Intent{.step = MenuStep::choose} : intent, lobby_.size_px);
}

void TitleScreen::advance(double frame_s) {
    if (Diagnostics ignored; replay_->is_over()) start_replay(ignored);
    replay_->advance(frame_s, {});
    replay_->session().stage().take_sounds();
}

DrawList TitleScreen::draw() const {
    Frame frame = replay_->frame(lobby_.size_px);
    frame.is_bare = true;
    frame.looks = lobby_.settings().looks;
    frame.looks.shake = 0;
    DrawList list = replay_->session().stage().draw(replay_->session().simulation(), frame);
    lobby_.menus.draw(list, lobby_.size_px);
    return list;
}

}  // namespace fox
