#include <fmt/format.h>

#include "app/menus/pages.hpp"

namespace fox {
namespace {

std::string progress_text(AppContext& app, int slot) {
    if (!app.profile.can_save_in(slot)) return "Cannot be used";
    const SaveData& save = app.profile.save_in(slot);
    int won = 0;
    int leaves = 0;
    for (const PlayablePack::Entry& entry : app.campaign->entries()) {
        won += save.record_of(entry.save_key).is_won ? 1 : 0;
        leaves += entry.leaves_found(save);
    }
    return save == SaveData{} ? "Empty" : fmt::format("{} won, {} {}", won, leaves, leaves == 1 ? "leaf" : "leaves");
}

MenuPage erasing_page(AppContext& app, int slot) {
    MenuPage page{{.board = MenuViewModel::Board::card,
                   .title = fmt::format("Erase slot {}?", slot),
                   .body_text = "Its levels, leaves, times and ghosts will be gone."}};
    page.add("Keep it", [&app] { app.menus.close(); });
    page.add("Erase it", [&app, slot] {
        app.profile.erase(slot);
        app.menus.close();
    });
    return page;
}

}  // namespace

MenuPageFactory saves_page(AppContext& app) {
    return [&app] {
        MenuPage page{{.title = "Saves",
                       .subtitle = "The game saves as you go.",
                       .help = shown_path(app.profile.folders().saves())}};
        for (int slot = 1; slot <= save_slots; ++slot) {
            const auto use = [&app, slot] { app.profile.use_slot(slot); };
            page.rows.push_back({{fmt::format("Slot {}{}", slot, slot == app.profile.slot() ? ", in use" : ""),
                                  progress_text(app, slot)},
                                 "",
                                 use});
        }
        if (const int slot = app.profile.slot(); app.profile.save() != SaveData{})
            page.add(fmt::format("Erase slot {}", slot),
                     [&app, slot] { app.menus.open([&app, slot] { return erasing_page(app, slot); }); });
        page.add("Back", [&app] { app.menus.close(); });
        return page;
    };
}

}  // namespace fox
