#pragma once

#include <map>

#include "game/level/medals.hpp"
#include "view/asset_collector.hpp"

namespace fox {

// A small picture beside a line of text.
enum class Icon {
    none,
    clock,
    gem,
    leaf,
    no_leaf,
    deaths,
    assist,
    ghost,
    lock,
    gold,
    silver,
    bronze,
    record,
    secret_exit,
    hidden_exit,
    cub,
    tick
};

constexpr Icon icon_of(Medal medal) {
    return medal == Medal::gold     ? Icon::gold
           : medal == Medal::silver ? Icon::silver
           : medal == Medal::bronze ? Icon::bronze
                                    : Icon::clock;
}

class Icons {
public:
    explicit Icons(AssetCollector& assets);

    const Sprite& operator[](Icon icon) const { return *sprites_.at(icon); }

private:
    std::map<Icon, const Sprite*> sprites_;
};

}  // namespace fox
