#include "formats/player/backup_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/json/json_value_reader.hpp"
#include "formats/pack/pack_archive.hpp"

namespace fox {
namespace {

constexpr int backup_format = 1;

}  // namespace

std::string backup_text(const BackupFiles& files) {
    return nlohmann::ordered_json{{"format", backup_format}, {"files", files}}.dump(1) + '\n';
}

std::optional<BackupFiles> load_backup(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const auto document = load_document(file, diagnostics);
    if (!document) return std::nullopt;
    const size_t errors_before = diagnostics.errors();
    std::optional<BackupFiles> files;
    const JsonValueReader root(document->root(), "backup", diagnostics);
    for (const JsonValueReader& field : root.table()) {
        if (field.name() == "format" && field.number({1, 1e9}) > backup_format)
            field.error("a later version of Tumblefox made this backup");
        if (field.name() != "files") continue;
        files.emplace();
        for (const JsonValueReader& entry : field.table()) {
            if (const std::string problem = inner_path_problem(entry.name()); !problem.empty())
                entry.error("this is not the name of a save, a ghost or the settings");
            if (entry.expect_type(JsonValue::Type::string, "the text of a file"))
                files->emplace(entry.name(), entry.value().string());
        }
        if (files->size() > most_pack_files)
            field.error(fmt::format("a backup may hold at most {} files", most_pack_files));
    }
    if (!files && diagnostics.errors() == errors_before) root.error("this is not a backup of Tumblefox's saves");
    return diagnostics.errors() == errors_before ? files : std::nullopt;
}

}  // namespace fox
