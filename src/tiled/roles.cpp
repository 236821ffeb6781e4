#include "tiled/roles.hpp"

#include <array>

#include "formats/spelling.hpp"
#include "game/kind.hpp"
#include "tiled/words.hpp"

namespace fox::tiled {
namespace {

using Source = Verdict::Source;

struct Meaning {
    Role role;
    std::string_view terms;
    std::string_view kind;
    bool is_certain = false;
};

// The first that fits holds: a "player death zone" is a hazard, and "ground decoration" is scenery.
constexpr std::array meanings{
    Meaning{Role::scenery,
            "nocollision nocollide nocollider noclip nosolid nonsolid notsolid noncolliding noncollision "
            "noncollidable notcollidable uncollidable intangible",
            "", true},
    Meaning{Role::route,
            "path route waypoint destination teleport teleporter warp camera enemywall enemycollision enemybound"},
    Meaning{Role::one_way, "oneway jumpthrough jumpthru passthrough dropthrough semisolid"},
    Meaning{Role::solid, "collision collide collider collidable colliding solid", "", true},
    Meaning{Role::scenery,
            "background bg backdrop back foreground fg front decoration decorative decor deco scenery parallax"},
    Meaning{Role::thing, "lift elevator movingplatform mover", "lift"},
    Meaning{Role::thing, "sign signpost", "sign"},
    Meaning{Role::thing, "checkpoint respawn savepoint", "checkpoint"},
    Meaning{Role::thing, "bird bat fly flying flyer flier bee wasp ghost eagle", "swooper"},
    Meaning{Role::thing, "frog toad", "hopper"},
    Meaning{Role::thing, "enemy monster mob foe baddie slime snail spider zombie goblin skeleton orc blob worm snake",
            "beetle"},
    Meaning{Role::hazard, "spike lava lethal kill killzone death deadly hazard danger acid saw trap thorn hurt"},
    Meaning{Role::thing, "spring springboard trampoline bouncepad jumppad bouncer", "spring"},
    Meaning{Role::thing, "coin gem item treasure diamond jewel collectible collectable pickup fruit", "gem"},
    Meaning{Role::thing, "crate barrel pushable pushblock", "crate"},
    Meaning{Role::ladder, "ladder climbable"},
    Meaning{Role::thing, "water", "water"},
    Meaning{Role::thing, "switch lever", "switch"},
    Meaning{Role::thing, "plate button", "plate"},
    Meaning{Role::goal, "exit goal finish victory win levelend endlevel nextlevel flagpole"},
    Meaning{Role::start, "player hero start"},
    Meaning{Role::door, "door gate portal trigger flag"},
    Meaning{Role::start, "spawn spawnpoint"},
    Meaning{Role::one_way, "floating"},
    Meaning{Role::solid, "ground terrain platform wall floor ceiling slope ramp land block obstacle"},
    Meaning{Role::thing, "box", "crate"},
    Meaning{Role::door, "end"},
    Meaning{Role::scenery, "sky cloud shadow shading prop detail"},
    // A fallen tree is often a bridge, so the shape of these decides.
    Meaning{Role::unknown, "trunk log branch stump"},
    Meaning{Role::scenery, "tree bush shrub plant flower foliage vegetation"},
};

Verdict by_words(const std::string& text, Source source) {
    const std::vector<std::string> terms = terms_in(text);
    for (const Meaning& meaning : meanings) {
        if (std::ranges::any_of(terms, [&](const std::string& term) { return is_among(term, meaning.terms); }))
            return meaning.role == Role::unknown
                       ? Verdict{}
                       : Verdict{meaning.role, meaning.kind, source, text, meaning.is_certain};
    }
    return {};
}

// A map that is drawn for this game can name any kind outright. A door and a goal have roles of their own.
Verdict by_label(const std::string& text, Source source) {
    if (text.empty()) return {};
    const std::string plain = plain_name(text);
    for (const Kind* kind : all_kinds()) {
        // In other games a ledge or a bridge is plain ground.
        const bool is_named = kind->name() == text || (!is_among(plain, "ledge bridge") && kind->name() == plain);
        if (is_named && !is_among(plain, "door goal spikes")) return {Role::thing, kind->name(), source, text};
    }
    return by_words(text, source);
}

bool is_false(const std::string& value) {
    return is_among(lower_case(value.substr(0, 100)), "false no 0");
}

Verdict by_property(const Property& property) {
    if (property.is_reference) return {};
    const std::string name = plain_name(property.name);
    const std::string value = lower_case(property.value.substr(0, 100));
    Verdict verdict;
    const Verdict named = by_words(property.name, Source::property);
    // Before Tiled had true and false, a bare "nocollide" was a common way to say so.
    if (is_among(value, "true yes 1") || (value.empty() && named.role == Role::scenery && named.is_certain)) {
        if (named.role != Role::route) verdict = named;
    } else if (is_false(value)) {
        if (named.role == Role::solid && named.is_certain) verdict = {.role = Role::scenery, .is_certain = true};
    } else if (is_among(name, "bodytype body physics") && is_among(value, "static dynamic")) {
        verdict = value == "static" ? Verdict{Role::solid} : Verdict{Role::thing, "crate"};
    } else if (is_among(name, "type kind class role tag collision collisiontype")) {
        verdict = by_words(property.value, Source::property);
    } else if (is_among(name, "to map tomap nextmap nextlevel targetmap destinationmap") && !value.empty()) {
        verdict.role = Role::goal;
    }
    if (verdict.role == Role::unknown) return {};
    return {verdict.role, verdict.kind, Source::property, property.name + '=' + value,
            verdict.role == Role::solid || verdict.is_certain};
}

// Lava that collides is a hazard, and a static body that floats is one-way: the later role says more.
Verdict by_properties(const Marks& marks) {
    Verdict best;
    for (const Property& property : marks.properties) {
        Verdict verdict = by_property(property);
        if (verdict.role > best.role) best = std::move(verdict);
    }
    return best;
}

// Type, then name, then properties; but a property knows better than a word whether ground collides.
Verdict by_marks(const Marks& marks, Verdict (*by_text)(const std::string&, Source)) {
    Verdict verdict = by_text(marks.type, Source::type);
    if (verdict.role == Role::unknown) verdict = by_text(marks.name, Source::name);
    Verdict stated = by_properties(marks);
    if (verdict.role == Role::door && stated.role == Role::goal) return stated;
    if (verdict.role == Role::route) return verdict;
    if (verdict.role == Role::one_way && stated.role == Role::solid) return verdict;
    return verdict.is_actor() || stated.role == Role::unknown ? verdict : stated;
}

}  // namespace

bool Verdict::says_platform() const {
    const std::vector<std::string> terms = terms_in(mark);
    return role == Role::solid && std::ranges::count(terms, "platform") > 0;
}

bool Verdict::says_foreground() const {
    return role == Role::scenery && !is_certain &&
           std::ranges::any_of(terms_in(mark),
                               [](const std::string& term) { return is_among(term, "foreground fg front"); }) &&
           std::ranges::none_of(terms_in(mark), [](const std::string& term) { return term.starts_with("deco"); });
}

bool Verdict::is_enemy() const {
    return is_among(kind, "beetle hopper swooper");
}

Verdict verdict_on_tile(const Marks& marks) {
    Verdict verdict = by_marks(marks, by_label);
    if (verdict.says_platform()) verdict.role = Role::one_way;
    return verdict;
}

Verdict verdict_on(const Object& object) {
    if (object.form == Object::Form::text) return {Role::thing, "sign", Source::type, "text"};
    Verdict verdict = by_marks(object.marks, by_label);
    if (object.form == Object::Form::polyline && verdict.says_platform()) verdict.role = Role::one_way;
    return verdict;
}

Verdict verdict_on(const Layer& layer) {
    Verdict verdict = by_marks(layer.marks, by_words);
    for (const std::string& group : layer.groups) {
        Verdict of_group = by_words(group, Source::name);
        const bool denies_ground =
            of_group.role == Role::scenery && of_group.is_certain && !verdict.is_actor() && !verdict.is_certain;
        if (verdict.role == Role::unknown || denies_ground) verdict = std::move(of_group);
    }
    verdict.source = Source::layer;
    return verdict;
}

Verdict verdict_on_file_name(const std::string& name) {
    return by_words(name, Source::picture);
}

bool is_covered_by(const Property& property, const Verdict& verdict) {
    const Verdict stated = by_property(property);
    if (stated.role != Role::unknown)
        return stated.is_ground() ? verdict.is_ground() && stated.role <= verdict.role
                                  : stated.role == verdict.role && stated.kind == verdict.kind;
    // "ladder: false" asks for nothing, on what is not a ladder.
    const Role named = by_words(property.name, Source::property).role;
    return !property.is_reference && is_false(property.value) && named != Role::unknown && named != verdict.role;
}

std::optional<std::string> property_among(const Marks& marks, std::string_view names) {
    for (const Property& property : marks.properties) {
        if (is_among(plain_name(property.name), names)) return property.value;
    }
    return std::nullopt;
}

}  // namespace fox::tiled
