#include "editor/canvas/palette_thumbnails.hpp"

#include <fmt/format.h>

#include "formats/level/level_file.hpp"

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

PaletteThumbnails::Thumbnail curve_thumbnail(const TerrainEntryType& type) {
    const TerrainPiece curve{&type};
    Polyline shape = curve.curve_outline();
    if (type.form == TerrainForm::loop) {
        shape = ArcShape{curve.loop_radius_m, -90, 270, Loop::thickness_m}.outline();
        for (Vec2& point : shape) point.y += curve.loop_radius_m;
    } else if (type.form == TerrainForm::bowl) {
        shape = ArcShape{curve.bowl.depth_m, -180, 0}.outline();
    }
    const auto picture = [shape](const Painter& painter) {
        painter.fill(shape, Colour{0xc98a4b, 0.8});
        painter.line(shape, palette::cream, 1.5 / painter.pixels_per_metre(), LineEnds::joined);
    };
    return {LevelSection::terrain, std::string(type.name), Bounds::of(shape).grown(0.6), picture,
            std::string(type.summary)};
}

}  // namespace

PaletteThumbnails::PaletteThumbnails(const EditSession& session) : level_(one_of_each(session.tuning())) {
    Diagnostics ignored;
    AssetCollector assets(session.art(), "", assets_, ignored);
    renderer_.emplace(level_, assets);
    for (EntityId id = 0; id < std::ssize(level_.objects); ++id) entities_.push_back(level_.initial_entity(id));
    for (const Entity& entity : entities_) {
        const LevelObject& object = level_.objects[entity.id];
        const Bounds bounds = object_bounds(object);
        const auto picture = [this, &entity, at = object.at, bounds](const Painter& painter) {
            using enum KindArt::Depth;
            for (const KindArt::Depth depth : {far_behind, behind_ground, on_ground, in_front})
                renderer_->draw(painter.within(Transform::translation(-at)),
                                {{&entity, 1}, 1, 0.5, bounds.grown(10), true}, depth);
        };
        thumbnails_.push_back({LevelSection::objects, std::string(object.kind->name()),
                               bounds.moved(-object.at).grown(0.3), picture,
                               fmt::format("{} {}", object.spec.walks ? "enemy enemies" : "", object.kind->summary())});
    }
    for (const TerrainEntryType& type : terrain_types) {
        if (type.form != TerrainForm::points) thumbnails_.push_back(curve_thumbnail(type));
    }
    PropDrawableFactory factory(assets, {});
    for (const auto& [name, theme_prop] : session.art().theme.props) {
        const PropDrawable drawable = factory.make_drawable({name});
        thumbnails_.push_back({LevelSection::props, name, drawable.bounds(), [drawable](const Painter& painter) {
                                   drawable.draw_still(painter);
                                   drawable.draw_moving(painter, 0);
                               }});
    }
}

}  // namespace fox
