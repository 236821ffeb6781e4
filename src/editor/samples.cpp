#include "editor/samples.hpp"

#include <fmt/format.h>

#include "formats/level_file.hpp"

namespace fox {
namespace {

Level one_of_each(const Tuning& tuning) {
    std::string objects;
    double x = 0;
    for (const Kind* kind : all_kinds()) objects += new_entry(Part::objects, kind->name(), {x += 20, 0}) + ',';
    Diagnostics ignored;
    Wardrobe none;
    const std::string text = fmt::format(R"({{"format": {}, "objects": [{}]}})", level_format, objects);
    return read_draft(Document::parse({"", text}, ignored).value(), tuning, none);
}

}  // namespace

Samples::Samples(const Workbench& bench) : level_(one_of_each(bench.tuning())) {
    Diagnostics ignored;
    ArtPicker picker(bench.art(), "", pickings_, ignored);
    cast_.emplace(level_, picker);
    for (ThingId id = 0; id < std::ssize(level_.objects); ++id) things_.push_back(level_.fresh_thing(id));
    for (const Thing& thing : things_) {
        const Placement& placement = level_.objects[thing.id];
        const Bounds bounds = body_of(placement);
        const auto picture = [this, &thing, at = placement.at, bounds](const Painter& painter) {
            using enum Look::Depth;
            for (const Look::Depth depth : {far_behind, behind_ground, on_ground, in_front})
                cast_->draw(painter.within(Transform::moving(-at)), {{&thing, 1}, 1, 0.5, bounds.grown(10), true},
                            depth);
        };
        samples_.push_back(
            {Part::objects, std::string(placement.kind->name()), bounds.moved(-placement.at).grown(0.3), picture,
             fmt::format("{} {}", placement.blueprint.walks ? "enemy enemies" : "", placement.kind->summary())});
    }
    PropCaster caster(picker, {});
    for (const auto& [name, look] : bench.art().theme.props) {
        const PropFigure figure = caster.figure_of({name});
        samples_.push_back({Part::props, name, figure.bounds(), [figure](const Painter& painter) {
                                figure.draw_still(painter);
                                figure.draw_moving(painter, 0);
                            }});
    }
}

}  // namespace fox
