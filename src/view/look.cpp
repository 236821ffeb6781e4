#include "view/looks.hpp"

namespace fox {

Look look_of(const Kind& kind, ArtPicker& art) {
    // clang-format off
    static const ByName<Look (*)(ArtPicker&)> own_looks{
        {"boulder", looks::boulder},
        {"bridge", looks::bridge},
        {"bumper", looks::bumper},
        {"cannon", looks::cannon},
        {"checkpoint", looks::checkpoint},
        {"crate", looks::crate},
        {"crusher", looks::crusher},
        {"door", looks::door},
        {"frail_crate", looks::frail_crate},
        {"keg", looks::keg},
        {"ledge", looks::ledge},
        {"lift", looks::lift},
        {"seesaw", looks::seesaw},
        {"spikes", looks::spikes},
        {"swing", looks::swing},
        {"water", looks::water},
        {"weight", looks::weight},
        {"wind", looks::wind},
    };
    // clang-format on
    const std::string_view name = kind.name();
    if (const auto own = own_looks.find(name); own != own_looks.end()) return own->second(art);
    const bool is_planted = name == "sign" || name == "goal";
    return looks::rigged(art, name, is_planted ? Look::Depth::behind_ground : Look::Depth::on_ground);
}

}  // namespace fox
