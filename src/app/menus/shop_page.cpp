#include <fmt/format.h>

#include <memory>

#include "app/menus/pages.hpp"
#include "view/menus/outfit_preview.hpp"

namespace fox {
namespace {

// The open shop. The fox tries on whatever is in focus.
class Shop : public std::enable_shared_from_this<Shop> {
public:
    Shop(AppContext& app, Diagnostics& diagnostics)
        : app_(app), collector_(app.art(), "", assets_, diagnostics), preview_(collector_) {}

    MenuPage page() {
        MenuPage page{{.board = MenuViewModel::Board::wide,
                       .title = "Scarves and trails",
                       .showcase = MenuViewModel::Showcase::beside_lines,
                       .draw_showcase = [this](const Painter& painter) { draw_preview(painter); },
                       .help = "Your best haul of gems from each level goes into your purse."}};
        for (const ShopItem& item : shop_items) page.rows.push_back(row_for(item));
        page.add("Back", [&app = app_] { app.menus.close(); });
        return page;
    }

    void update(double seconds, int focus) {
        focus_ = focus;
        preview_.advance(seconds);
    }

private:
    MenuRow row_for(const ShopItem& item) {
        const SaveData& save = app_.profile.save();
        MenuRow row{{.label = std::string(item.name), .sample = &preview_.sample_of(item)}};
        const int lacking = item.is_owned(save) ? 0 : item.price - gems_in_purse(save);
        if (lacking <= 0) row.choose = [shop = shared_from_this(), &item] { shop->take(item); };
        if (item.is_owned(save)) {
            const bool is_worn = item.is_worn(save.outfit);
            row.line.icon = is_worn ? Icon::tick : Icon::none;
            row.help = is_worn ? "You are wearing this." : "This is yours. Choose it to wear it.";
            return row;
        }
        row.line.value = std::to_string(item.price);
        row.line.icon = lacking > 0 ? Icon::lock : Icon::gem;
        row.help = lacking > 0
                       ? fmt::format("You need {} more {}. Your best haul from each level counts.", lacking,
                                     lacking == 1 ? "gem" : "gems")
                       : fmt::format("Choose it to buy it for {} gems. It changes only how you look.", item.price);
        return row;
    }

    void take(const ShopItem& item) {
        if (!item.is_owned(app_.profile.save())) {
            app_.menus.play_sound(MenuStack::Sound::buy);
            preview_.cheer();
        }
        app_.profile.change_save([item](SaveData& save) { buy_and_wear(save, item); });
    }

    void draw_preview(const Painter& painter) const {
        const SaveData& save = app_.profile.save();
        Outfit outfit = save.outfit;
        if (focus_ < std::ssize(shop_items)) shop_items[focus_].put_on(outfit);
        preview_.draw(painter, outfit, gems_in_purse(save), app_.settings().graphics);
    }

    AppContext& app_;
    UsedAssets assets_;
    AssetCollector collector_;
    OutfitPreview preview_;
    int focus_ = 0;
};

}  // namespace

void open_shop(AppContext& app) {
    Diagnostics diagnostics;
    const auto shop = std::make_shared<Shop>(app, diagnostics);
    if (diagnostics.errors() > 0) return app.profile.add_message(first_message(diagnostics, Severity::error));
    app.menus.open([shop] { return shop->page(); }, 0,
                   [shop](double seconds, MenuStack::Position& position) {
                       shop->update(seconds, position.focus);
                       return true;
                   });
}

}  // namespace fox
