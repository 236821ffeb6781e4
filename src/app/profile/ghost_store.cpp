#include "app/profile/ghost_store.hpp"

#include <fmt/format.h>

#include "formats/io/file_io.hpp"

namespace fox {

namespace fs = std::filesystem;

bool GhostStore::exists(const fs::path& file) const {
    const auto found = unwritten_.find(file);
    std::error_code ignored;
    return found != unwritten_.end() ? found->second.text.has_value() : fs::exists(file, ignored);
}

std::optional<SourceText> GhostStore::read(const fs::path& file, Diagnostics& diagnostics) const {
    const auto found = unwritten_.find(file);
    if (found == unwritten_.end()) return read_text_file(file, diagnostics);
    if (!found->second.text) return std::nullopt;
    return SourceText(file.string(), *found->second.text);
}

void GhostStore::change(const fs::path& file, std::optional<std::string> text,
                        std::function<bool(PlayerMessages&)> job) {
    unwritten_[file] = {std::move(text), ++changes_};
    queue_.add([this, file, number = changes_, job = std::move(job)]() -> WorkQueue::Reply {
        PlayerMessages messages;
        const bool has_worked = job(messages);
        return [this, file, number, messages, has_worked] {
            messages_.insert(messages_.end(), messages.begin(), messages.end());
            Change& latest = unwritten_.at(file);
            if (latest.number != number) return;
            latest.has_failed = !has_worked;
            if (has_worked) unwritten_.erase(file);
        };
    });
}

void GhostStore::write(const fs::path& file, std::string text) {
    const auto job = [file, text](PlayerMessages& messages) {
        std::error_code ignored;
        fs::create_directories(file.parent_path(), ignored);
        Diagnostics diagnostics;
        if (write_file(file, text, diagnostics)) return true;
        messages.push_back(fmt::format("Your ghost was not saved ({}).", diagnostics.entries().front().message));
        return false;
    };
    change(file, std::move(text), job);
}

void GhostStore::set_aside(const fs::path& file, std::string why) {
    change(file, std::nullopt, [file, why = std::move(why)](PlayerMessages& messages) {
        Diagnostics diagnostics;
        const std::string aside = make_backup(file, "outdated", diagnostics);
        if (std::error_code ignored; !aside.empty()) fs::remove(file, ignored);
        messages.push_back(aside.empty() ? why : fmt::format("{} Your ghost is set aside as {}.", why, aside));
        return !aside.empty();
    });
}

void GhostStore::hide_all_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code problem;
    for (fs::recursive_directory_iterator entry(folder, problem), end; !problem && entry != end;
         entry.increment(problem))
        files.push_back(entry->path());
    for (const auto& [file, change] : unwritten_) {
        if (file.string().starts_with((folder / "").string())) files.push_back(file);
    }
    for (const fs::path& file : files) change(file, std::nullopt, [](PlayerMessages&) { return true; });
}

void GhostStore::retry() {
    for (const auto& [file, change] : std::map(unwritten_)) {
        if (change.has_failed && change.text) write(file, *change.text);
    }
}

}  // namespace fox
