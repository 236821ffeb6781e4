#include "editor/palette/palette_groups.hpp"

#include <algorithm>
#include <sstream>

#include "formats/io/spelling.hpp"

namespace fox {
namespace {

constexpr auto kind_listings = std::to_array<std::pair<std::string_view, PaletteListing>>({
    {"goal", {PaletteGroup::basics, "finish end exit win flag"}},
    {"checkpoint", {PaletteGroup::basics, "save respawn restart"}},
    {"gem", {PaletteGroup::basics, "coin collectible pickup treasure score"}},
    {"golden_leaf", {PaletteGroup::basics, "secret collectible pickup treasure"}},
    {"sign", {PaletteGroup::basics, "text message tutorial words"}},
    {"hint", {PaletteGroup::basics, "help tip text message failure"}},
    {"meddling_owl", {PaletteGroup::basics, "villain story cutscene trigger bird"}},
    {"character", {PaletteGroup::basics, "npc friend talk dialogue speech rescue cage"}},
    {"lift", {PaletteGroup::platforms, "moving platform elevator mover path ride"}},
    {"wheel", {PaletteGroup::platforms, "turning rotating spinning ferris moving platform ride"}},
    {"swing", {PaletteGroup::platforms, "hanging pendulum moving platform ride"}},
    {"conveyor", {PaletteGroup::platforms, "belt treadmill moving floor platform"}},
    {"ledge", {PaletteGroup::platforms, "crumbling falling collapsing disappearing platform"}},
    {"collapsing_block", {PaletteGroup::platforms, "timber floor wall gives way trapdoor"}},
    {"bridge", {PaletteGroup::platforms, "planks hanging platform"}},
    {"seesaw", {PaletteGroup::platforms, "tilting lever catapult balance platform"}},
    {"rope", {PaletteGroup::platforms, "vine climb ladder grab swinging"}},
    {"door", {PaletteGroup::logic, "gate lock barrier open"}},
    {"switch", {PaletteGroup::logic, "button lever target shoot trigger"}},
    {"plate", {PaletteGroup::logic, "button pressure pad step trigger"}},
    {"key", {PaletteGroup::logic, "unlock lock collectible pickup"}},
    {"zone", {PaletteGroup::logic, "trigger area region sensor"}},
    {"timer", {PaletteGroup::logic, "delay clock countdown timed wait repeat"}},
    {"toggle", {PaletteGroup::logic, "flip latch switch"}},
    {"weak_wall", {PaletteGroup::logic, "breakable cracked destructible smash secret"}},
    {"spring", {PaletteGroup::machines, "bounce jump trampoline launch"}},
    {"bumper", {PaletteGroup::machines, "pinball bounce"}},
    {"portal", {PaletteGroup::machines, "teleporter teleport warp"}},
    {"barrel", {PaletteGroup::machines, "launch fire aim cannon"}},
    {"spawner", {PaletteGroup::machines, "supply dispenser generator factory respawn"}},
    {"balloon", {PaletteGroup::machines, "float fly raise"}},
    {"wind", {PaletteGroup::machines, "fan updraft blow air gust"}},
    {"crate", {PaletteGroup::loose_things, "box block push carry"}},
    {"frail_crate", {PaletteGroup::loose_things, "breakable box destructible smash"}},
    {"keg", {PaletteGroup::loose_things, "bomb explosive tnt dynamite barrel"}},
    {"boulder", {PaletteGroup::loose_things, "rock ball rolling stone"}},
    {"weight", {PaletteGroup::loose_things, "heavy drop anvil"}},
    {"spikes", {PaletteGroup::hazards, "trap deadly kill thorns danger"}},
    {"lava", {PaletteGroup::hazards, "fire magma rising deadly kill liquid danger"}},
    {"water", {PaletteGroup::hazards, "swim pool lake river flood rising liquid"}},
    {"crusher", {PaletteGroup::hazards, "trap press smash falling danger"}},
    {"wrecking_ball", {PaletteGroup::hazards, "pendulum swinging chain trap danger"}},
    {"cannon", {PaletteGroup::hazards, "turret gun shoot bullets danger"}},
    {"boss_trigger", {PaletteGroup::bosses, "arena event phase"}},
    {"beetle", {PaletteGroup::enemies, "walking walker bug monster"}},
    {"bristler", {PaletteGroup::enemies, "spiky spines hedgehog monster"}},
    {"hopper", {PaletteGroup::enemies, "jumping frog toad monster"}},
    {"charger", {PaletteGroup::enemies, "charging ram rush monster"}},
    {"swooper", {PaletteGroup::enemies, "flying bird bat diving monster"}},
    {"spitter", {PaletteGroup::enemies, "shooting plant turret monster"}},
    {"shielder", {PaletteGroup::enemies, "armoured guard monster"}},
    {"burrower", {PaletteGroup::enemies, "digging mole underground monster"}},
});

std::vector<std::string> words_in(std::string_view text) {
    std::string spaced = lower_case(std::string(text));
    std::ranges::replace_if(
        spaced, [](char letter) { return std::string_view("_-.,/").find(letter) != std::string_view::npos; }, ' ');
    std::istringstream stream(spaced);
    std::vector<std::string> words;
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

// Removes an English ending, so that "moves" finds "moving" and "enemy" finds "enemies".
std::string_view stem_of(std::string_view word) {
    for (const std::string_view ending : {"ing", "ies", "es", "ed", "s", "e", "y"}) {
        if (word.ends_with(ending) && word.size() >= ending.size() + 3)
            return word.substr(0, word.size() - ending.size());
    }
    return word;
}

int word_score(const std::string& word, std::string_view name, const PaletteListing& listing,
               std::string_view summary) {
    const auto position_in = [&](std::string_view text) -> std::optional<int> {
        const std::vector<std::string> words = words_in(text);
        const auto found = std::ranges::find_if(words, [&](const std::string& other) {
            return other.starts_with(word) || stem_of(other) == stem_of(word);
        });
        return found == words.end() ? std::nullopt : std::optional(static_cast<int>(found - words.begin()));
    };
    if (const auto position = position_in(name)) return 40 - *position;
    if (const auto position = position_in(listing.keywords)) return 30 - *position;
    if (lower_case(std::string(name)).find(word) != std::string::npos) return 15;
    if (position_in(palette_group_names[static_cast<size_t>(listing.group)])) return good_search_score;
    return position_in(summary) ? 1 : 0;
}

}  // namespace

PaletteListing listing_of_kind(std::string_view kind, const EntitySpec& spec) {
    for (const auto& [name, listing] : kind_listings) {
        if (name == kind) return listing;
    }
    if (spec.is_boss) return {PaletteGroup::bosses, "fight enemy monster"};
    return {spec.walks ? PaletteGroup::enemies : spec.is_collectible ? PaletteGroup::basics : PaletteGroup::other, ""};
}

std::string_view keywords_of_curve(std::string_view type) {
    if (type == "loop") return "circle roll track";
    if (type == "pipe") return "ramp quarter half skate kicker";
    return type == "bowl" ? "dip hole dig skate" : "arch ring ceiling bend";
}

int search_score(std::string_view search, std::string_view name, const PaletteListing& listing,
                 std::string_view summary) {
    const std::vector<std::string> words = words_in(search);
    if (words == words_in(name)) return 100;
    int least = 50;
    for (const std::string& word : words) {
        if (words.size() == 1 || (word != "a" && word != "an" && word != "the"))
            least = std::min(least, word_score(word, name, listing, summary));
    }
    return least;
}

}  // namespace fox
