#include "editor/level_store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "core/random.hpp"
#include "editor/file_guards.hpp"
#include "editor/json_text.hpp"
#include "formats/asset_files.hpp"
#include "formats/encoding.hpp"
#include "formats/text_file.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_mark = "// Unsaved work: ";

std::optional<std::string> text_in(const fs::path& file) {
    if (std::error_code problem; !fs::exists(file, problem)) return std::nullopt;
    Diagnostics ignored;
    const auto source = read_text_file(file, ignored);
    return source ? source->text() : "";
}

std::string digest_of(std::string_view text) {
    uint64_t hash = 0;
    for (const char letter : text) hash = hash_of(hash, letter);
    return fmt::format("{:016x}", hash);
}

// The lock is a file of its own, because each write replaces the draft's file.
std::optional<DraftFile> lock_draft_file(const fs::path& path) {
    auto lock = FileLock::take(fs::path(path).replace_extension(".lock"));
    if (!lock) return std::nullopt;
    return DraftFile{path, std::move(*lock)};
}

std::optional<Draft> read_draft_file(const fs::path& path) {
    auto locked = lock_draft_file(path);
    const std::string text = locked ? text_in(path).value_or("") : "";
    const size_t line_end = text.find('\n');
    if (line_end == std::string::npos || !text.starts_with(draft_mark)) return std::nullopt;
    const JsonText header(text.substr(draft_mark.size(), line_end - draft_mark.size()));
    std::error_code problem;
    const fs::file_time_type written = fs::last_write_time(path, problem);
    const auto minutes = problem ? 0 : (fs::file_time_type::clock::now() - written) / std::chrono::minutes(1);
    return Draft{std::move(*locked), header.string("file"), text.substr(line_end + 1), header.string("base"),
                 static_cast<int>(minutes)};
}

}  // namespace

LevelStore::LevelStore(const fs::path& file, std::optional<std::string> text, fs::path drafts)
    : file_(real_path(file)), known_text_(std::move(text)), drafts_(std::move(drafts)) {
    watcher_.watch({file_});
}

LevelStore::LevelStore(const Draft& draft, fs::path drafts)
    : LevelStore(draft.file, text_in(draft.file), std::move(drafts)) {
    has_unseen_change_ = known_text_ && digest_of(*known_text_) != draft.base;
}

bool LevelStore::is_read_only() const {
    // The file is replaced, so its folder must be writable too.
    Diagnostics ignored;
    return is_on_the_disk() && (!can_write(file_, ignored) || !can_write(file_.string() + ".part", ignored));
}

std::optional<std::string> LevelStore::news() {
    std::optional<std::string> text = text_in(file_);
    if (!text) known_text_.reset();
    return text == known_text_ && !has_unseen_change_ ? std::nullopt : text;
}

void LevelStore::take_note_of(std::string text) {
    known_text_ = std::move(text);
    has_unseen_change_ = false;
}

bool LevelStore::save(const std::string& text, Diagnostics& diagnostics) {
    std::error_code ignored;
    fs::create_directories(file_.parent_path(), ignored);
    if (!write_file(file_, text, diagnostics)) return false;
    take_note_of(text);
    watcher_.changed();
    drop_draft();
    return true;
}

// Its name begins with the digest of the level's path. A number sets it apart from other editors' drafts of that level.
DraftFile LevelStore::claim_draft_file() const {
    for (int number = 1;; ++number) {
        auto locked = lock_draft_file(drafts_ / fmt::format("{}-{}.json", digest_of(file_.string()), number));
        if (locked && !is_taken(locked->path)) return std::move(*locked);
    }
}

// It is a level like any other, under a comment that says whose it is.
bool LevelStore::keep_draft(const std::string& text, Diagnostics& diagnostics) {
    std::error_code ignored;
    fs::create_directories(drafts_, ignored);
    if (!draft_file_) draft_file_ = claim_draft_file();
    const std::string header =
        fmt::format(R"({{"file": {}, "base": "{}"}})", json_string(to_utf8(file_.string()).value_or("")),
                    has_unseen_change_ ? "" : digest_of(known_text_.value_or("")));
    return write_file(draft_file_->path, fmt::format("{}{}\n{}", draft_mark, header, text), diagnostics);
}

void LevelStore::drop_draft() {
    std::error_code ignored;
    if (draft_file_) fs::remove(draft_file_->path, ignored);
    draft_file_.reset();
}

std::optional<Draft> LevelStore::find_draft(const std::set<fs::path>& passed_over) const {
    std::vector<std::tuple<bool, fs::file_time_type, fs::path>> candidates;
    for (const std::string& name : file_names_in(drafts_, ".json")) {
        const fs::path path = drafts_ / (name + ".json");
        const bool is_of_this_file = name.starts_with(digest_of(file_.string()));
        std::error_code ignored;
        if ((is_of_this_file || file_.empty()) && !passed_over.contains(path))
            candidates.emplace_back(is_of_this_file, fs::last_write_time(path, ignored), path);
    }
    std::sort(candidates.rbegin(), candidates.rend());
    for (const auto& candidate : candidates) {
        auto draft = read_draft_file(std::get<fs::path>(candidate));
        if (!draft) continue;
        if (!file_.empty()) draft->file = file_;
        return draft;
    }
    return std::nullopt;
}

}  // namespace fox
