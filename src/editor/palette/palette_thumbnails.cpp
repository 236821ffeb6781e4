#include "editor/palette/palette_thumbnails.hpp"

#include <fmt/format.h>

#include <ranges>

#include "core/utf8.hpp"
#include "editor/files/folder_listing.hpp"
#include "formats/level/level_file.hpp"
#include "formats/level/prefab_editing.hpp"

namespace fox {
namespace {

Level one_of_each(const Tuning& tuning) {
    std::string objects;
    double x = 0;
    for (const EntityKind* kind : all_kinds())
        objects += new_entry(LevelSection::objects, kind->name(), {x += 20, 0}) + ',';
    Diagnostics ignored;
    AssetContext none;
    const std::string text = fmt::format(R"({{"format": {}, "objects": [{}]}})", level_format, objects);
    return read_level_preview(JsonDocument::parse({"", text}, ignored).value(), tuning, none);
}

void draw_ground_diagram(const Painter& painter, const Polyline& shape) {
    if (shape.size() < 3) return;
    painter.fill(shape, Colour{0xc98a4b, 0.8});
    painter.line(shape, palette::cream, 1.5 / painter.pixels_per_metre(), LineEnds::joined);
}

PaletteThumbnails::Thumbnail curve_thumbnail(const TerrainEntryType& type) {
    const TerrainPiece curve{&type};
    Polyline shape = curve.curve_outline();
    if (type.form == TerrainForm::loop) {
        shape = ArcShape{curve.loop_radius_m, -90, 270, Loop::thickness_m}.outline();
        for (Vec2& point : shape) point.y += curve.loop_radius_m;
    } else if (type.form == TerrainForm::bowl) {
        shape = ArcShape{curve.bowl.depth_m, -180, 0}.outline();
    }
    const auto picture = [shape](const Painter& painter) { draw_ground_diagram(painter, shape); };
    return {LevelSection::terrain,
            std::string(type.name),
            Bounds::of(shape).grown(0.6),
            picture,
            {PaletteGroup::curves, keywords_of_curve(type.name)},
            type.summary};
}

}  // namespace

PaletteThumbnails::Sample::Sample(Level sample_level, AssetCollector& assets)
    : level(std::move(sample_level)), renderer(level, assets) {
    for (EntityId id = 0; id < std::ssize(level.objects); ++id) entities.push_back(level.initial_entity(id));
}

void PaletteThumbnails::Sample::draw(const Painter& painter, std::span<const Entity> chosen,
                                     const Bounds& bounds) const {
    using enum KindArt::Depth;
    for (const KindArt::Depth depth : {far_behind, behind_ground, on_ground, in_front})
        renderer.draw(painter, {chosen, 1, 0.5, bounds.grown(10), true}, depth);
}

void PaletteThumbnails::add_kinds(const Tuning& tuning, AssetCollector& assets) {
    const Sample& sample = samples_.emplace_back(one_of_each(tuning), assets);
    for (const Entity& entity : sample.entities) {
        const LevelObject& object = sample.level.objects[entity.id];
        const Bounds bounds = object_bounds(object);
        const auto picture = [&sample, &entity, at = object.at, bounds](const Painter& painter) {
            sample.draw(painter.within(Transform::translation(-at)), {&entity, 1}, bounds);
        };
        thumbnails_.push_back({LevelSection::objects, std::string(object.kind->name()),
                               bounds.moved(-object.at).grown(0.3), picture,
                               listing_of_kind(object.kind->name(), object.spec), object.kind->summary()});
    }
}

void PaletteThumbnails::add_prefab(EditSession& session, const std::string& file, AssetCollector& assets) {
    constexpr size_t most_drawn = 100;
    const Bounds bounds = session.prefab_bounds(file).with(Vec2{}).grown(0.3);
    const Sample& sample = samples_.emplace_back(session.read_sample(level_with_prefab(file)), assets);
    PropDrawableFactory factory(assets, {});
    std::vector<PropDrawable> props;
    for (const Prop& prop : sample.level.scenery.props) {
        if (prop.is_in_the_world() && props.size() < most_drawn) props.push_back(factory.make_drawable(prop));
    }
    const auto picture = [&sample, props, bounds](const Painter& painter) {
        for (const PropDrawable& prop : props) prop.draw_still(painter);
        const Terrain& terrain = sample.level.painted_terrain();
        for (const Polyline& outline : terrain.outlines()) draw_ground_diagram(painter, clipped(outline, bounds));
        for (const Polyline& platform : terrain.platforms()) {
            if (bounds.contains(platform.front()))
                painter.line(platform, palette::cream, 2 / painter.pixels_per_metre());
        }
        sample.draw(painter,
                    {sample.entities.data(), sample.entities.size() < most_drawn ? sample.entities.size() : most_drawn},
                    bounds);
    };
    thumbnails_.push_back({LevelSection::prefabs, file, bounds, picture, {PaletteGroup::prefabs, ""}});
}

void PaletteThumbnails::add_props(EditSession& session, AssetCollector& assets) {
    // Reading a prop adds its picture to the theme's props.
    const std::vector<std::string> pictures = list_folder(session.level_folder(), ".png").files;
    for (const std::string& name : pictures | std::views::take(most_own_files))
        session.entry_index().theme_prop_of(EditableJson(new_entry(LevelSection::props, name, {})));
    PropDrawableFactory factory(assets, {});
    for (const auto& [name, prop] : session.art().theme.props) {
        const PropDrawable drawable = factory.make_drawable({name});
        const auto picture = [drawable](const Painter& painter) {
            drawable.draw_still(painter);
            drawable.draw_moving(painter, 0);
        };
        const bool is_ground = !prop.solid.empty() || !prop.platform.empty();
        const PaletteGroup group = prop.is_custom ? PaletteGroup::pictures
                                   : is_ground    ? PaletteGroup::solid_props
                                                  : PaletteGroup::scenery;
        thumbnails_.push_back({LevelSection::props,
                               name,
                               drawable.bounds(),
                               picture,
                               {group, prop.is_custom ? "image own custom" : "decoration"}});
    }
}

PaletteThumbnails::PaletteThumbnails(EditSession& session) {
    Diagnostics ignored;
    AssetCollector assets(session.art(), "", assets_, ignored);
    add_kinds(session.tuning(), assets);
    for (const TerrainEntryType& type : terrain_types) {
        if (type.form != TerrainForm::points) thumbnails_.push_back(curve_thumbnail(type));
    }
    const std::vector<std::string> prefabs = prefab_files_under(session.level_folder());
    for (const std::string& file : prefabs | std::views::take(most_own_files)) {
        if (utf8::is_valid(file)) add_prefab(session, file, assets);
    }
    add_props(session, assets);
    std::ranges::stable_sort(thumbnails_, {}, [](const Thumbnail& one) { return one.listing.group; });
}

std::vector<const PaletteThumbnails::Thumbnail*> PaletteThumbnails::find(std::string_view search,
                                                                         LevelSection preferred) const {
    std::vector<std::pair<int, const Thumbnail*>> scored;
    for (const Thumbnail& one : thumbnails_) {
        if (const int score = search_score(search, short_type(one.section, one.type), one.listing, one.summary);
            score > 0)
            scored.emplace_back(score, &one);
    }
    std::ranges::stable_sort(scored, std::greater<>(),
                             [&](const auto& one) { return std::pair(one.first, one.second->section == preferred); });
    std::vector<const Thumbnail*> found;
    for (const auto& [score, thumbnail] : scored) {
        // A summary mentions many things in passing, so it counts only when nothing else matches.
        if (score >= good_search_score || scored.front().first < good_search_score) found.push_back(thumbnail);
    }
    return found;
}

}  // namespace fox
