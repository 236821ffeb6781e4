#include "formats/file_keeper.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "formats/text_file.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

}  // namespace

std::string set_aside(const fs::path& file, std::string_view why) {
    std::error_code problem;
    for (int number = 1;; ++number) {
        const fs::path aside = fmt::format("{}.{}-{}", file.string(), why, number);
        if (fs::exists(aside, problem)) continue;
        fs::rename(file, aside, problem);
        return problem ? "" : aside.filename().string();
    }
}

FileKeeper::FileKeeper(fs::path file, int version, News& news)
    : file_(std::move(file)),
      previous_(file_.string() + ".previous"),
      version_(version),
      news_(news),
      lock_(open(file_.parent_path().c_str(), O_RDONLY | O_CLOEXEC)) {
    // Where the folder cannot be locked, each write is still whole.
    if (lock_ >= 0) flock(lock_, LOCK_EX);
}

FileKeeper::~FileKeeper() {
    if (lock_ >= 0) close(lock_);
}

FileKeeper::Finding FileKeeper::examine(const fs::path& file, const std::function<void(ObjectReader&)>& read) {
    const std::string name = file.filename().string();
    std::error_code ignored;
    if (!fs::exists(file, ignored)) return Finding::missing;
    if (access(file.c_str(), R_OK) != 0 || !fs::is_regular_file(file, ignored)) {
        news_.push_back(fmt::format("{} cannot be read. It is left as it is, and nothing is saved in it.", name));
        return Finding::forbidden;
    }
    Diagnostics& diagnostics = faults_ = {};
    const auto document = load_document(file, diagnostics);
    if (!document) return Finding::damaged;
    double version = 0;
    ObjectReader::read({document->root(), name, diagnostics}, "this file", [&](ObjectReader& fields) {
        fields.required().number("version", version, {1, 1e9}, "");
        if (version <= version_) read(fields);
    });
    if (version > version_) {
        news_.push_back(
            fmt::format("{} is from a later Tumblefox. It is left as it is, and nothing is saved in it.", name));
        return Finding::forbidden;
    }
    if (diagnostics.errors() > 0) return Finding::damaged;
    good_text_ = document->source().text();
    return Finding::good;
}

bool FileKeeper::read(const std::function<void(ObjectReader&)>& read) {
    bool lost_the_latest = false;
    for (const fs::path& file : {file_, previous_}) {
        const Finding finding = examine(file, read);
        if (finding == Finding::forbidden) return may_write_ = false;
        if (finding == Finding::good) break;
        if (finding == Finding::missing) continue;
        const std::string aside = set_aside(file, "damaged");
        may_write_ = may_write_ && !aside.empty();
        lost_the_latest = true;
        news_.push_back(fmt::format("{} is damaged, and is kept{}.", file.filename().string(),
                                    aside.empty() ? " as it is" : " as " + aside));
        news_.back() += fmt::format(" ({})", first_of(faults_, Severity::error));
    }
    if (lost_the_latest && good_text_) news_.back() += " The copy before it is used.";
    return good_text_.has_value();
}

// Of copies that were killed as they wrote.
void FileKeeper::clear_away_drafts() const {
    std::error_code ignored;
    for (const fs::path& entry : fs::directory_iterator(file_.parent_path(), ignored)) {
        if (entry.extension() == ".part" && entry.string().starts_with(file_.string())) fs::remove(entry, ignored);
    }
}

bool FileKeeper::write(std::string_view text) {
    if (!may_write_) return false;
    clear_away_drafts();
    Diagnostics diagnostics;
    if ((!good_text_ || write_file(previous_, *good_text_, diagnostics)) && write_file(file_, text, diagnostics))
        return true;
    news_.push_back(fmt::format("{} was not saved ({}). You can play on.", file_.filename().string(),
                                diagnostics.kept().front().message));
    return false;
}

}  // namespace fox
