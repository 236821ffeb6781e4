#include "view/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/ticks.hpp"

namespace fox {

std::string clock_text(int ticks) {
    const int64_t hundredths = int64_t{ticks} * 100 / ticks_per_second;
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

std::string par_text(int ticks) {
    const std::string time = clock_text(ticks);
    return time.substr(0, time.find('.'));
}

std::string lead_text(int ticks) {
    return fmt::format("{:+.2f}", ticks * tick_s);
}

std::string with_key_names(std::string text, const KeyNames& keys) {
    for (size_t action = 0; action < keys.size(); ++action) {
        const std::string mark = fmt::format("{{{}}}", action_names[action]);
        const auto begins_a_letter = [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; };
        // A lone letter would read as a word.
        const std::string name = std::ranges::count_if(keys[action], begins_a_letter) == 1
                                     ? fmt::format("[{}]", keys[action])
                                     : keys[action];
        for (size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + name.size()))
            text.replace(at, mark.size(), name);
    }
    return text;
}

}  // namespace fox
