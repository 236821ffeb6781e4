#include "formats/level/level_entries.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/io/spelling.hpp"
#include "formats/level/level_file.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

constexpr size_t longest_placing_id = 64;

// Returns the id, or an empty string if there is none or after an error.
std::string read_placing_id(const std::optional<JsonValueReader>& value) {
    const auto id = value ? value->text() : std::nullopt;
    if (!id) return "";
    if (!id->empty() && id->size() <= longest_placing_id && id->find('.') == std::string::npos) return *id;
    value->error(fmt::format(R"(a placing's id must be 1 to {} bytes long, with no full stop, as in "east")",
                             longest_placing_id));
    return "";
}

PlacingNote note_for(const JsonValueReader& entry, std::string_view id, int line, const Placing& parent) {
    const std::string text = fmt::format("placed{} at {}:{}", id.empty() ? "" : " as " + in_quotes(id),
                                         fs::path(entry.value().source().file()).filename().string(), line);
    if (parent.parent == nullptr) return {text, line};
    return {fmt::format("{}, which is {}", text, parent.note.text), parent.note.level_line};
}

void read_output_links(const std::vector<JsonValueReader>& links, Placing& placing) {
    for (const JsonValueReader& link : links) {
        const auto output = placing.outputs.find(link.name());
        if (output == placing.outputs.end()) {
            const bool is_shown = !link.diagnostics().is_full(Severity::error);
            link.error(fmt::format("this prefab has no output {}{}", in_quotes(link.name()),
                                   placing.outputs.empty() ? R"(; list that name under "outputs" in its file)"
                                   : is_shown              ? spelling_suggestion(link.name(), names_in(placing.outputs))
                                                           : ""));
            continue;
        }
        const bool is_single = link.value().type() == JsonValue::Type::string;
        for (const JsonValueReader& id : is_single ? std::vector{link} : link.list()) {
            if (id.text()) output->second.push_back(id);
        }
    }
}

// Returns why the prefab cannot be placed at this depth, or an empty string.
std::string nesting_problem(const Placing& placing) {
    int depth = 0;
    for (const Placing* outer = placing.parent; outer != nullptr; outer = outer->parent, ++depth) {
        if (outer->file == placing.file) return "would be placed inside itself, without end";
    }
    return depth > deepest_prefab ? fmt::format("passes the limit of {} prefabs inside each other", deepest_prefab)
                                  : "";
}

}  // namespace

bool is_prefab_file(const fs::path& file) {
    return file.filename().string().ends_with(prefab_ending);
}

fs::path folder_of(const JsonDocument& document) {
    const fs::path file = document.source().file();
    return file.has_parent_path() ? file.parent_path() : ".";
}

std::string Placing::path_from_the_level(const std::string& written) const {
    return parent == nullptr ? written : (file.parent_path() / written).lexically_normal().generic_string();
}

void Placing::report_beyond_the_world(const JsonValueReader& entry) {
    entry.error(fmt::format("this ends up beyond the limit of {:g} m from the level's origin; move the placing nearer",
                            world_limit_m));
}

LevelEntries::LevelEntries(const JsonDocument& level, AssetContext& asset_context) : LevelEntries(asset_context) {
    JsonObjectReader::read({level.root(), "level", ignored_}, "the level", [&](JsonObjectReader& fields) {
        fields.ignore_unknown_keys();
        read_level(fields);
    });
}

void LevelEntries::read_level(JsonObjectReader& level) {
    const Placing& own = placings_.emplace_back();
    read_lists(level, own);
    const auto list = level.find("prefabs");
    if (!list) return;
    // A wrong type is only a warning, because levels that had this key before it meant anything must still open.
    const bool is_a_list = list->value().type() == JsonValue::Type::array;
    const std::vector<JsonValueReader> items = is_a_list ? list->list() : std::vector<JsonValueReader>{};
    const auto is_an_object = [](const JsonValueReader& item) {
        return item.value().type() == JsonValue::Type::object;
    };
    if (!is_a_list || (!items.empty() && std::ranges::none_of(items, is_an_object)))
        return list->warning(R"(the level's "prefabs" is ignored; write a list, [{"file": ..., "at": [x, y]}])");
    read_placings(items, own);
}

void LevelEntries::read_lone_prefab(const JsonValueReader& root) {
    Placing& placing = placings_.emplace_back();
    placing.file = fs::path(root.value().source().file()).filename();
    read_prefab(root, placing, root);
}

// Returns the number of entries that it added.
size_t LevelEntries::read_lists(JsonObjectReader& fields, const Placing& placing) {
    size_t count = 0;
    for (const auto& [key, entries] : {std::pair("terrain", &terrain), std::pair("objects", &objects),
                                       std::pair("props", &props), std::pair("cameras", &cameras)}) {
        const std::vector<JsonValueReader> items = fields.list(key);
        for (const JsonValueReader& item : items) entries->push_back({item, &placing});
        count += items.size();
    }
    return count;
}

void LevelEntries::read_placings(const std::vector<JsonValueReader>& items, const Placing& parent) {
    // The lines are counted from one item to the next, because counting each from the top is slow in a long file.
    int line = 1;
    size_t counted_to = 0;
    for (const JsonValueReader& item : items) {
        if (!check_limit(++placing_count_, most_placings, "placings, counting those inside prefabs", item)) return;
        const size_t begin = item.value().span().begin;
        const std::string_view text = item.value().source().text();
        line += static_cast<int>(std::ranges::count(text.substr(counted_to, begin - counted_to), '\n'));
        counted_to = begin;
        JsonObjectReader::read(item, "this placing",
                               [&](JsonObjectReader& fields) { read_placing(fields, parent, line); });
    }
}

void LevelEntries::read_placing(JsonObjectReader& fields, const Placing& parent, int line) {
    const JsonValueReader& entry = fields.object();
    const size_t errors_before = entry.diagnostics().errors();
    const auto file = fields.require("file");
    PrefabTransform transform;
    fields.required().point("at", transform.at, "");
    fields.flag("flip", transform.flip, "");
    const std::string id = read_placing_id(fields.find("id"));
    const std::vector<JsonValueReader> links = fields.table("links");
    if (!file || !file->text() || entry.diagnostics().errors() > errors_before) return;

    Placing placing{.parent = &parent,
                    .transform = parent.transform * transform,
                    .id_prefix = parent.id_prefix + (id.empty() ? '\0' + std::to_string(placing_count_) : id) + '.',
                    .file = (parent.file.parent_path() / file->value().string()).lexically_normal(),
                    .note = note_for(entry, id, line, parent)};
    if (const auto [first, is_new] = lines_of_placing_ids_.emplace(placing.id_prefix, line); !is_new) {
        return entry.error(
            fmt::format("duplicate id {}: the placing on line {} already has it", in_quotes(id), first->second));
    }
    const JsonDocument* document = open_prefab(*file, placing);
    if (document == nullptr) return;
    placed_bytes_ += document->source().text().size();
    if (!check_limit((placed_bytes_ - 1) / (size_t{1} << 20U) + 1, most_placed_bytes >> 20U,
                     "MB of prefabs, counting a file once for each placing", entry))
        return;
    Placing& placed = placings_.emplace_back(std::move(placing));
    read_prefab({document->root().placed_by(placed.note), "prefab", entry.diagnostics()}, placed, entry);
    read_output_links(links, placed);
}

void LevelEntries::read_prefab(const JsonValueReader& root, Placing& placing, const JsonValueReader& placed_by) {
    JsonObjectReader::read(root, "the prefab", [&](JsonObjectReader& fields) {
        if (!read_format(fields, "prefab")) return fields.ignore_unknown_keys();
        fields.find("$schema");
        for (const JsonValueReader& output : fields.list("outputs")) {
            if (const auto name = output.text()) placing.outputs[*name];
        }
        placed_entries_ += read_lists(fields, placing);
        const std::vector<JsonValueReader> inner = fields.list("prefabs");
        if (check_limit(placed_entries_, most_placed_entries, "entries that come from prefabs", placed_by))
            read_placings(inner, placing);
    });
}

const JsonDocument* LevelEntries::open_prefab(const JsonValueReader& name, const Placing& placing) {
    std::string problem = nesting_problem(placing);
    if (!is_prefab_file(placing.file)) problem = fmt::format("is no prefab; a prefab's name ends in {}", prefab_ending);
    if (!problem.empty()) {
        name.error(fmt::format("{} {}", in_quotes(name.value().string()), problem));
        return nullptr;
    }
    auto known = documents_.find(placing.file);
    if (known == documents_.end()) {
        if (!check_limit(documents_.size() + 1, most_prefab_files, "different prefabs", name)) return nullptr;
        const fs::path folder = asset_context_.level_folder / placing.parent->file.parent_path();
        const auto file = asset_context_.own_files().find(name, folder, "prefab");
        if (!file) return nullptr;
        Diagnostics unplaced;
        known = documents_.emplace(placing.file, load_document(*file, unplaced)).first;
        for (Diagnostic found : unplaced.entries()) {
            found.location.placing = placing.note;
            name.diagnostics().add(found.severity, std::move(found.location), std::move(found.message));
        }
        // A file that cannot be parsed has cost as much time as one that can.
        std::error_code ignored;
        if (!known->second) placed_bytes_ += fs::file_size(*file, ignored);
        if (!known->second && placed_bytes_ > most_placed_bytes) is_within_limits_ = false;
    }
    return known->second ? &*known->second : nullptr;
}

// Only the first limit that is passed is reported, and nothing more is read after it.
bool LevelEntries::check_limit(size_t count, size_t limit, std::string_view what, const JsonValueReader& location) {
    if (is_within_limits_ && count > limit) {
        location.error(fmt::format("here the level passes the limit of {} {}", limit, what));
        is_within_limits_ = false;
    }
    return is_within_limits_;
}

}  // namespace fox
