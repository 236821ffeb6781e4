#include "formats/player/backed_up_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "formats/io/file_io.hpp"
#include "platform/os/os.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> read_bytes(const fs::path& file) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored)) return std::nullopt;
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) return std::nullopt;
    std::ostringstream bytes;
    bytes << stream.rdbuf();
    return bytes.str();
}

std::string bad_values_sentence(const std::string& name, const Diagnostics& problems) {
    const Diagnostic& first = problems.entries().front();
    const size_t others = problems.errors() + problems.count(Severity::warning) - 1;
    return printable(fmt::format("{}, line {}: {}{}. The rest of the file is used.", name, first.location.line,
                                 first.message, others > 0 ? fmt::format(" (and {} more)", others) : ""));
}

}  // namespace

std::string make_backup(const fs::path& file, std::string_view why, Diagnostics& diagnostics) {
    const auto bytes = read_bytes(file);
    if (!bytes) {
        diagnostics.error(SourceLocation::start_of(file.string()), "cannot read this file");
        return "";
    }
    for (int number = 1;; ++number) {
        const fs::path backup = fmt::format("{}.{}-{}", file.string(), why, number);
        if (std::error_code ignored; !fs::exists(backup, ignored))
            return write_file(backup, *bytes, diagnostics) ? backup.filename().string() : "";
        if (read_bytes(backup) == bytes) return backup.filename().string();
    }
}

BackedUpFile::BackedUpFile(fs::path file, int version, PlayerMessages& messages)
    : file_(std::move(file)), version_(version), messages_(messages) {}

BackedUpFile::FileStatus BackedUpFile::examine(const fs::path& file, const Reader& read) {
    const std::string name = file.filename().string();
    std::error_code ignored;
    if (!fs::exists(file, ignored)) return FileStatus::missing;
    if (!os::may_read(file) || !fs::is_regular_file(file, ignored)) {
        messages_.push_back(fmt::format("{} cannot be read. It is left as it is, and nothing is saved in it.", name));
        return FileStatus::forbidden;
    }
    Diagnostics problems;
    std::optional<int> version;
    bool is_usable = false;
    const auto document = load_document(file, problems);
    if (document) {
        JsonObjectReader::read({document->root(), name, problems}, "this file", [&](JsonObjectReader& fields) {
            const auto stated = fields.require("version");
            if (const auto number = stated ? stated->number({1, 1e9}) : std::nullopt)
                version = static_cast<int>(*number);
            is_usable = version.value_or(version_) <= version_ && read(fields, version);
        });
    }
    if (version > version_) {
        messages_.push_back(
            fmt::format("{} is from a later Tumblefox. It is left as it is, and nothing is saved in it.", name));
        return FileStatus::forbidden;
    }
    if (!is_usable) {
        damaged_.push_back({file, first_message(problems, Severity::error)});
        return FileStatus::damaged;
    }
    loaded_ = LoadedFile{file, document->source().text(), version.value_or(version_), !problems.entries().empty()};
    if (loaded_->has_bad_values) messages_.push_back(bad_values_sentence(name, problems));
    return FileStatus::usable;
}

bool BackedUpFile::read(const Reader& read) {
    FileStatus status = examine(file_, read);
    // Only a damaged file falls back to the previous copy. A missing file was deleted on purpose, because writing never
    // removes it, even for a moment.
    if (status == FileStatus::damaged) status = examine(previous_copy_path(file_), read);
    may_write_ = status != FileStatus::forbidden;
    return status == FileStatus::usable;
}

bool BackedUpFile::back_up_originals(Diagnostics& diagnostics) {
    for (const auto& [file, cause] : damaged_) {
        const std::string backup = make_backup(file, "damaged", diagnostics);
        messages_.push_back(fmt::format("{} is damaged, and is kept as {}. ({}){}", file.filename().string(),
                                        backup.empty() ? "it is" : backup, cause,
                                        loaded_ ? " The copy before it is used." : ""));
        if (backup.empty()) return false;
    }
    // The previous copy of a deleted file may be all that is left of it, so back it up.
    if (std::error_code ignored;
        !loaded_ && damaged_.empty() && fs::is_regular_file(previous_copy_path(file_), ignored))
        return !make_backup(previous_copy_path(file_), "deleted", diagnostics).empty();
    if (!loaded_ || (!loaded_->has_bad_values && loaded_->version == version_)) return true;
    const std::string backup = make_backup(loaded_->file, loaded_->has_bad_values ? "damaged" : "old", diagnostics);
    if (loaded_->has_bad_values && !backup.empty())
        messages_.push_back(fmt::format("{} had a mistake, and its old text is kept as {}.",
                                        loaded_->file.filename().string(), backup));
    return !backup.empty();
}

bool BackedUpFile::write(std::string_view text) {
    if (!may_write_) return false;
    Diagnostics diagnostics;
    if (back_up_originals(diagnostics)) {
        // The previous copy of a deleted file must not come back if the new file is ever damaged.
        if (std::error_code ignored; !loaded_) fs::remove(previous_copy_path(file_), ignored);
        if ((!loaded_ || write_file(previous_copy_path(file_), loaded_->text, diagnostics)) &&
            write_file(file_, text, diagnostics))
            return true;
    }
    messages_.push_back(fmt::format("{} was not saved ({}). You can play on.", file_.filename().string(),
                                    diagnostics.entries().front().message));
    return false;
}

}  // namespace fox
