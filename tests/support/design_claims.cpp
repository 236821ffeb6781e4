#include "support/design_claims.hpp"

#include "formats/json/json_object_reader.hpp"
#include "game/level/ground_snap.hpp"
#include "support/test_levels.hpp"

namespace fox::test {
namespace {

class ClaimsReader {
public:
    explicit ClaimsReader(const LevelBundle& bundle) : bundle_(bundle) {}

    KeyStretch stretch(JsonObjectReader& fields) const {
        KeyStretch stretch{spawn_options(fields)};
        fields.required().point("end", stretch.end, "");
        stretch.without = ids(fields.list("without"));
        fields.flag("without_roll", stretch.without_roll, "");
        if (stretch.without.empty() && !stretch.without_roll) fields.object().error("this stretch takes nothing out");
        return stretch;
    }

    HardPress press(JsonObjectReader& fields) const {
        HardPress press;
        fields.required().text("what", press.what, "");
        if (const auto name = fields.find("turns_on")) {
            for (const EntityId id : ids({*name})) press.turns_on = id;
        } else if (const auto corners = fields.require("lands")) {
            press.lands = Bounds::of(corners->points(2).value_or(Polyline{}));
        }
        return press;
    }

private:
    IdSet ids(const std::vector<JsonValueReader>& names) const {
        std::vector<std::string_view> known;
        for (const LevelObject& object : bundle_.level.objects) known.emplace_back(object.name);
        IdSet found;
        for (const JsonValueReader& name : names) {
            if (const auto index = name.one_of(known, "id")) found.insert(static_cast<EntityId>(*index));
        }
        return found;
    }

    RunStart spawn_options(JsonObjectReader& fields) const {
        Vec2 start;
        fields.required().point("start", start, "");
        const auto centre = standing_centre(bundle_.level.terrain, start, bundle_.tuning.hero.radius_m);
        if (!centre) fields.object().error("there is no room for the hero at this start");
        return {{.latched = ids(fields.list("on"))}, centre};
    }

    const LevelBundle& bundle_;
};

}  // namespace

DesignClaims load_design_claims(const std::filesystem::path& level) {
    Diagnostics diagnostics;
    DesignClaims claims{load_bundle(level, source_folder / "assets", diagnostics)};
    const auto document = load_document(source_folder / "tests/content/claims" / level.filename(), diagnostics);
    if (!claims.bundle || !document) throw std::runtime_error(diagnostics.report());
    const ClaimsReader reader(*claims.bundle);
    JsonObjectReader::read({document->root(), "notes", diagnostics}, "the notes", [&](JsonObjectReader& fields) {
        fields.required().text("idea", claims.idea, "");
        if (const auto stretch = fields.require("stretch"))
            JsonObjectReader::read(*stretch, "the stretch",
                                   [&](JsonObjectReader& inner) { claims.stretch = reader.stretch(inner); });
        for (const JsonValueReader& press : fields.list("presses"))
            JsonObjectReader::read(press, "this press",
                                   [&](JsonObjectReader& inner) { claims.presses.push_back(reader.press(inner)); });
    });
    if (!diagnostics.entries().empty()) throw std::runtime_error(diagnostics.report());
    return claims;
}

}  // namespace fox::test
