#include "support/design_claims.hpp"

#include "formats/json/json_object_reader.hpp"
#include "support/test_levels.hpp"

namespace fox::test {
namespace {

HardPress read_press(JsonObjectReader& fields, const Level& level) {
    HardPress press;
    fields.required().text("what", press.what, "");
    if (const auto name = fields.find("turns_on")) {
        std::vector<std::string_view> ids;
        for (const LevelObject& object : level.objects) ids.emplace_back(object.name);
        if (const auto index = name->one_of(ids, "id")) press.turns_on = static_cast<EntityId>(*index);
    } else if (const auto corners = fields.require("lands")) {
        press.lands = Bounds::of(corners->points(2).value_or(Polyline{}));
    }
    return press;
}

}  // namespace

DesignClaims load_design_claims(const std::filesystem::path& level) {
    Diagnostics diagnostics;
    DesignClaims claims{load_bundle(level, source_folder / "assets", diagnostics)};
    const auto document = load_document(source_folder / "tests/content/claims" / level.filename(), diagnostics);
    if (!claims.bundle || !document) throw std::runtime_error(diagnostics.report());
    JsonObjectReader::read({document->root(), "notes", diagnostics}, "the notes", [&](JsonObjectReader& fields) {
        for (const JsonValueReader& press : fields.list("presses"))
            JsonObjectReader::read(press, "this press", [&](JsonObjectReader& inner) {
                claims.presses.push_back(read_press(inner, claims.bundle->level));
            });
    });
    if (!diagnostics.entries().empty()) throw std::runtime_error(diagnostics.report());
    return claims;
}

}  // namespace fox::test
