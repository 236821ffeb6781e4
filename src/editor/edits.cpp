#include "editor/edits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/layout.hpp"

namespace fox {
namespace {

// An empty new id drops the link.
using Renamings = ByName<std::string>;

void relink(Workbench& bench, Ref ref, const Renamings& renamings) {
    const Gist& gist = bench.survey()[ref];
    std::vector<std::string> targets = gist.targets;
    for (std::string& target : targets) {
        if (const auto found = renamings.find(target); found != renamings.end()) target = found->second;
    }
    std::erase(targets, "");
    if (targets == gist.targets) return;
    bench.change(
        ref, [&, key = links_field_of(ref.part, gist.type)->key](JsonText& json) { json.set(key, json_of(targets)); });
}

// An id that another object still has is left alone.
void relink_all(Workbench& bench, Renamings renamings) {
    std::erase_if(renamings, [&](const auto& entry) { return bench.survey().with_id(entry.first).has_value(); });
    for (const Ref ref : bench.survey().linked_to([&](const std::string& id) { return renamings.contains(id); }))
        relink(bench, ref, renamings);
}

std::vector<std::pair<Part, JsonText>> entries_in(const std::string& json) {
    std::vector<std::pair<Part, JsonText>> entries;
    const auto take = [&](Value value, std::optional<Part> part) {
        const JsonText entry{std::string(value.spelling())};
        if (entry.string("type").empty()) return;
        for (const Part candidate : {Part::terrain, Part::objects, Part::cameras, Part::props}) {
            if (!part && info_of(candidate, entry.string("type")) != nullptr) part = candidate;
        }
        entries.emplace_back(*part, entry);
    };
    // In brackets, lines that were copied from a file are a list too.
    Diagnostics ignored;
    const auto document = Document::parse({"", '[' + json + "\n]"}, ignored);
    for (const Value value : document ? document->root().items() : std::vector<Value>{}) {
        for (const Value item : value.type() == Value::Type::array ? value.items() : std::vector{value})
            take(item, std::nullopt);
        const JsonText level{std::string(value.spelling())};
        for (const Part part : listed_parts) {
            const auto list = level.find(key_of(part));
            for (const Value item : list && list->type() == Value::Type::array ? list->items() : std::vector<Value>{})
                take(item, part);
        }
    }
    return entries;
}

// `renamed` has the ids that the pasted objects could not keep.
void restore_incoming_links(Workbench& bench, const Renamings& renamed) {
    for (const CutLinks::Incoming& link : bench.last_cut.incoming) {
        const FieldInfo* field = links_field_of(link.source.part, bench.survey()[link.source].type);
        const std::string& id = renamed.contains(link.id) ? renamed.at(link.id) : link.id;
        std::vector<std::string> targets = bench.survey()[link.source].targets;
        if (field == nullptr || std::ranges::count(targets, id) > 0) continue;
        targets.insert(targets.begin() + static_cast<ptrdiff_t>(std::min(link.position, targets.size())), id);
        bench.change(link.source, [&](JsonText& json) { json.set(field->key, json_of(targets)); });
    }
}

}  // namespace

void delete_selection(Workbench& bench) {
    Renamings gone;
    for (const Ref ref : std::set(bench.selection)) {
        if (ref == the_level) continue;
        if (const std::string& id = bench.survey()[ref].id; !id.empty()) gone[id];
        bench.manuscript.set(ref, "");
    }
    relink_all(bench, gone);
}

void move_selection(Workbench& bench, Vec2 by) {
    for (const Ref ref : bench.selection) bench.manuscript.set(ref, moved(ref.part, bench.entry(ref), by).text());
}

void flip_selection(Workbench& bench) {
    for (const Ref ref : bench.selection) {
        if (ref.part == Part::props)
            bench.change(ref,
                         [](JsonText& prop) { prop.flag("flip") ? prop.erase("flip") : prop.set("flip", "true"); });
    }
}

bool put_on_layer(Workbench& bench, std::string_view layer) {
    bool has_lost_a_shape = false;
    for (const Ref prop : bench.selection) {
        const Vec2 foot = bench.foot_to_world(prop)(bench.entry(prop).point("at").value_or(Vec2{}));
        bench.change(prop, [&](JsonText& json) {
            layer == Prop::back ? json.erase("layer") : json.set("layer", json_string(layer));
        });
        const Vec2 at = bench.foot_to_world(prop).inverse()(foot);
        bench.change(prop, [&](JsonText& json) {
            // A layer that hardly scrolls would put it beyond the world.
            json.set_point("at", {std::abs(at.x) < world_limit_m ? at.x : foot.x, at.y});
            if (bench.survey()[prop].layer == nullptr) return;
            has_lost_a_shape = has_lost_a_shape || json.find("shape");
            json.erase("shape").erase("collision");
        });
    }
    return has_lost_a_shape;
}

void change_theme(Workbench& bench, std::string_view theme) {
    bench.change(the_level, [&](JsonText& json) { json.set("theme", json_string(theme), "start"); });
    if (!bench.art().theme.times.contains(bench.entry(the_level).string("time")))
        bench.change(the_level, [](JsonText& json) { json.erase("time"); });
    for (Ref prop{Part::props}; prop.index < bench.manuscript.count(prop.part); ++prop.index) {
        if (bench.survey()[prop].layer == nullptr && !prop_in(bench.entry(prop)).is_in_the_world())
            bench.change(prop, [](JsonText& json) { json.erase("layer"); });
    }
}

void retype_camera(JsonText& region, const EntryInfo& type) {
    const Vec2 middle = mix(region.point("from").value_or(Vec2{}), region.point("to").value_or(Vec2{}), 0.5);
    const JsonText fresh(new_entry(Part::cameras, type.type, middle));
    for (const FieldInfo& field : fields_of(Part::cameras, region.string("type"))) {
        if (std::ranges::count(type.fields, field.key, &FieldInfo::key) == 0) region.erase(field.key);
    }
    region.set("type", json_string(type.type));
    for (const FieldInfo& field : type.fields) {
        if (!region.find(field.key) && fresh.find(field.key)) region.set(field.key, fresh.find(field.key)->spelling());
    }
}

std::string copy_of_selection(const Workbench& bench) {
    std::vector<std::string> lists;
    for (const Part part : listed_parts) {
        std::vector<std::string_view> entries;
        for (const Ref ref : bench.selection) {
            if (ref.part == part) entries.emplace_back(bench.manuscript.json(ref));
        }
        if (!entries.empty()) lists.push_back(fmt::format("\"{}\": [{}]", key_of(part), fmt::join(entries, ", ")));
    }
    Diagnostics ignored;
    return lists.empty() ? ""
                         : canonical_layout(
                               Document::parse({"", fmt::format("{{{}}}", fmt::join(lists, ", "))}, ignored).value());
}

std::string cut_selection(Workbench& bench) {
    CutLinks cut{.json = copy_of_selection(bench), .entries = bench.selection};
    if (cut.json.empty()) return "";
    cut.entries.erase(the_level);
    for (const Ref source : bench.survey().linked_to([](const std::string&) { return true; })) {
        const std::vector<std::string>& ids = bench.survey()[source].targets;
        for (size_t position = 0; position < ids.size(); ++position) {
            const auto target = bench.survey().with_id(ids[position]);
            if (!target || cut.entries.contains(source) == cut.entries.contains(*target)) continue;
            if (cut.entries.contains(source)) {
                cut.outgoing[ids[position]] = *target;
            } else {
                cut.incoming.push_back({source, position, ids[position]});
            }
        }
    }
    delete_selection(bench);
    bench.last_cut = std::move(cut);
    return bench.last_cut.json;
}

bool paste(Workbench& bench, const std::string& json, std::optional<Vec2> foot) {
    const auto entries = entries_in(json);
    if (entries.empty()) return false;
    CutLinks& cut = bench.last_cut;
    const bool was_cut_here = json == cut.json;
    const bool is_a_move =
        was_cut_here && std::ranges::none_of(cut.entries, [&](Ref ref) { return bench.manuscript.has(ref); });
    bench.selection.clear();
    Renamings renamed;
    Bounds all;
    for (auto [part, entry] : entries) {
        if (const std::string id = entry.string("id"); bench.survey().with_id(id))
            entry.set("id", json_string(renamed[id] = bench.survey().fresh_id(id)));
        const Ref ref = bench.manuscript.add(part, entry.text());
        bench.selection.insert(ref);
        const auto at = entry.point(foot_key(part));
        all = at ? all.with(*at) : all.with(bench.survey()[ref].body);
    }
    for (const Ref ref : bench.selection) {
        Renamings own = renamed;
        for (const std::string& target : bench.survey()[ref].targets) {
            if (was_cut_here && cut.outgoing.contains(target)) {
                own[target] = bench.survey()[cut.outgoing.at(target)].id;
            } else if (!bench.survey().with_id(target)) {
                own[target];
            }
        }
        relink(bench, ref, own);
    }
    if (is_a_move) {
        restore_incoming_links(bench, renamed);
        cut.entries.insert(bench.selection.begin(), bench.selection.end());
    }
    if (foot && !all.empty())
        move_selection(bench, *foot - Vec2{std::round(all.centre().x - all.min.x) + all.min.x, all.min.y});
    return true;
}

bool toggle_link(Workbench& bench, Ref source, Ref target) {
    const FieldInfo* field = links_field_of(source.part, bench.survey()[source].type);
    const Kind* kind = target.part == Part::objects ? kind_named(bench.survey()[target].type) : nullptr;
    if (field == nullptr || kind == nullptr || !kind->can_be_worked() || source == target) return false;
    if (bench.survey()[target].id.empty()) rename(bench, target, bench.survey().fresh_id(kind->name()));
    std::vector<std::string> targets = bench.survey()[source].targets;
    if (std::erase(targets, bench.survey()[target].id) == 0) targets.push_back(bench.survey()[target].id);
    bench.change(source, [&](JsonText& json) { json.set(field->key, json_of(targets)); });
    return true;
}

void rename(Workbench& bench, Ref ref, const std::string& id) {
    const std::string old = bench.survey()[ref].id;
    bench.change(ref, [&](JsonText& json) { id.empty() ? json.erase("id") : json.set("id", json_string(id), "at"); });
    if (!old.empty()) relink_all(bench, {{old, id}});
}

}  // namespace fox
