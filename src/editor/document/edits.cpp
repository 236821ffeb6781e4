#include "editor/document/edits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/json/json_formatter.hpp"

namespace fox {
namespace {

std::vector<std::pair<LevelSection, EditableJson>> entries_in(const std::string& json) {
    std::vector<std::pair<LevelSection, EditableJson>> entries;
    const auto take = [&](JsonValue value, std::optional<LevelSection> section) {
        const EditableJson entry{std::string(value.raw_text())};
        if (!section && !entry.find("type")) section = LevelSection::prefabs;
        if (entry.string(type_key(section.value_or(LevelSection::objects))).empty()) return;
        for (const LevelSection candidate :
             {LevelSection::terrain, LevelSection::objects, LevelSection::cameras, LevelSection::props}) {
            if (!section && description_of(candidate, entry.string("type")) != nullptr) section = candidate;
        }
        entries.emplace_back(*section, entry);
    };
    // Adding brackets makes lines that were copied from a level file parse as a list.
    Diagnostics ignored;
    const auto document = JsonDocument::parse({"", '[' + json + "\n]"}, ignored);
    for (const JsonValue value : document ? document->root().items() : std::vector<JsonValue>{}) {
        for (const JsonValue item : value.type() == JsonValue::Type::array ? value.items() : std::vector{value})
            take(item, std::nullopt);
        const EditableJson level{std::string(value.raw_text())};
        for (const LevelSection section : list_sections) {
            const auto list = level.find(key_of(section));
            for (const JsonValue item :
                 list && list->type() == JsonValue::Type::array ? list->items() : std::vector<JsonValue>{})
                take(item, section);
        }
    }
    return entries;
}

// `renamed` holds the new ids of the pasted objects whose old ids were taken.
void restore_incoming_links(EditSession& session, const Renamings& renamed) {
    for (const auto& [source, key, position, old_id] : session.last_cut.incoming) {
        const std::string id = renamed_id(old_id, renamed);
        std::vector<std::string> ids = session.entry_index()[source].ids_in(key);
        if (std::ranges::count(ids, id) > 0 || (!ids.empty() && is_single_link(session, source, key))) continue;
        ids.insert(ids.begin() + static_cast<ptrdiff_t>(std::min(position, ids.size())), id);
        write_link(session, source, key, ids);
    }
}

// A pasted entry keeps its links to what was pasted with it, and to what the level has. It loses the others.
void relink_pasted(EditSession& session, LevelEntryRef ref, const Renamings& renamed, bool was_cut_here) {
    const LevelEntryIndex& index = session.entry_index();
    Renamings own = renamed;
    for (const auto& [key, ids] : index[ref].links) {
        for (const std::string& id : ids) {
            if (was_cut_here && session.last_cut.outgoing.contains(id)) {
                const auto& [target, inner_name] = session.last_cut.outgoing.at(id);
                own[id] = index[target].id.empty() ? "" : link_name(target.section, index[target].id) + inner_name;
            } else if (!index.target_named(renamed_id(id, renamed))) {
                own[id];
            }
        }
    }
    relink(session, ref, own);
}

}  // namespace

void delete_selection(EditSession& session) {
    Renamings gone;
    for (const LevelEntryRef ref : std::set(session.selection)) {
        if (ref == level_entry) continue;
        if (const std::string& id = session.entry_index()[ref].id; !id.empty()) gone[link_name(ref.section, id)];
        session.document.set(ref, "");
    }
    relink_all(session, gone);
}

void move_selection(EditSession& session, Vec2 by) {
    for (const LevelEntryRef ref : session.selection)
        session.document.set(ref, moved_entry(ref.section, session.entry(ref), by).text());
}

void flip_selection(EditSession& session) {
    for (const LevelEntryRef ref : session.selection) {
        if (ref.section == LevelSection::props || ref.section == LevelSection::prefabs)
            session.change(
                ref, [](EditableJson& prop) { prop.flag("flip") ? prop.erase("flip") : prop.set("flip", "true"); });
    }
}

bool put_on_layer(EditSession& session, std::string_view layer) {
    bool has_lost_a_shape = false;
    for (const LevelEntryRef prop : session.selection) {
        const Vec2 foot = session.foot_to_world(prop)(session.entry(prop).point("at").value_or(Vec2{}));
        session.change(prop, [&](EditableJson& json) {
            layer == Prop::back ? json.erase("layer") : json.set("layer", json_string(layer));
        });
        const Vec2 at = session.foot_to_world(prop).inverse()(foot);
        session.change(prop, [&](EditableJson& json) {
            // On a layer that hardly scrolls, the prop could land beyond the world's limit.
            json.set_point("at", {std::abs(at.x) < world_limit_m ? at.x : foot.x, at.y});
            if (session.entry_index()[prop].layer == nullptr) return;
            has_lost_a_shape = has_lost_a_shape || json.find("shape");
            json.erase("shape").erase("collision");
        });
    }
    return has_lost_a_shape;
}

void change_theme(EditSession& session, std::string_view theme) {
    session.change(level_entry, [&](EditableJson& json) { json.set("theme", json_string(theme), "start"); });
    if (!session.art().theme.times.contains(session.entry(level_entry).string("time")))
        session.change(level_entry, [](EditableJson& json) { json.erase("time"); });
    for (LevelEntryRef prop{LevelSection::props}; prop.index < session.document.count(prop.section); ++prop.index) {
        if (session.entry_index()[prop].layer == nullptr && !parse_prop(session.entry(prop)).is_in_the_world())
            session.change(prop, [](EditableJson& json) { json.erase("layer"); });
    }
}

void change_camera_type(EditableJson& region, const EntryTypeDescription& type) {
    const Vec2 middle = mix(region.point("from").value_or(Vec2{}), region.point("to").value_or(Vec2{}), 0.5);
    const EditableJson fresh(new_entry(LevelSection::cameras, type.type, middle));
    for (const FieldDescription& field : fields_of(LevelSection::cameras, region.string("type"))) {
        if (std::ranges::count(type.fields, field.key, &FieldDescription::key) == 0) region.erase(field.key);
    }
    region.set("type", json_string(type.type));
    for (const FieldDescription& field : type.fields) {
        if (!region.find(field.key) && fresh.find(field.key)) region.set(field.key, fresh.find(field.key)->raw_text());
    }
}

std::string copy_of_selection(const EditSession& session) {
    std::vector<std::string> lists;
    for (const LevelSection section : list_sections) {
        std::vector<std::string_view> entries;
        for (const LevelEntryRef ref : session.selection) {
            if (ref.section == section) entries.emplace_back(session.document.json(ref));
        }
        if (!entries.empty()) lists.push_back(fmt::format("\"{}\": [{}]", key_of(section), fmt::join(entries, ", ")));
    }
    Diagnostics ignored;
    return lists.empty()
               ? ""
               : format_json(JsonDocument::parse({"", fmt::format("{{{}}}", fmt::join(lists, ", "))}, ignored).value());
}

std::string cut_selection(EditSession& session) {
    LinksBrokenByCut cut{.json = copy_of_selection(session), .entries = session.selection};
    if (cut.json.empty()) return "";
    cut.entries.erase(level_entry);
    for (const LevelEntryRef source : session.entry_index().linked_to([](const std::string&) { return true; })) {
        for (const auto& [key, ids] : session.entry_index()[source].links) {
            for (size_t position = 0; position < ids.size(); ++position) {
                const auto target = session.entry_index().target_named(ids[position]);
                if (!target || cut.entries.contains(source) == cut.entries.contains(target->entry)) continue;
                if (cut.entries.contains(source)) {
                    cut.outgoing[ids[position]] = {target->entry, target->inner == nullptr ? "" : target->inner->name};
                } else {
                    cut.incoming.push_back({source, key, position, ids[position]});
                }
            }
        }
    }
    delete_selection(session);
    session.last_cut = std::move(cut);
    return session.last_cut.json;
}

bool paste(EditSession& session, const std::string& json, std::optional<Vec2> foot) {
    const auto entries = entries_in(json);
    if (entries.empty()) return false;
    LinksBrokenByCut& cut = session.last_cut;
    const bool was_cut_here = json == cut.json;
    const bool is_a_move =
        was_cut_here && std::ranges::none_of(cut.entries, [&](LevelEntryRef ref) { return session.document.has(ref); });
    session.selection.clear();
    Renamings renamed;
    Bounds all;
    for (auto [section, entry] : entries) {
        if (const std::string id = entry.string("id"); session.entry_index().with_id(id)) {
            entry.set("id", json_string(session.entry_index().unused_id(id)));
            renamed[link_name(section, id)] = link_name(section, entry.string("id"));
        }
        const LevelEntryRef ref = session.document.add(section, entry.text());
        session.selection.insert(ref);
        const auto at = entry.point(section == LevelSection::terrain ? "at" : foot_key(section));
        all = at ? all.with(*at) : all.with(session.entry_index()[ref].bounds);
    }
    for (const LevelEntryRef ref : session.selection) relink_pasted(session, ref, renamed, was_cut_here);
    if (is_a_move) {
        restore_incoming_links(session, renamed);
        cut.entries.insert(session.selection.begin(), session.selection.end());
    }
    if (foot && !all.empty())
        move_selection(session, *foot - Vec2{std::round(all.centre().x - all.min.x) + all.min.x, all.min.y});
    return true;
}

}  // namespace fox
