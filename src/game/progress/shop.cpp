#include "game/progress/shop.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace fox {

int gems_in_purse(const SaveData& save) {
    int64_t gems = 0;
    for (const auto& [key, record] : save.levels) gems += key.starts_with(campaign_key_prefix) ? record.gems : 0;
    for (const ShopItem& item : shop_items) gems -= item.is_owned(save) ? item.price : 0;
    return static_cast<int>(std::clamp<int64_t>(gems, 0, std::numeric_limits<int>::max()));
}

bool buy_and_wear(SaveData& save, const ShopItem& item) {
    if (!item.is_owned(save)) {
        if (item.price > gems_in_purse(save)) return false;
        save.bought.emplace(item.id);
    }
    item.put_on(save.outfit);
    return true;
}

}  // namespace fox
