#pragma once

#include <array>

#include "game/progress/save_data.hpp"

// What gems can buy. Nothing here changes a rule.
namespace fox {

struct ShopItem {
    enum class Type { scarf, trail };

    Type type;
    std::string_view id;  // Saves hold this, so it must never change. A scarf's id is also the name of its rig.
    std::string_view name;
    int price = 0;

    bool is_owned(const SaveData& save) const { return price == 0 || save.bought.contains(id); }
    bool is_worn(const Outfit& outfit) const { return (type == Type::scarf ? outfit.scarf : outfit.trail) == id; }
    void put_on(Outfit& outfit) const { (type == Type::scarf ? outfit.scarf : outfit.trail) = id; }
};

inline constexpr auto shop_items = std::to_array<ShopItem>({
    {ShopItem::Type::scarf, "", "Blue scarf"},
    {ShopItem::Type::scarf, "scarf_poppy", "Poppy scarf", 60},
    {ShopItem::Type::scarf, "scarf_clover", "Clover scarf", 80},
    {ShopItem::Type::scarf, "scarf_bee", "Bumblebee scarf", 100},
    {ShopItem::Type::scarf, "scarf_candy", "Candy scarf", 110},
    {ShopItem::Type::scarf, "scarf_night", "Starry scarf", 130},
    {ShopItem::Type::scarf, "scarf_rainbow", "Rainbow scarf", 170},
    {ShopItem::Type::trail, "", "Amber trail"},
    {ShopItem::Type::trail, "trail_leaves", "Leaf trail", 90},
    {ShopItem::Type::trail, "trail_frost", "Frost trail", 110},
    {ShopItem::Type::trail, "trail_fire", "Fire trail", 130},
    {ShopItem::Type::trail, "trail_stars", "Comet trail", 150},
    {ShopItem::Type::trail, "trail_rainbow", "Rainbow trail", 170},
});

// Returns the gems that can be spent. Only the best haul from each level of the campaign counts, so playing a level
// again, or making one that is full of gems, earns nothing.
int gems_in_purse(const SaveData& save);

// Buys the item if it is not yet owned, and puts it on. Returns false, and changes nothing, if the gems are too few.
bool buy_and_wear(SaveData& save, const ShopItem& item);

}  // namespace fox
