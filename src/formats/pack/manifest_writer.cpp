#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "formats/art/own_files.hpp"
#include "formats/io/file_io.hpp"
#include "formats/json/json_formatter.hpp"
#include "formats/json/json_writer.hpp"
#include "formats/pack/pack.hpp"

namespace fox {
namespace {

// Text that is not a JSON object counts as an empty object.
JsonDocument parse_object(const std::string& text) {
    Diagnostics ignored;
    auto document = JsonDocument::parse({"", text}, ignored);
    const bool is_an_object = document && document->root().type() == JsonValue::Type::object;
    return is_an_object ? std::move(*document) : JsonDocument::parse({"", "{}"}, ignored).value();
}

// Changes one member in an object's text, and leaves the rest of the text alone. Empty `json` removes the member.
void set_member(std::string& text, std::string_view key, const std::string& json) {
    const JsonDocument document = parse_object(text);
    text = document.source().text();
    const std::vector<JsonValue::Member> members = document.root().members();
    const auto found =
        std::ranges::find_if(members, [&](const JsonValue::Member& member) { return member.key.string() == key; });
    const auto replace = [&](size_t from, size_t to, const std::string& with) { text.replace(from, to - from, with); };
    if (found == members.end()) {
        const size_t end = members.empty() ? document.root().span().begin + 1 : members.back().value.span().end;
        if (!json.empty()) replace(end, end, fmt::format("{}\"{}\": {}", members.empty() ? "" : ", ", key, json));
    } else if (!json.empty()) {
        replace(found->value.span().begin, found->value.span().end, json);
    } else if (found + 1 != members.end()) {
        replace(found->key.span().begin, (found + 1)->key.span().begin, "");
    } else if (found != members.begin()) {
        replace((found - 1)->value.span().end, found->value.span().end, "");
    } else {
        text = "{}";
    }
}

std::string optional_string(const std::string& text) {
    return text.empty() ? "" : json_string(text);
}

Pack pack_in(const std::string& text) {
    Diagnostics ignored;
    return read_manifest(parse_object(text), {}, ignored);
}

std::string link_text(const PackLink& link) {
    if (link.leaves > 0) return fmt::format(R"({{"leaves": {}}})", link.leaves);
    if (link.is_secret) return fmt::format(R"({{"level": {}, "exit": "secret"}})", json_string(link.level));
    return json_string(link.level);
}

std::string entry_text(const PackLevel& level) {
    std::string text = level.source_text;
    set_member(text, "id", json_string(level.id));
    set_member(text, "file", json_string(level.file));
    const PackLevel old = pack_in(fmt::format(R"({{"levels": [{}]}})", text)).levels.at(0);
    if (level.world != old.world) set_member(text, "world", optional_string(level.world));
    if (level.is_bonus != old.is_bonus) set_member(text, "bonus", level.is_bonus ? "true" : "");
    if (level.leaves_needed != old.leaves_needed)
        set_member(text, "leaves", level.leaves_needed > 0 ? std::to_string(level.leaves_needed) : "");
    if (level.after != old.after) {
        std::vector<std::string> links;
        for (const PackLink& link : level.after.value_or(std::vector<PackLink>{})) links.push_back(link_text(link));
        set_member(text, "after", level.after ? fmt::format("[{}]", fmt::join(links, ", ")) : "");
    }
    return text;
}

// If no level was added, removed or moved, each entry is changed where it stands. That keeps the comments between them.
void set_levels(std::string& text, const std::vector<PackLevel>& levels) {
    std::vector<std::string> entries;
    for (const PackLevel& level : levels) entries.push_back(entry_text(level));
    const JsonDocument document = parse_object(text);
    for (const auto& [key, value] : document.root().members()) {
        if (key.string() != "levels" || value.type() != JsonValue::Type::array) continue;
        const std::vector<JsonValue> items = value.items();
        if (!std::ranges::equal(items, levels, {}, &JsonValue::raw_text, &PackLevel::source_text)) break;
        for (size_t index = items.size(); index-- > 0;)
            text.replace(items[index].span().begin, items[index].raw_text().size(), entries[index]);
        return;
    }
    set_member(text, "levels", fmt::format("[{}]", fmt::join(entries, ", ")));
}

}  // namespace

std::string manifest_text(const Pack& pack) {
    std::string text = pack.source_text;
    set_member(text, "format", std::to_string(pack_format));
    set_member(text, "id", json_string(pack.id));
    set_member(text, "name", json_string(pack.name));
    set_member(text, "author", optional_string(pack.author));
    set_member(text, "picture", optional_string(pack.picture));
    set_member(text, "map", optional_string(pack.map));
    set_levels(text, pack.levels);
    return format_json(parse_object(text));
}

bool save_manifest(const Pack& pack, const std::filesystem::path& folder, Diagnostics& diagnostics) {
    return write_file(folder / manifest_name, manifest_text(pack), diagnostics);
}

}  // namespace fox
