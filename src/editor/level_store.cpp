#include "editor/level_store.hpp"

#include <fmt/core.h>

#include "core/random.hpp"
#include "editor/json_text.hpp"
#include "formats/asset_files.hpp"
#include "formats/encoding.hpp"
#include "formats/text_file.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_mark = "// Unsaved work: ";

std::optional<std::string> text_in(const fs::path& file) {
    Diagnostics ignored;
    const auto source = read_text_file(file, ignored);
    return source ? std::optional(source->text()) : std::nullopt;
}

std::string digest_of(std::string_view text) {
    uint64_t hash = 0;
    for (const char letter : text) hash = hash_of(hash, letter);
    return fmt::format("{:016x}", hash);
}

}  // namespace

LevelStore::LevelStore(fs::path file, std::optional<std::string> text, fs::path drafts)
    : file_(std::move(file)), known_text_(std::move(text)), drafts_(std::move(drafts)) {
    std::error_code ignored;
    if (!file_.empty()) file_ = fs::weakly_canonical(fs::absolute(file_, ignored), ignored);
    watcher_.watch({file_});
}

bool LevelStore::is_read_only() const {
    // The file is replaced, so its folder must be writable too.
    Diagnostics ignored;
    return is_on_the_disk() && (!can_write(file_, ignored) || !can_write(file_.string() + ".part", ignored));
}

std::optional<std::string> LevelStore::news() {
    std::optional<std::string> text = file_.empty() ? std::nullopt : text_in(file_);
    if (!text) known_text_.reset();
    return text == known_text_ ? std::nullopt : text;
}

bool LevelStore::save(const std::string& text, Diagnostics& diagnostics) {
    std::error_code ignored;
    fs::create_directories(file_.parent_path(), ignored);
    if (!write_file(file_, text, diagnostics)) return false;
    known_text_ = text;
    watcher_.changed();
    drop_draft();
    return true;
}

fs::path LevelStore::draft_file() const {
    return drafts_ / (digest_of(file_.string()) + ".json");
}

// It is a level like any other, under a comment that says whose it is.
bool LevelStore::keep_draft(const std::string& text, Diagnostics& diagnostics) {
    std::error_code ignored;
    fs::create_directories(drafts_, ignored);
    has_kept_draft_ = true;
    const std::string header =
        fmt::format(R"({{"file": {}, "base": "{}"}})", json_string(to_utf8(file_.string()).value_or("")),
                    digest_of(known_text_.value_or("")));
    return write_file(draft_file(), fmt::format("{}{}\n{}", draft_mark, header, text), diagnostics);
}

void LevelStore::drop_draft() {
    std::error_code ignored;
    if (std::exchange(has_kept_draft_, false)) fs::remove(draft_file(), ignored);
}

bool LevelStore::has_changed_since(const Draft& draft) const {
    return known_text_ && digest_of(*known_text_) != draft.base;
}

std::optional<Draft> LevelStore::find_draft() const {
    fs::path latest = draft_file();
    std::error_code ignored;
    const bool takes_any = file_.empty() && !fs::exists(latest, ignored);
    for (const std::string& name : takes_any ? file_names_in(drafts_, ".json") : std::vector<std::string>{}) {
        const fs::path other = drafts_ / (name + ".json");
        if (fs::last_write_time(other, ignored) > fs::last_write_time(latest, ignored)) latest = other;
    }
    const auto text = text_in(latest);
    const size_t line_end = text ? text->find('\n') : std::string::npos;
    if (line_end == std::string::npos || !text->starts_with(draft_mark)) return std::nullopt;
    const JsonText header(text->substr(draft_mark.size(), line_end - draft_mark.size()));
    return Draft{latest, file_.empty() ? fs::path(header.string("file")) : file_, text->substr(line_end + 1),
                 header.string("base")};
}

}  // namespace fox
