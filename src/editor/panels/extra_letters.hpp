#pragma once

#include <map>
#include <string>

namespace fox {

// Notes the letters that the panels have shown, so that those which the game's font lacks can be added to ImGui's.
//
// ImGui holds a letter in 16 bits, and would destroy one that needs more as soon as its text was edited. Such a letter
// is therefore given a stand-in from Unicode's private area while ImGui has it.
class ExtraLetters {
public:
    std::string to_imgui(std::string_view text);
    std::string from_imgui(std::string_view text) const;

    // Maps the code that ImGui sees to the real letter, for each letter beyond ASCII that has been shown.
    const std::map<char32_t, char32_t>& shown() const { return letters_by_code_; }

private:
    static constexpr char32_t first_stand_in = 0xe000;
    static constexpr char32_t last_stand_in = 0xf8ff;

    std::map<char32_t, char32_t> letters_by_code_;
    std::map<char32_t, char32_t> stand_ins_;
};

}  // namespace fox
