#pragma once

#include <array>
#include <string_view>

namespace fox {

// How well the model player plays. The figures are assumptions, not measurements of people.
struct Skill {
    std::string_view name;
    double reaction_s;
    double timing_error_s;  // The standard deviation of how early or late a press comes.
};
inline constexpr std::array skills{Skill{"beginner", 0.35, 0.07}, Skill{"average", 0.28, 0.045},
                                   Skill{"expert", 0.2, 0.02}};

}  // namespace fox
