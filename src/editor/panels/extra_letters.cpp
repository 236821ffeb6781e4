#include "editor/panels/extra_letters.hpp"

#include <algorithm>

#include "core/utf8.hpp"

namespace fox {
namespace {

std::string with_letters_changed(std::string_view text, const auto& change) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return std::string(text);
    std::string valid;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
    std::string changed;
    for (auto next = valid.begin(); next != valid.end();)
        utf8::unchecked::append(change(utf8::unchecked::next(next)), std::back_inserter(changed));
    return changed;
}

}  // namespace

std::string ExtraLetters::to_imgui(std::string_view text) {
    return with_letters_changed(text, [this](char32_t letter) {
        char32_t code = letter;
        if (letter > 0xffff || (letter >= first_stand_in && letter <= last_stand_in)) {
            const auto unused = static_cast<char32_t>(first_stand_in + stand_ins_.size());
            if (unused > last_stand_in && !stand_ins_.contains(letter)) return letter;
            code = stand_ins_.try_emplace(letter, unused).first->second;
        }
        if (letter >= 0x80) letters_by_code_.emplace(code, letter);
        return code;
    });
}

std::string ExtraLetters::from_imgui(std::string_view text) const {
    return with_letters_changed(text, [this](char32_t code) {
        const auto found = letters_by_code_.find(code);
        return found == letters_by_code_.end() ? code : found->second;
    });
}

}  // namespace fox
