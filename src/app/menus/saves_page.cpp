#include <fmt/format.h>

#include "app/menus/pages.hpp"
#include "app/profile/profile_backup.hpp"
#include "platform/os/browser.hpp"

namespace fox {
namespace {

std::string progress_text(const AppContext& app, const SaveData& save) {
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
        app.profile.replace(slot, {});
        app.menus.close();
    });
    return page;
}

void export_saves(AppContext& app) {
    Diagnostics diagnostics;
    const auto file = export_profile(app.profile, diagnostics);
    if (!file) return app.profile.add_message(first_message(diagnostics, Severity::error));
    browser::offer_download(*file);
    app.profile.add_message(
        fmt::format("Your saves and settings are in {}. Drop it on any copy of the game.", shown_path(*file)));
}

MenuPage importing_page(AppContext& app, const ProfileBackup& backup) {
    MenuPage page{{.title = "Import this backup?", .help = "It replaces the slots above, and your settings."}};
    bool loses_a_save = false;
    for (const auto& [slot, save] : backup.slots) {
        page.view_model.info_lines.push_back({fmt::format("Slot {}", slot), progress_text(app, save)});
        if (app.profile.save_in(slot) == SaveData{}) continue;
        page.view_model.info_lines.push_back({"    in place of", progress_text(app, app.profile.save_in(slot))});
        loses_a_save = true;
    }
    page.add("Keep mine", [&app] { app.menus.close(); });
    if (loses_a_save) page.add("Export mine first", [&app] { export_saves(app); });
    page.add("Import it", [&app, backup] {
        backup.restore(app.profile);
        app.menus.close();
    });
    return page;
}

}  // namespace

void offer_to_import(AppContext& app, const std::filesystem::path& backup) {
    Diagnostics diagnostics;
    const auto loaded = ProfileBackup::load(backup, diagnostics);
    if (!loaded) return app.profile.add_message(first_message(diagnostics, Severity::error));
    app.menus.open([&app, backup = *loaded] { return importing_page(app, backup); });
}

MenuPageFactory saves_page(AppContext& app) {
    return [&app] {
        MenuPage page{{.title = "Saves",
                       .subtitle = "The game saves as you go.",
                       .help = browser::is_present ? "This browser keeps them. Export them to be safe."
                                                   : shown_path(app.profile.folders().saves())}};
        for (int slot = 1; slot <= save_slots; ++slot) {
            const auto use = [&app, slot] { app.profile.use_slot(slot); };
            page.rows.push_back(
                {{fmt::format("Slot {}{}", slot, slot == app.profile.slot() ? ", in use" : ""),
                  app.profile.can_save_in(slot) ? progress_text(app, app.profile.save_in(slot)) : "Cannot be used"},
                 "",
                 use});
        }
        if (const int slot = app.profile.slot(); app.profile.save() != SaveData{})
            page.add(fmt::format("Erase slot {}", slot),
                     [&app, slot] { app.menus.open([&app, slot] { return erasing_page(app, slot); }); });
        page.add(
            "Export", [&app] { export_saves(app); }, "Puts every slot, ghost and setting in one file.");
        if (browser::is_present) page.add("Import", browser::choose_file, "Choose a file that was exported.");
        page.add("Back", [&app] { app.menus.close(); });
        return page;
    };
}

}  // namespace fox
