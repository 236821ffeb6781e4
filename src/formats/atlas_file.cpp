#include "formats/atlas_file.hpp"

#include "formats/named_entry.hpp"
#include "formats/object_reader.hpp"

namespace fox {
namespace {

MapPage page_in(ObjectReader& fields, const Art& art) {
    MapPage page{.picture = named_entry(fields.need("sprite"), art.sprites, "sprite")};
    fields.required().text("name", page.name, "");
    fields.required().points("spots", page.spots, 1, "");
    for (const ValueReader& entry : fields.list("figures")) {
        ObjectReader::read(entry, "this figure", [&](ObjectReader& inner) {
            MapPage::Figure& figure = page.figures.emplace_back();
            figure.rig = named_entry(inner.need("rig"), art.rigs, "rig");
            inner.required().point("at", figure.at, "");
            inner.number("scale", figure.scale, {0.01, 10}, "");
        });
    }
    return page;
}

}  // namespace

std::optional<Atlas> load_atlas(const Art& art, Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.errors();
    const auto document = load_document(art.folder + "/map.json", diagnostics);
    if (!document) return std::nullopt;
    const ValueReader root(document->root(), "map", diagnostics);
    Atlas atlas;
    for (const ValueReader& world : root.table())
        ObjectReader::read(world, "this world",
                           [&](ObjectReader& fields) { atlas.emplace(world.name(), page_in(fields, art)); });
    if (atlas.empty()) root.error("the map needs a world");
    return diagnostics.errors() > errors_before ? std::nullopt : std::optional(std::move(atlas));
}

}  // namespace fox
