#include "view/drawing/text_format.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "core/utf8.hpp"

namespace fox {

std::string clock_text(int ticks) {
    const int64_t hundredths = int64_t{ticks} * 100 / ticks_per_second;
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

std::string par_text(int ticks) {
    const std::string time = clock_text(ticks);
    return time.substr(0, time.find('.'));
}

std::string target_text(int ticks) {
    return ticks % ticks_per_second == 0 ? par_text(ticks) : clock_text(ticks);
}

std::string time_difference_text(int ticks) {
    return fmt::format("{:+.2f}", ticks * tick_s);
}

std::string with_key_names(std::string text, const KeyNames& keys) {
    for (size_t action = 0; action < keys.size(); ++action) {
        const std::string placeholder = fmt::format("{{{}}}", action_names[action]);
        // A single letter gets brackets, or it would read as a word.
        const std::string name = count_characters(keys[action]) == 1 ? fmt::format("[{}]", keys[action]) : keys[action];
        for (size_t at = text.find(placeholder); at != std::string::npos; at = text.find(placeholder, at + name.size()))
            text.replace(at, placeholder.size(), name);
    }
    return text;
}

}  // namespace fox
