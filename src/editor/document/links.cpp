#include "editor/document/links.hpp"

#include <fmt/format.h>

namespace fox {
namespace {

std::string id_for_link(EditSession& session, const LinkTarget& target) {
    const LevelEntryIndex& index = session.entry_index();
    if (index[target.entry].id.empty()) {
        std::string stem = short_type(target.entry.section, index[target.entry].type);
        std::ranges::replace(stem, '.', '_');
        rename_object(session, target.entry, index.unused_id(stem));
    }
    return target.inner == nullptr ? index[target.entry].id : index[target.entry].id + '.' + target.inner->name;
}

// Returns the objects of an entry that are at the point.
std::vector<LinkTarget> targets_in(const EditSession& session, LevelEntryRef ref, Vec2 point) {
    if (ref.section == LevelSection::objects) return {{ref}};
    const PrefabSummary* prefab = session.entry_index()[ref].prefab;
    if (prefab == nullptr) return {};
    std::vector<LinkTarget> found;
    for (const LevelObject& inner : prefab->objects) {
        if (session.entry_index().bounds_of({ref, &inner}).grown(session.camera.metres(4)).contains(point))
            found.push_back({ref, &inner});
    }
    return found;
}

}  // namespace

std::string link_name(LevelSection section, const std::string& id) {
    return section == LevelSection::prefabs && !id.empty() ? id + '.' : id;
}

std::string renamed_id(const std::string& id, const Renamings& renamings) {
    if (const auto found = renamings.find(id); found != renamings.end()) return found->second;
    const size_t stop = id.find('.');
    const auto placing = stop == std::string::npos ? renamings.end() : renamings.find(id.substr(0, stop + 1));
    if (placing == renamings.end()) return id;
    return placing->second.empty() ? "" : placing->second + id.substr(stop + 1);
}

bool is_single_link(const EditSession& session, LevelEntryRef ref, std::string_view key) {
    const FieldDescription* field = field_of(ref.section, session.entry_index()[ref].type, key);
    return field != nullptr && field->type == FieldDescription::Type::object_id;
}

void write_link(EditSession& session, LevelEntryRef ref, std::string_view key, const std::vector<std::string>& ids) {
    if (!session.document.has(ref)) return;
    EditableJson json = session.entry(ref);
    const FieldDescription* field = field_of(ref.section, session.entry_index()[ref].type, key);
    if (ref.section == LevelSection::prefabs) {
        const auto old = json.find("links");
        EditableJson links(std::string(old && old->type() == JsonValue::Type::object ? old->raw_text() : "{}"));
        ids.empty() ? links.erase(key) : links.set(key, json_of(ids));
        links.root()->members().empty() ? json.erase("links") : json.set("links", links.text());
    } else if (field != nullptr && ids.empty() && !field->required) {
        json.erase(key);
    } else if (field != nullptr) {
        json.set(key, is_single_link(session, ref, key) ? json_string(ids.empty() ? "" : ids.back()) : json_of(ids));
    }
    session.document.set(ref, json.text());
}

void relink(EditSession& session, LevelEntryRef ref, const Renamings& renamings) {
    for (const auto& [key, ids] : std::vector(session.entry_index()[ref].links)) {
        std::vector<std::string> new_ids;
        for (const std::string& id : ids) new_ids.push_back(renamed_id(id, renamings));
        std::erase(new_ids, "");
        if (new_ids != ids) write_link(session, ref, key, new_ids);
    }
}

void relink_all(EditSession& session, const Renamings& renamings) {
    const LevelEntryIndex& index = session.entry_index();
    const auto is_renamed = [&](const std::string& id) {
        return renamed_id(id, renamings) != id && !index.target_named(id);
    };
    for (const LevelEntryRef ref : index.linked_to(is_renamed)) {
        Renamings own;
        for (const auto& [key, ids] : index[ref].links) {
            for (const std::string& id : ids) {
                if (is_renamed(id)) own[id] = renamed_id(id, renamings);
            }
        }
        relink(session, ref, own);
    }
}

void rename_object(EditSession& session, LevelEntryRef ref, const std::string& id) {
    const std::string old = session.entry_index()[ref].id;
    session.change(ref,
                   [&](EditableJson& json) { id.empty() ? json.erase("id") : json.set("id", json_string(id), "at"); });
    if (!old.empty()) relink_all(session, {{link_name(ref.section, old), link_name(ref.section, id)}});
}

std::optional<std::string> why_not_link(const EditSession& session, LevelEntryRef source, std::string_view key,
                                        const LinkTarget& target) {
    const auto object = target.inner != nullptr ? std::optional(*target.inner)
                                                : session.entry_index().parse_object(session.entry(target.entry));
    if (!object || (source == target.entry && target.inner == nullptr)) return "Choose another object.";
    // Only the prefab knows what an output is for, and the check reports a wrong choice.
    if (source.section == LevelSection::prefabs) return std::nullopt;
    const std::string_view kind = object->kind->name();
    const EntitySpec& spec = object->spec;
    if (!is_single_link(session, source, key) && !object->kind->can_be_activated())
        return fmt::format("Nothing can activate this {}. Choose a door, a timer or a machine.", kind);
    if (key == "rides" && !spec.can_carry_riders())
        return fmt::format("This {} does not move by itself. Choose a lift or another mover.", kind);
    if (key == "to" && object->kind != kind_named(session.entry_index()[source].type))
        return fmt::format("Choose another {}.", session.entry_index()[source].type);
    if (key == "lifts" && (!spec.is_free() || spec.is_boss))
        return fmt::format("This {} cannot be lifted. Choose a loose thing or an enemy.", kind);
    return std::nullopt;
}

bool toggle_link(EditSession& session, LevelEntryRef source, std::string_view key, const LinkTarget& target) {
    if (why_not_link(session, source, key, target)) return false;
    const std::string id = id_for_link(session, target);
    std::vector<std::string> ids = session.entry_index()[source].ids_in(key);
    if (std::erase(ids, id) == 0) ids.push_back(id);
    write_link(session, source, key, ids);
    return true;
}

std::optional<LinkTarget> link_target_at(EditSession& session, LevelEntryRef source, std::string_view key, Vec2 point) {
    for (const bool must_suit : {true, false}) {
        const auto target_in = [&](LevelEntryRef ref) -> std::optional<LinkTarget> {
            for (const LinkTarget& target : targets_in(session, ref, point)) {
                if (!must_suit || !why_not_link(session, source, key, target)) return target;
            }
            return std::nullopt;
        };
        if (const auto ref = session.pick(point, [&](LevelEntryRef other) { return target_in(other).has_value(); }))
            return target_in(*ref);
    }
    return std::nullopt;
}

std::vector<LevelEntryRef> links_from(const EditSession& session, LevelEntryRef ref) {
    std::vector<LevelEntryRef> found;
    for (const auto& [key, ids] : session.entry_index()[ref].links) {
        for (const std::string& id : ids) {
            if (const auto target = session.entry_index().target_named(id)) found.push_back(target->entry);
        }
    }
    return found;
}

std::vector<LevelEntryRef> links_to(const EditSession& session, LevelEntryRef ref) {
    const std::string name = link_name(ref.section, session.entry_index()[ref].id);
    if (name.empty()) return {};
    return session.entry_index().linked_to([&](const std::string& id) {
        return ref.section == LevelSection::prefabs ? id.starts_with(name) : id == name;
    });
}

}  // namespace fox
