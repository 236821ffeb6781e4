#include "editor/survey.hpp"

#include <fmt/format.h>

#include "view/parallax.hpp"
#include "view/prop_figure.hpp"

namespace fox {
namespace {

constexpr Bounds everywhere = Bounds::around({}, {1e7, 1e7});

Bounds stand_in_at(Vec2 foot) {
    return Bounds::around(foot + up * 0.6, {0.5, 0.6});
}

// What is wrong keeps its default. The check is what reports it.
void read_leniently(const JsonText& json, const std::function<void(ObjectReader&)>& read) {
    Diagnostics ignored;
    if (!json.root()) return;
    ObjectReader::read({*json.root(), "", ignored}, "", [&](ObjectReader& fields) {
        read(fields);
        fields.give_up();
    });
}

}  // namespace

Bounds body_of(const Placement& placement) {
    Bounds body = Shape::box(placement.blueprint.size).placed(placement.centre(), placement.angle_rad).bounds();
    for (const Blueprint::Part& part : placement.blueprint.parts)
        body = body.with(part.spec.shape.placed(placement.centre() + part.centre, part.angle_rad).bounds());
    return body;
}

Prop prop_in(const JsonText& json) {
    Prop prop{json.string("type")};
    read_leniently(json, [&](ObjectReader& fields) { describe(fields, prop); });
    return prop;
}

Bounds Survey::measure_object(const JsonText& json, Gist& gist) const {
    Placement placement{.kind = kind_named(gist.type)};
    const auto at = json.point("at");
    if (!at || placement.kind == nullptr) return gist.body = at ? stand_in_at(*at) : Bounds{};
    placement.at = *at;
    read_leniently(json, [&](ObjectReader& fields) { placement.kind->describe(fields, placement.props); });
    placement.blueprint = placement.kind->blueprint(placement.props, {*at, tuning_});
    placement.angle_rad = placement.blueprint.angle_rad;
    gist.body = body_of(placement);
    if (const FieldInfo* links = links_field_of(Part::objects, gist.type)) gist.targets = json.names(links->key);
    return placement.home().with(gist.body);
}

const Theme::Prop* Survey::look_of(const JsonText& prop) const {
    const ByName<Theme::Prop>& known = wardrobe_.art->theme.props;
    if (const auto found = known.find(prop.string("type")); found != known.end()) return &found->second;
    // The reader finds it in another letter case, or takes in the level's own picture.
    Scenery scenery;
    read_leniently(prop, [&](ObjectReader& fields) { SceneryReader(wardrobe_, scenery).read_prop(fields); });
    return scenery.props.empty() ? nullptr : &known.find(scenery.props.front().name)->second;
}

Bounds Survey::measure_prop(const JsonText& json, Gist& gist) const {
    if (!json.point("at")) return {};
    Prop prop = prop_in(json);
    const Theme& theme = wardrobe_.art->theme;
    for (const auto* layers : {&theme.layers, &theme.foreground}) {
        const auto layer = std::ranges::find(*layers, prop.layer, &Theme::Layer::name);
        if (layer != layers->end()) gist.layer = &*layer;
    }
    if (gist.layer != nullptr) prop = on_its_layer(prop, *gist.layer);
    const Theme::Prop* look = look_of(json);
    gist.body = look == nullptr ? stand_in_at(prop.at) : prop.place()(bounds_of(*look));
    if (gist.layer != nullptr) return everywhere;
    return prop.shape.empty() ? gist.body : gist.body.with(prop.place()(Bounds::of(prop.shape)));
}

void Survey::note(Ref ref, const std::string& text) {
    const auto part = static_cast<size_t>(ref.part);
    gists_[part].resize(std::max<size_t>(gists_[part].size(), ref.index + 1));
    reaches_[part].resize(gists_[part].size());
    Gist& gist = gists_[part][ref.index];
    for (auto [entry, end] = ids_.equal_range(gist.id); entry != end;)
        entry = entry->second == ref ? ids_.erase(entry) : std::next(entry);

    const JsonText json(text);
    gist = {.type = json.string("type"), .id = ref.part == Part::objects ? json.string("id") : ""};
    if (!gist.id.empty()) ids_.emplace(gist.id, ref);
    Bounds& reach = reaches_[part][ref.index];
    switch (ref.part) {
        case Part::level:
            reach = gist.body = stand_in_at(json.point("start").value_or(Vec2{}));
            break;
        case Part::terrain:
            reach = gist.body = Bounds::of(json.points("points"));
            // A hill is solid beneath, and a platform stands on posts.
            if (!reach.empty() && piece_type_of(gist.type).ends == Ends::open) reach.min.y = everywhere.min.y;
            break;
        case Part::objects:
            reach = measure_object(json, gist);
            break;
        case Part::props:
            reach = measure_prop(json, gist);
            break;
        case Part::cameras:
            reach = gist.body = json.point("from") && json.point("to")
                                    ? Bounds::between(*json.point("from"), *json.point("to"))
                                    : Bounds{};
    }
}

std::vector<Ref> Survey::reaching(const Bounds& area) const {
    std::vector<Ref> found;
    for (size_t part = 0; part < reaches_.size(); ++part) {
        for (int index = 0; index < std::ssize(reaches_[part]); ++index) {
            if (reaches_[part][index].overlaps(area)) found.push_back({static_cast<Part>(part), index});
        }
    }
    return found;
}

Bounds Survey::extent() const {
    Bounds all;
    for (const Part part : {Part::level, Part::terrain, Part::objects}) {
        for (const Gist& gist : gists_[static_cast<size_t>(part)]) all = all.with(gist.body);
    }
    return all;
}

std::optional<Ref> Survey::with_id(std::string_view id) const {
    const auto found = ids_.find(id);
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Ref> Survey::linked_to(const std::function<bool(const std::string&)>& is_target) const {
    std::vector<Ref> found;
    const std::vector<Gist>& objects = gists_[static_cast<size_t>(Part::objects)];
    for (int index = 0; index < std::ssize(objects); ++index) {
        if (std::ranges::any_of(objects[index].targets, is_target)) found.push_back({Part::objects, index});
    }
    return found;
}

std::string Survey::fresh_id(std::string_view stem) const {
    const size_t last = stem.find_last_not_of("0123456789");
    if (last != std::string_view::npos && stem[last] == '_') stem = stem.substr(0, last);
    for (int number = 1;; ++number) {
        if (std::string id = fmt::format("{}_{}", stem, number); !ids_.contains(id)) return id;
    }
}

}  // namespace fox
