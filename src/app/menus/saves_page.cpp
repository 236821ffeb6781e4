#include "app/menus/saves_page.hpp"

#include <fmt/format.h>

namespace fox {
namespace {

std::string progress_text(Lobby& lobby, int slot) {
    if (!lobby.profile.can_save_in(slot)) return "Cannot be used";
    const Save& save = lobby.profile.save_in(slot);
    int won = 0;
    int leaves = 0;
    for (const Campaign::Stop& stop : lobby.campaign.stops()) {
        won += save.record_of(stop.key).is_won ? 1 : 0;
        leaves += stop.leaves_found(save);
    }
    return save == Save{} ? "Empty" : fmt::format("{} won, {} {}", won, leaves, leaves == 1 ? "leaf" : "leaves");
}

Page erasing_page(Lobby& lobby, int slot) {
    Page page{{.board = MenuPicture::Board::card,
               .title = fmt::format("Erase slot {}?", slot),
               .prose = "Its levels, leaves, times and ghosts will be gone."}};
    page.add("Keep it", [&lobby] { lobby.menus.close(); });
    page.add("Erase it", [&lobby, slot] {
        lobby.profile.erase(slot);
        lobby.menus.close();
    });
    return page;
}

}  // namespace

PageMaker saves_page(Lobby& lobby) {
    return [&lobby] {
        Page page{{.title = "Saves",
                   .subtitle = "The game saves as you go.",
                   .help = shown_path(lobby.profile.folders().saves())}};
        for (int slot = 1; slot <= save_slots; ++slot) {
            const auto use = [&lobby, slot] { lobby.profile.use_slot(slot); };
            page.rows.push_back({{fmt::format("Slot {}{}", slot, slot == lobby.profile.slot() ? ", in use" : ""),
                                  progress_text(lobby, slot)},
                                 "",
                                 use});
        }
        if (const int slot = lobby.profile.slot(); lobby.profile.save() != Save{})
            page.add(fmt::format("Erase slot {}", slot),
                     [&lobby, slot] { lobby.menus.open([&lobby, slot] { return erasing_page(lobby, slot); }); });
        page.add("Back", [&lobby] { lobby.menus.close(); });
        return page;
    };
}

}  // namespace fox
