#include "formats/level/object_links.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/io/spelling.hpp"

namespace fox {

void ObjectLinker::read_id(const JsonValueReader& value, EntityId id, const Placing& placing) {
    const auto name = value.text();
    if (!name) return;
    if (name->empty()) return value.error("an id cannot be empty; give it a name or leave it out");
    if (placing.outputs.contains(*name))
        return value.error(
            fmt::format("{} is one of the prefab's outputs; give the object another id", in_quotes(*name)));
    const std::string full_name = placing.id_prefix + *name;
    // Saves and routes write the whole id as one piece of text.
    if (full_name.size() > longest_text_bytes)
        return value.error(fmt::format("with its placing's id, this id is over {} bytes long", longest_text_bytes));
    const auto [first, is_new] = ids_.emplace(full_name, NamedObject{id, value});
    if (is_new) {
        objects_[id].name = placing.public_id(*name);
        return;
    }
    const JsonValue other = first->second.name.value();
    const int line = value.diagnostics().is_full(Severity::error) ? 0 : other.line();
    if (&other.source() == &value.value().source())
        return value.error(
            fmt::format("duplicate id {}: the object on line {} already has it", in_quotes(*name), line));
    value.error(fmt::format("duplicate id {}: the object on line {} of {} already has it", in_quotes(other.string()),
                            line, std::filesystem::path(other.source().file()).filename().string()));
}

void ObjectLinker::add_links(const JsonObjectReader& fields, EntityId id, const Placing& placing) {
    for (const JsonValueReader& name : fields.link_names()) pending_.push_back({id, std::nullopt, name, &placing});
    for (const auto& [role, name] : fields.object_names()) pending_.push_back({id, role, name, &placing});
}

void ObjectLinker::link_all(const std::deque<Placing>& placings) {
    for (const Placing& placing : placings) {
        for (const auto& [output, names] : placing.outputs) {
            std::vector<NamedObject>& linked = outputs_[&placing][output];
            for (const JsonValueReader& name : names) {
                for (const NamedObject& object : find(name, *placing.parent)) linked.push_back(object);
            }
        }
    }
    for (const auto& [source, role, name, placing] : pending_) {
        const std::vector<NamedObject> found = find(name, *placing);
        if (!role) {
            for (const NamedObject& target : found) add_target(source, target);
        } else if (found.size() > 1) {
            name.error(fmt::format("{} names one object, but the placing links {} to {}", in_quotes(name.name()),
                                   in_quotes(name.value().string()), found.size()));
        } else if (!found.empty()) {
            (role == ObjectRole::carrier ? objects_[source].carrier : objects_[source].partner) = found.front().id;
        }
    }
}

std::vector<ObjectLinker::NamedObject> ObjectLinker::find(const JsonValueReader& name, const Placing& placing) {
    const JsonValue value = name.value();
    const std::string& word = value.string();
    if (placing.outputs.contains(word)) {
        if (output_links_ > most_output_links) return {};  // The error has already been reported.
        const std::vector<NamedObject>& linked = outputs_[&placing][word];
        output_links_ += linked.size();
        if (output_links_ <= most_output_links) return linked;
        name.error(fmt::format("here the level passes the limit of {} links through outputs", most_output_links));
        return {};
    }
    if (const auto found = ids_.find(placing.id_prefix + word); found != ids_.end()) return {{found->second.id, name}};
    const bool is_shown = !name.diagnostics().is_full(Severity::error);
    std::string hint = is_shown ? spelling_suggestion(word, names_known_to(placing)) : "";
    if (!placing.file.empty() && !hint.ends_with('?'))
        hint = R"(; to link to an object outside the prefab, list this name under "outputs")";
    name.error(fmt::format("no object has the id {}{}", in_quotes(word), hint));
    return {};
}

std::vector<std::string_view> ObjectLinker::names_known_to(const Placing& placing) const {
    std::vector<std::string_view> names = names_in(placing.outputs);
    const std::string& prefix = placing.id_prefix;
    for (auto entry = ids_.lower_bound(prefix); entry != ids_.end() && entry->first.starts_with(prefix); ++entry) {
        const std::string_view name = std::string_view(entry->first).substr(prefix.size());
        if (name.find('\0') == std::string_view::npos) names.push_back(name);
    }
    return names;
}

void ObjectLinker::add_target(EntityId source, const NamedObject& target) {
    const EntityKind* kind = objects_[target.id].kind;
    if (kind == nullptr || kind->can_be_activated()) return objects_[source].targets.push_back(target.id);
    std::vector<std::string_view> kinds;
    for (const EntityKind* other : all_kinds()) {
        if (other->can_be_activated()) kinds.push_back(other->name());
    }
    target.name.error(fmt::format("{} is a {}, which nothing can activate; these can be activated: {}",
                                  in_quotes(target.name.value().string()), kind->name(), fmt::join(kinds, ", ")));
}

}  // namespace fox
