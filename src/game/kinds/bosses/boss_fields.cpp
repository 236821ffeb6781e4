#include "game/kinds/bosses/boss.hpp"

namespace fox {
namespace {

constexpr size_t most_attacks = 16;
constexpr size_t most_usual_attacks = 3;

void describe_attack(FieldVisitor& fields, BossAttack& attack, std::span<const std::string_view> names) {
    static constexpr std::array<std::string_view, 7> conditions{"always", "near",  "far", "level",
                                                                "above",  "still", "fast"};
    fields.required().choice("type", attack.type, names, "Which of the boss's attacks it is");
    fields.choice("when", attack.when, conditions,
                  "Where the fox must be, or what he must be doing, for the boss to choose this attack");
    fields.number("warning", attack.warning_s, {warning_s, 4}, "The time for which the boss warns of it, in seconds");
    fields.number("speed", attack.speed_mps, {0, 30},
                  "The speed of the boss or of what it throws, in metres per second, or 0 for the type's usual speed");
    fields.number("count", attack.count, {0, 24},
                  "How many shots, leaps or gusts it has, or 0 for the type's usual number");
    fields.number("daze", attack.daze_s, {0, 15},
                  "The time for which the boss is dazed afterwards, in seconds, or 0 for the type's usual time");
}

void describe_movement(FieldVisitor& fields, BossConfig& config) {
    static constexpr std::array<std::string_view, 4> ways{"roams", "returns", "flees", "chases"};
    static constexpr std::array<std::string_view, 3> entrances{"wakes", "from_above", "from_below"};
    fields.choice("moves", config.moves, ways,
                  "How it moves: it \"roams\" wherever its attacks take it, \"returns\" to `at` as the phase begins "
                  "and after each blow, or \"flees\" from the fox or \"chases\" him along its `path`");
    fields.points("path", config.path, 0,
                  "The points that its bottom centre visits after `at` when it flees or chases, in the level's "
                  "coordinates. It stays to fight at the last one");
    fields.number("speed", config.speed_mps, {1, 30}, "Its speed along its path, in metres per second");
    fields.choice("entrance", config.entrance, entrances,
                  "Whether it is seen asleep and \"wakes\", or is out of sight and arrives from above or from below");
    fields.number("sight", config.sight_m, {0, 30},
                  "The horizontal distance within which the fox starts this phase, in metres. With 0, the first phase "
                  "starts at 13 m, and a later one as soon as the one before it ends");
}

}  // namespace

void BossBase::describe_phase(FieldVisitor& fields, Config& config, std::span<const std::string_view> attack_names) {
    static constexpr std::array<std::string_view, 9> weaknesses{"weight", "roll", "dive",  "bank", "crusher",
                                                                "blast",  "lava", "swing", "below"};
    fields.number("phase", config.phase, {1, 9},
                  "The phase of the fight that this object plays. Place one object for each phase");
    fields.number("blows", config.blows, {1, 10}, "The number of blows that end this phase");
    fields.choices("weakness", config.weaknesses, weaknesses,
                   "The hits that count as blows: \"weight\" is a loose thing that hits it at 7 m/s or more; \"roll\" "
                   "is a roll at 10 m/s or more, between its attacks; \"dive\" is a landing on it at 18 m/s or more; "
                   "\"bank\" is a shot that rebounds into its back; \"crusher\" is a blow from a crusher; \"blast\" is "
                   "a keg's blast; \"lava\" is a fall into lava; \"swing\" is the fox on a rope or flying off one; and "
                   "\"below\" is the fox flying up into it at 6 m/s or more");
    fields.flag("guarded", config.is_guarded, "Whether blows count only while it is dazed");
    fields.list(
        "attacks", config.attacks, most_attacks,
        [&](FieldVisitor& item, BossAttack& attack) { describe_attack(item, attack, attack_names); },
        "Its attacks. It takes the next one in the list whose `when` holds. With none, it has its first type of attack "
        "in phase 1, and one more in each of phases 2 and 3");
    fields.number("pause", config.pause_s, {0.1, 10}, "The time between an attack and the next warning, in seconds");
    describe_movement(fields, config);
    fields.links("targets",
                 "The ids of the next phase, of any other objects that are activated when this phase ends, and of this "
                 "phase's boss triggers");
}

size_t attack_count(const BossConfig& config) {
    return config.attacks.empty() ? std::min(static_cast<size_t>(config.phase), most_usual_attacks)
                                  : config.attacks.size();
}

// Of the usual attacks, the phase's own comes first, and then the earlier ones.
BossAttack attack_at(const BossConfig& config, size_t index) {
    return config.attacks.empty() ? BossAttack{.type = attack_count(config) - 1 - index} : config.attacks[index];
}

size_t current_attack_index(const BossConfig& config, const BossState& state) {
    return (state.next_attack + attack_count(config) - 1) % attack_count(config);
}

}  // namespace fox
