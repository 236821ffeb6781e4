#include "tiled/classify/roles.hpp"

#include <array>

#include "formats/io/spelling.hpp"
#include "game/entities/entity_kind.hpp"
#include "tiled/classify/name_matching.hpp"

namespace fox::tiled {
namespace {

using Source = RoleClassification::Source;

// Gives a role to any name that contains one of the space-separated `terms`.
struct KeywordRule {
    ItemRole role;
    std::string_view terms;
    std::string_view kind;
    bool is_certain = false;
};

// The first rule that matches wins: a "player death zone" is a hazard, and "ground decoration" is scenery.
constexpr std::array keyword_rules{
    KeywordRule{ItemRole::scenery,
                "nocollision nocollide nocollider noclip nosolid nonsolid notsolid noncolliding noncollision "
                "noncollidable notcollidable uncollidable intangible",
                "", true},
    KeywordRule{ItemRole::path,
                "path route waypoint destination teleport teleporter warp camera enemywall enemycollision enemybound"},
    KeywordRule{ItemRole::one_way, "oneway jumpthrough jumpthru passthrough dropthrough semisolid"},
    KeywordRule{ItemRole::solid, "collision collide collider collidable colliding solid", "", true},
    KeywordRule{ItemRole::scenery,
                "background bg backdrop back foreground fg front decoration decorative decor deco scenery parallax"},
    KeywordRule{ItemRole::level_object, "lift elevator movingplatform mover", "lift"},
    KeywordRule{ItemRole::level_object, "conveyor conveyer treadmill", "conveyor"},
    KeywordRule{ItemRole::level_object, "ferriswheel", "wheel"},
    KeywordRule{ItemRole::level_object, "wreckingball demolitionball", "wrecking_ball"},
    KeywordRule{ItemRole::level_object, "barrelcannon cannonbarrel launchbarrel blastbarrel", "barrel"},
    KeywordRule{ItemRole::level_object, "weakwall breakablewall crackedwall destructiblewall", "weak_wall"},
    KeywordRule{ItemRole::level_object, "cratespawner boxspawner cratedispenser boxdispenser", "spawner"},
    KeywordRule{ItemRole::level_object, "sign signpost", "sign"},
    KeywordRule{ItemRole::level_object, "checkpoint respawn savepoint", "checkpoint"},
    KeywordRule{ItemRole::level_object, "bird bat fly flying flyer flier bee wasp ghost eagle", "swooper"},
    KeywordRule{ItemRole::level_object, "frog toad", "hopper"},
    KeywordRule{ItemRole::level_object,
                "enemy monster mob foe baddie slime snail spider zombie goblin skeleton orc blob worm snake", "beetle"},
    KeywordRule{ItemRole::hazard,
                "spike lava magma lethal kill killzone death deadly hazard danger acid saw trap thorn hurt"},
    KeywordRule{ItemRole::level_object, "spring springboard trampoline bouncepad jumppad bouncer", "spring"},
    // These are keys of the keyboard, which a tutorial shows.
    KeywordRule{ItemRole::unknown, "keyprompt keyhint keyicon keybinding arrowkey"},
    KeywordRule{ItemRole::door, "keydoor lockblock lockedblock"},
    KeywordRule{ItemRole::level_object, "key keycard", "key"},
    KeywordRule{ItemRole::level_object, "coin gem item treasure diamond jewel collectible collectable pickup fruit",
                "gem"},
    KeywordRule{ItemRole::level_object, "crate barrel pushable pushblock", "crate"},
    KeywordRule{ItemRole::ladder, "ladder climbable"},
    KeywordRule{ItemRole::level_object, "water flood", "water"},
    KeywordRule{ItemRole::level_object, "switch lever", "switch"},
    KeywordRule{ItemRole::level_object, "plate button", "plate"},
    KeywordRule{ItemRole::goal, "exit goal finish victory win levelend endlevel nextlevel flagpole"},
    KeywordRule{ItemRole::start, "player hero start"},
    KeywordRule{ItemRole::door, "door gate portal trigger flag"},
    KeywordRule{ItemRole::start, "spawn spawnpoint"},
    KeywordRule{ItemRole::one_way, "floating"},
    KeywordRule{ItemRole::solid, "ground terrain platform wall floor ceiling slope ramp land block obstacle"},
    KeywordRule{ItemRole::level_object, "box", "crate"},
    KeywordRule{ItemRole::door, "end lock keyhole"},
    KeywordRule{ItemRole::unknown, "ropebridge vinebridge"},
    KeywordRule{ItemRole::level_object, "rope vine liana", "rope"},
    KeywordRule{ItemRole::level_object, "npc villager prisoner captive", "character"},
    KeywordRule{ItemRole::level_object, "hint", "hint"},
    KeywordRule{ItemRole::scenery, "sky cloud shadow shading prop detail"},
    // A fallen tree is often a bridge, so these are left for their collision shapes to decide.
    KeywordRule{ItemRole::unknown, "trunk log branch stump"},
    KeywordRule{ItemRole::scenery, "tree bush shrub plant flower foliage vegetation"},
};

// These words name a kind only on a map object that refers to another. A lone portal is more often a level's exit.
constexpr std::array linked_keyword_rules{
    KeywordRule{ItemRole::level_object, "portal teleport teleporter warp", "portal"},
    KeywordRule{ItemRole::level_object, "timer countdown", "timer"},
    KeywordRule{ItemRole::level_object, "toggle flipflop", "toggle"},
    KeywordRule{ItemRole::level_object, "balloon", "balloon"},
    KeywordRule{ItemRole::level_object, "trigger zone sensor tripwire", "zone"},
};

RoleClassification by_keywords(const std::string& text, Source source) {
    const std::vector<std::string> terms = search_terms(text);
    for (const KeywordRule& rule : keyword_rules) {
        if (std::ranges::any_of(terms, [&](const std::string& term) { return is_in_list(term, rule.terms); }))
            return rule.role == ItemRole::unknown
                       ? RoleClassification{}
                       : RoleClassification{rule.role, rule.kind, source, text, rule.is_certain};
    }
    return {};
}

// A map that is drawn for this game can name any kind directly. Doors, goals, portals and hazards have rules of their
// own.
RoleClassification by_label(const std::string& text, Source source) {
    if (text.empty()) return {};
    const std::string plain = normalised_name(text);
    if (source == Source::type && is_in_list(plain, "loop looptheloop")) return {ItemRole::loop, "", source, text};
    // In other games a ledge or a bridge is plain ground, a barrel is a crate, and a character may be the player.
    const bool must_be_the_class = is_in_list(plain, "balloon barrel character spawner timer toggle wheel zone");
    const bool must_be_exact = must_be_the_class || is_in_list(plain, "ledge bridge");
    if (is_in_list(plain, "door goal spikes lava portal") || (must_be_the_class && source != Source::type))
        return by_keywords(text, source);
    for (const EntityKind* kind : all_kinds()) {
        if (kind->name() == text || (!must_be_exact && kind->name() == plain))
            return {ItemRole::level_object, kind->name(), source, text};
    }
    return by_keywords(text, source);
}

RoleClassification by_linked_keywords(const TiledAttributes& metadata) {
    const auto is_a_link = [](const TiledProperty& property) {
        return property.is_reference && parse_number(property.value).value_or(0) > 0 && !names_a_carrier(property);
    };
    if (std::ranges::none_of(metadata.properties, is_a_link)) return {};
    for (const auto& [text, source] : {std::pair(metadata.type, Source::type), {metadata.name, Source::name}}) {
        for (const KeywordRule& rule : linked_keyword_rules) {
            if (has_term(text, rule.terms)) return {rule.role, rule.kind, source, text};
        }
    }
    return {};
}

bool is_false(const std::string& value) {
    return is_in_list(lower_case(value.substr(0, 100)), "false no 0");
}

RoleClassification by_property(const TiledProperty& property) {
    if (property.is_reference) return {};
    const std::string name = normalised_name(property.name);
    const std::string value = lower_case(property.value.substr(0, 100));
    RoleClassification classification;
    const RoleClassification named = by_keywords(property.name, Source::property);
    // Before Tiled had boolean properties, a "nocollide" with no value was a common way to turn collision off.
    if (is_in_list(value, "true yes 1") || (value.empty() && named.role == ItemRole::scenery && named.is_certain)) {
        if (named.role != ItemRole::path) classification = named;
    } else if (is_false(value)) {
        if (named.role == ItemRole::solid && named.is_certain)
            classification = {.role = ItemRole::scenery, .is_certain = true};
    } else if (is_in_list(name, "bodytype body physics") && is_in_list(value, "static dynamic")) {
        classification = value == "static" ? RoleClassification{ItemRole::solid}
                                           : RoleClassification{ItemRole::level_object, "crate"};
    } else if (is_in_list(name, "type kind class role tag collision collisiontype")) {
        classification = by_keywords(property.value, Source::property);
    } else if (is_in_list(name, "to map tomap nextmap nextlevel targetmap destinationmap") && !value.empty()) {
        classification.role = ItemRole::goal;
    }
    if (classification.role == ItemRole::unknown) return {};
    return {classification.role, classification.kind, Source::property, property.name + '=' + value,
            classification.role == ItemRole::solid || classification.is_certain};
}

// The role that is later in ItemRole says more, so it wins: lava that collides is a hazard, and a static body that
// floats is one-way.
RoleClassification by_properties(const TiledAttributes& metadata) {
    RoleClassification best;
    for (const TiledProperty& property : metadata.properties) {
        RoleClassification classification = by_property(property);
        if (classification.role > best.role) best = std::move(classification);
    }
    return best;
}

// Tries the type, then the name, then the properties. On whether ground collides, a property overrides the other two.
RoleClassification by_metadata(const TiledAttributes& metadata,
                               RoleClassification (*by_text)(const std::string&, Source)) {
    RoleClassification classification = by_text(metadata.type, Source::type);
    if (classification.role == ItemRole::unknown) classification = by_text(metadata.name, Source::name);
    RoleClassification stated = by_properties(metadata);
    if (classification.role == ItemRole::door && stated.role == ItemRole::goal) return stated;
    if (classification.role == ItemRole::path) return classification;
    if (classification.role == ItemRole::one_way && stated.role == ItemRole::solid) return classification;
    return classification.is_item() || stated.role == ItemRole::unknown ? classification : stated;
}

}  // namespace

bool RoleClassification::is_named_platform() const {
    const std::vector<std::string> terms = search_terms(matched_text);
    return role == ItemRole::solid && std::ranges::count(terms, "platform") > 0;
}

bool RoleClassification::is_named_foreground() const {
    return role == ItemRole::scenery && !is_certain &&
           std::ranges::any_of(search_terms(matched_text),
                               [](const std::string& term) { return is_in_list(term, "foreground fg front"); }) &&
           std::ranges::none_of(search_terms(matched_text),
                                [](const std::string& term) { return term.starts_with("deco"); });
}

bool RoleClassification::is_enemy() const {
    return is_in_list(kind, "beetle hopper swooper");
}

bool names_a_carrier(const TiledProperty& property) {
    return property.is_reference && is_in_list(normalised_name(property.name), "rides rideson carrier attachedto");
}

RoleClassification classify_tile(const TiledAttributes& metadata) {
    RoleClassification classification = by_metadata(metadata, by_label);
    if (classification.is_named_platform()) classification.role = ItemRole::one_way;
    return classification;
}

RoleClassification classification_of(const TiledObject& object) {
    RoleClassification classification = by_metadata(object.metadata, by_label);
    if (object.form == TiledObject::Form::text) {
        const bool is_spoken =
            classification.source == Source::type && is_in_list(classification.kind, "hint character");
        return is_spoken ? classification : RoleClassification{ItemRole::level_object, "sign", Source::type, "text"};
    }
    if (classification.is_only_a_marker()) {
        if (RoleClassification linked = by_linked_keywords(object.metadata); linked.is_item()) return linked;
    }
    if (object.form == TiledObject::Form::polyline && classification.is_named_platform())
        classification.role = ItemRole::one_way;
    return classification;
}

RoleClassification classification_of(const MapLayer& layer) {
    RoleClassification classification = by_metadata(layer.metadata, by_keywords);
    for (const std::string& group : layer.groups) {
        RoleClassification of_group = by_keywords(group, Source::name);
        const bool denies_ground = of_group.role == ItemRole::scenery && of_group.is_certain &&
                                   !classification.is_item() && !classification.is_certain;
        if (classification.role == ItemRole::unknown || denies_ground) classification = std::move(of_group);
    }
    classification.source = Source::layer;
    return classification;
}

RoleClassification classify_file_name(const std::string& name) {
    return by_keywords(name, Source::image);
}

bool is_covered_by(const TiledProperty& property, const RoleClassification& classification) {
    const RoleClassification stated = by_property(property);
    if (stated.role != ItemRole::unknown)
        return stated.is_ground() ? classification.is_ground() && stated.role <= classification.role
                                  : stated.role == classification.role && stated.kind == classification.kind;
    // A property such as "ladder: false" asks for nothing when its owner is not a ladder.
    const ItemRole named = by_keywords(property.name, Source::property).role;
    return !property.is_reference && is_false(property.value) && named != ItemRole::unknown &&
           named != classification.role;
}

std::optional<std::string> find_property(const TiledAttributes& metadata, std::string_view names) {
    for (const TiledProperty& property : metadata.properties) {
        if (is_in_list(normalised_name(property.name), names)) return property.value;
    }
    return std::nullopt;
}

}  // namespace fox::tiled
