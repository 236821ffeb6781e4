#include "formats/file_keeper.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "formats/text_file.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> bytes_in(const fs::path& file) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored)) return std::nullopt;
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) return std::nullopt;
    std::ostringstream bytes;
    bytes << stream.rdbuf();
    return bytes.str();
}

std::string bad_values_sentence(const std::string& name, const Diagnostics& faults) {
    const Diagnostic& first = faults.kept().front();
    const size_t others = faults.errors() + faults.count(Severity::warning) - 1;
    return printable(fmt::format("{}, line {}: {}{}. The rest of the file is used.", name, first.place.line,
                                 first.message, others > 0 ? fmt::format(" (and {} more)", others) : ""));
}

}  // namespace

FolderLock::FolderLock(const fs::path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    // Where the folder cannot be locked, each write is still whole.
    if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

std::string copy_aside(const fs::path& file, std::string_view why, Diagnostics& diagnostics) {
    const auto bytes = bytes_in(file);
    if (!bytes) {
        diagnostics.error(Place::start_of(file.string()), "cannot read this file");
        return "";
    }
    for (int number = 1;; ++number) {
        const fs::path aside = fmt::format("{}.{}-{}", file.string(), why, number);
        if (std::error_code ignored; !fs::exists(aside, ignored))
            return write_file(aside, *bytes, diagnostics) ? aside.filename().string() : "";
        if (bytes_in(aside) == bytes) return aside.filename().string();
    }
}

FileKeeper::FileKeeper(fs::path file, int version, News& news)
    : file_(std::move(file)), version_(version), news_(news) {}

FileKeeper::Finding FileKeeper::examine(const fs::path& file, const Reader& read) {
    const std::string name = file.filename().string();
    std::error_code ignored;
    if (!fs::exists(file, ignored)) return Finding::missing;
    if (access(file.c_str(), R_OK) != 0 || !fs::is_regular_file(file, ignored)) {
        news_.push_back(fmt::format("{} cannot be read. It is left as it is, and nothing is saved in it.", name));
        return Finding::forbidden;
    }
    Diagnostics faults;
    std::optional<int> version;
    bool is_usable = false;
    const auto document = load_document(file, faults);
    if (document) {
        ObjectReader::read({document->root(), name, faults}, "this file", [&](ObjectReader& fields) {
            const auto stated = fields.need("version");
            if (const auto number = stated ? stated->number({1, 1e9}) : std::nullopt)
                version = static_cast<int>(*number);
            is_usable = version <= version_ && read(fields, version);
        });
    }
    if (version > version_) {
        news_.push_back(
            fmt::format("{} is from a later Tumblefox. It is left as it is, and nothing is saved in it.", name));
        return Finding::forbidden;
    }
    if (!is_usable) {
        damaged_.push_back({file, first_of(faults, Severity::error)});
        return Finding::damaged;
    }
    used_ = Used{file, document->source().text(), version.value_or(version_), !faults.kept().empty()};
    if (used_->has_bad_values) news_.push_back(bad_values_sentence(name, faults));
    return Finding::usable;
}

bool FileKeeper::read(const Reader& read) {
    Finding finding = examine(file_, read);
    // A missing file was deleted on purpose, because a write never takes it away, even for a moment.
    if (finding == Finding::damaged) finding = examine(previous_of(file_), read);
    may_write_ = finding != Finding::forbidden;
    return finding == Finding::usable;
}

bool FileKeeper::keep_originals(Diagnostics& diagnostics) {
    for (const auto& [file, cause] : damaged_) {
        const std::string aside = copy_aside(file, "damaged", diagnostics);
        news_.push_back(fmt::format("{} is damaged, and is kept as {}. ({}){}", file.filename().string(),
                                    aside.empty() ? "it is" : aside, cause,
                                    used_ ? " The copy before it is used." : ""));
        if (aside.empty()) return false;
    }
    // The previous copy of a deleted file may be all that is left of it.
    if (std::error_code ignored; !used_ && damaged_.empty() && fs::is_regular_file(previous_of(file_), ignored))
        return !copy_aside(previous_of(file_), "deleted", diagnostics).empty();
    if (!used_ || (!used_->has_bad_values && used_->version == version_)) return true;
    const std::string aside = copy_aside(used_->file, used_->has_bad_values ? "damaged" : "old", diagnostics);
    if (used_->has_bad_values && !aside.empty())
        news_.push_back(
            fmt::format("{} had a mistake, and its old text is kept as {}.", used_->file.filename().string(), aside));
    return !aside.empty();
}

bool FileKeeper::write(std::string_view text) {
    if (!may_write_) return false;
    Diagnostics diagnostics;
    if (keep_originals(diagnostics)) {
        // The previous copy of a deleted file must not come back if the new file is ever damaged.
        if (std::error_code ignored; !used_) fs::remove(previous_of(file_), ignored);
        if ((!used_ || write_file(previous_of(file_), used_->text, diagnostics)) &&
            write_file(file_, text, diagnostics))
            return true;
    }
    news_.push_back(fmt::format("{} was not saved ({}). You can play on.", file_.filename().string(),
                                diagnostics.kept().front().message));
    return false;
}

}  // namespace fox
