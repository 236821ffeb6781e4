#include "editor/files/level_file_store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "core/math/random.hpp"
#include "core/utf8.hpp"
#include "editor/document/editable_json.hpp"
#include "editor/files/write_guards.hpp"
#include "formats/art/asset_lookup.hpp"
#include "formats/io/file_io.hpp"
#include "platform/os/browser.hpp"
#include "platform/os/os.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_prefix = "// Unsaved work: ";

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
    auto lock = os::FileLock::try_file(fs::path(path).replace_extension(".lock"));
    if (!lock) return std::nullopt;
    return DraftFile{path, std::move(*lock)};
}

std::optional<UnsavedDraft> read_draft_file(const fs::path& path) {
    auto locked = lock_draft_file(path);
    const std::string text = locked ? text_in(path).value_or("") : "";
    const size_t line_end = text.find('\n');
    if (line_end == std::string::npos || !text.starts_with(draft_prefix)) return std::nullopt;
    const EditableJson header(text.substr(draft_prefix.size(), line_end - draft_prefix.size()));
    std::error_code problem;
    const fs::file_time_type written = fs::last_write_time(path, problem);
    const auto minutes = problem ? 0 : (fs::file_time_type::clock::now() - written) / std::chrono::minutes(1);
    return UnsavedDraft{std::move(*locked), header.string("file"), text.substr(line_end + 1), header.string("base"),
                        static_cast<int>(minutes)};
}

}  // namespace

LevelFileStore::LevelFileStore(const fs::path& file, std::optional<std::string> text, fs::path drafts)
    : file_(real_path(file)), known_text_(std::move(text)), drafts_(std::move(drafts)) {
    watcher_.watch({file_});
}

LevelFileStore::LevelFileStore(const UnsavedDraft& draft, fs::path drafts)
    : LevelFileStore(draft.file, text_in(draft.file), std::move(drafts)) {
    has_unseen_change_ = known_text_ && digest_of(*known_text_) != draft.base_digest;
}

bool LevelFileStore::is_read_only() const {
    // The file is replaced, so its folder must be writable too.
    Diagnostics ignored;
    return is_on_the_disk() && (!can_write(file_, ignored) || !can_write(file_.string() + ".part", ignored));
}

std::optional<std::string> LevelFileStore::read_external_change() {
    std::optional<std::string> text = text_in(file_);
    if (!text) known_text_.reset();
    return text == known_text_ && !has_unseen_change_ ? std::nullopt : text;
}

void LevelFileStore::set_known_text(std::string text) {
    known_text_ = std::move(text);
    has_unseen_change_ = false;
}

bool LevelFileStore::save(const std::string& text, Diagnostics& diagnostics) {
    std::error_code ignored;
    fs::create_directories(file_.parent_path(), ignored);
    if (!write_file(file_, text, diagnostics)) return false;
    browser::offer_download(file_);
    set_known_text(text);
    watcher_.changed();
    remove_draft();
    return true;
}

// A draft's name begins with the digest of the level's path. A number sets it apart from other editors' drafts.
DraftFile LevelFileStore::claim_draft_file() const {
    for (int number = 1;; ++number) {
        auto locked = lock_draft_file(drafts_ / fmt::format("{}-{}.json", digest_of(file_.string()), number));
        if (locked && !is_path_taken(locked->path)) return std::move(*locked);
    }
}

// A draft is an ordinary level, under a comment that names the file that it belongs to.
bool LevelFileStore::write_draft(const std::string& text, Diagnostics& diagnostics) {
    std::error_code ignored;
    fs::create_directories(drafts_, ignored);
    if (!draft_file_) draft_file_ = claim_draft_file();
    const std::string header = fmt::format(R"({{"file": {}, "base": "{}"}})",
                                           json_string(utf8::is_valid(file_.string()) ? file_.string() : ""),
                                           has_unseen_change_ ? "" : digest_of(known_text_.value_or("")));
    return write_file(draft_file_->path, fmt::format("{}{}\n{}", draft_prefix, header, text), diagnostics);
}

void LevelFileStore::remove_draft() {
    std::error_code ignored;
    if (draft_file_) fs::remove(draft_file_->path, ignored);
    draft_file_.reset();
}

std::optional<UnsavedDraft> LevelFileStore::find_draft(const std::set<fs::path>& skipped) const {
    std::vector<std::tuple<bool, fs::file_time_type, fs::path>> candidates;
    for (const std::string& name : file_names_in(drafts_, ".json")) {
        const fs::path path = drafts_ / (name + ".json");
        const bool is_of_this_file = name.starts_with(digest_of(file_.string()));
        std::error_code ignored;
        if ((is_of_this_file || file_.empty()) && !skipped.contains(path))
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
