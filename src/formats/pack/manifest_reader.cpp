#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/utf8.hpp"
#include "formats/art/asset_lookup.hpp"
#include "formats/art/own_files.hpp"
#include "formats/io/spelling.hpp"
#include "formats/json/json_object_reader.hpp"
#include "formats/pack/pack.hpp"
#include "formats/pack/pack_archive.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

constexpr double most_leaves_needed = 10'000;
constexpr size_t longest_pack_id = 64;
constexpr std::string_view id_characters = "abcdefghijklmnopqrstuvwxyz0123456789-_";

std::string read_pack_id(JsonObjectReader& fields) {
    const auto value = fields.require("id");
    std::string id = value ? value->text().value_or("-") : "";
    if (value && !is_valid_id(id))
        value->error(fmt::format(R"(an id has 1 to {} of the letters a to z, digits, - and _, as in "{}")",
                                 longest_pack_id, id_from_name(id)));
    return id;
}

std::string read_one_line(const std::optional<JsonValueReader>& value) {
    std::string text = value ? value->text().value_or("") : "";
    if (printable(text) != text || count_characters(text) > longest_pack_name)
        value->error(fmt::format("{} must be one line of at most {} characters, with no control character",
                                 in_quotes(value->name()), longest_pack_name));
    return text;
}

class ManifestReader {
public:
    explicit ManifestReader(const fs::path& folder) : folder_(folder), files_(OwnFiles::of_pack(folder)) {}

    void read(JsonObjectReader& fields, Pack& pack) {
        if (!read_format(fields)) return fields.ignore_unknown_keys();
        // With this key, the folder would not count as a pack, and its levels could reach the files of an outer one.
        if (const auto terrain = fields.find("terrain")) {
            terrain->error("this is a level, not a pack's list of levels; give its file another name");
            return fields.ignore_unknown_keys();
        }
        pack.id = read_pack_id(fields);
        pack.name = read_one_line(fields.require("name"));
        pack.author = read_one_line(fields.find("author"));
        if (const auto picture = fields.find("picture")) {
            if (const auto file = read_path(*picture, "picture", pack.picture)) load_sprite_header(*file, *picture);
        }
        if (const auto map = fields.find("map")) read_path(*map, "map", pack.map);
        const auto levels = fields.require("levels");
        if (!levels || !levels->expect_type(JsonValue::Type::array, "a list in [ ]")) return;
        const std::vector<JsonValueReader> items = levels->list();
        if (items.empty()) levels->error("a pack needs at least one level");
        if (items.size() > most_pack_levels)
            return levels->error(
                fmt::format("a pack holds at most {} levels, and this one has {}", most_pack_levels, items.size()));
        for (const JsonValueReader& item : items)
            JsonObjectReader::read(item, "this level",
                                   [&](JsonObjectReader& inner) { pack.levels.push_back(read_level(inner)); });
    }

private:
    static bool read_format(JsonObjectReader& fields) {
        const auto format = fields.require("format");
        if (!format || !format->expect_type(JsonValue::Type::number, "a number")) return true;
        const double number = format->value().number();
        if (number > pack_format) {
            format->error(
                fmt::format("this pack is in format {}, and this Tumblefox reads up to format {}; get a newer one",
                            number, pack_format));
        } else if (number != pack_format) {
            format->error(fmt::format(R"(there is no format {}; write "format": {})", number, pack_format));
        }
        return number <= pack_format;
    }

    std::optional<fs::path> read_path(const JsonValueReader& value, std::string_view noun, std::string& path) {
        const auto text = value.text();
        if (!text) return std::nullopt;
        path = *text;
        // Windows would turn a backslash into a slash, and the pack would then work only there.
        const bool has_a_backslash = path.find('\\') != std::string::npos;
        const std::string normal = has_a_backslash ? path : fs::path(path).lexically_normal().generic_string();
        if (const std::string problem = inner_path_problem(normal); !problem.empty()) {
            value.error(fmt::format("{} {}", in_quotes(path), problem));
            return std::nullopt;
        }
        return folder_.empty() ? std::nullopt : files_.find(value, folder_, noun);
    }

    void read_level_file(const JsonValueReader& value, PackLevel& level) {
        const auto file = read_path(value, "level", level.file);
        if (!file) return;
        // The level would look for its pictures and themes in the inner pack, which is not exported.
        if (path_within(find_pack_folder(file->parent_path()) / manifest_name, folder_) != manifest_name &&
            has_manifest(folder_))
            value.error(fmt::format("{} is inside another pack; move it out of that folder", in_quotes(level.file)));
        for (const fs::path& run : runs_beside(*file)) files_.add(run, value.diagnostics());
    }

    // Reads a link that is written as an object, and returns the value that names its level, if there is one.
    static std::optional<JsonValueReader> read_terms(JsonObjectReader& fields, PackLink& link) {
        if (const auto leaves = fields.find("leaves")) {
            link.leaves = static_cast<int>(leaves->number({1, most_leaves_needed}).value_or(1));
            if (fields.find("level") || fields.find("exit"))
                leaves->error(
                    R"(a link asks for a "level" or for "leaves"; to ask for both, give the level its own "leaves")");
            return std::nullopt;
        }
        constexpr std::array<std::string_view, 2> exits{"any", "secret"};
        if (const auto exit = fields.find("exit")) link.is_secret = exit->one_of(exits, "exit") == 1;
        return fields.require("level");
    }

    // Links lead only from earlier levels, so they cannot form a ring, and every level can be reached.
    void read_link(const JsonValueReader& value, std::vector<PackLink>& links) const {
        PackLink link;
        std::optional<JsonValueReader> name = value;
        if (value.value().type() == JsonValue::Type::object)
            JsonObjectReader::read(value, "this link",
                                   [&](JsonObjectReader& fields) { name = read_terms(fields, link); });
        if (link.leaves > 0) return links.push_back(link);
        const auto id = name ? name->text() : std::nullopt;
        if (!id) return;
        if (!ids_.contains(*id))
            name->error(fmt::format("no level before this one has the id {}{}", in_quotes(*id),
                                    spelling_suggestion(*id, std::vector<std::string_view>(ids_.begin(), ids_.end()))));
        link.level = *id;
        links.push_back(link);
    }

    std::vector<PackLink> read_links(const JsonValueReader& value) const {
        std::vector<PackLink> links;
        const auto items = value.value().type() == JsonValue::Type::array ? value.list() : std::vector{value};
        if (items.size() > most_pack_levels) {
            value.error(fmt::format("a level has at most {} links", most_pack_levels));
        } else {
            for (const JsonValueReader& item : items) read_link(item, links);
        }
        return links;
    }

    PackLevel read_level(JsonObjectReader& fields) {
        PackLevel level{.id = read_pack_id(fields), .source_text = std::string(fields.object().value().raw_text())};
        if (const auto file = fields.require("file")) read_level_file(*file, level);
        level.world = read_one_line(fields.find("world"));
        fields.flag("bonus", level.is_bonus, "");
        double leaves = 0;
        fields.number("leaves", leaves, {0, most_leaves_needed}, "");
        level.leaves_needed = static_cast<int>(leaves);
        if (const auto after = fields.find("after")) level.after = read_links(*after);
        if (is_valid_id(level.id) && !ids_.insert(level.id).second)
            fields.find("id")->error(
                fmt::format("duplicate id {}: an earlier level already has it", in_quotes(level.id)));
        return level;
    }

    fs::path folder_;
    OwnFiles files_;
    std::set<std::string> ids_;
};

}  // namespace

std::vector<PackLink> Pack::links_to(size_t index) const {
    if (levels[index].after) return *levels[index].after;
    while (index-- > 0) {
        if (!levels[index].is_bonus) return {{levels[index].id}};
    }
    return {};
}

bool is_valid_id(std::string_view id) {
    return !id.empty() && id.size() <= longest_pack_id && id.find_first_not_of(id_characters) == std::string::npos;
}

std::string id_from_name(std::string_view name) {
    std::string id;
    for (const char letter : lower_case(std::string(name))) {
        if (letter != '-' && id_characters.find(letter) != std::string::npos) {
            id += letter;
        } else if (!id.empty() && !id.ends_with('-')) {
            id += '-';
        }
    }
    id.resize(std::min(id.size(), longest_pack_id));
    if (id.ends_with('-')) id.pop_back();
    return id.empty() ? "untitled" : id;
}

Pack read_manifest(const JsonDocument& document, const fs::path& folder, Diagnostics& diagnostics) {
    Pack pack{.source_text = document.source().text()};
    JsonObjectReader::read({document.root(), "pack", diagnostics}, "the pack",
                           [&](JsonObjectReader& fields) { ManifestReader(folder).read(fields, pack); });
    return pack;
}

std::optional<Pack> load_manifest(const fs::path& folder, Diagnostics& diagnostics) {
    const fs::path file = folder / manifest_name;
    const fs::path root = folder.empty() ? "." : folder;
    if (!OwnFiles::of_pack(root).add(file, diagnostics)) return std::nullopt;
    const auto document = load_document(file, diagnostics);
    return document ? std::optional(read_manifest(*document, root, diagnostics)) : std::nullopt;
}

std::vector<fs::path> runs_beside(const fs::path& level) {
    std::vector<fs::path> runs;
    for (const char* ending : {".inputs", ".fast.inputs", ".route"}) {
        const fs::path run = fs::path(level).replace_extension(ending);
        if (std::error_code ignored; fs::exists(run, ignored)) runs.push_back(run);
    }
    return runs;
}

}  // namespace fox
