#pragma once

#include <memory>
#include <utility>

#include "app/work_queue.hpp"
#include "formats/file_keeper.hpp"
#include "formats/player_files.hpp"

namespace fox {

// A Save or the Settings, and its file. Changes are kept as edits and made to what the file holds by then, so two
// running copies of the game lose none of each other's, and those that could not be written go with the next.
template <class T>
class Kept {
public:
    // An edit is made again on the queue's thread, so it must capture by value.
    using Edit = std::function<void(T&)>;

    Kept(std::filesystem::path file, WorkQueue& queue, News& news)
        : file_(std::move(file)), queue_(queue), news_(news) {
        // Reading needs no lock, because a write replaces the file in one step.
        FileKeeper keeper(file_, file_version_of(value_), news);
        value_ = read_with(keeper).value_or(T{});
        may_be_written_ = keeper.may_write();
        if (keeper.found_damage()) write();
    }
    Kept(const Kept&) = delete;
    Kept& operator=(const Kept&) = delete;

    const std::filesystem::path& file() const { return file_; }
    const T& value() const { return value_; }
    bool may_be_written() const { return may_be_written_; }
    bool is_all_written() const { return changes_written_ == changes_; }

    void change(Edit edit) {
        edit(value_);
        unsent_.push_back(std::move(edit));
        ++changes_;
    }

    // Queues a write, if anything is unwritten. If it works, `if_written` follows it on the queue's thread.
    void keep(std::function<void()> if_written = {}) {
        if (!is_all_written()) write(std::move(if_written));
    }

private:
    using Edits = std::vector<Edit>;

    void write(std::function<void()> if_written = {}) {
        queue_.add([this, file = file_, unwritten = unwritten_, edits = std::exchange(unsent_, {}), value = value_,
                    changes = changes_, if_written = std::move(if_written)]() mutable -> WorkQueue::Reply {
            News news;
            unwritten->insert(unwritten->end(), edits.begin(), edits.end());
            const bool is_written = update_file(file, *unwritten, value, news);
            if (is_written) unwritten->clear();
            if (is_written && if_written) if_written();
            return [this, news, is_written, changes, value = std::move(value)] {
                news_.insert(news_.end(), news.begin(), news.end());
                if (is_written) changes_written_ = changes;
                // What the file held lacks any change that was made meanwhile.
                if (changes == changes_) value_ = value;
            };
        });
    }

    static bool update_file(const std::filesystem::path& file, const Edits& edits, T& value, News& news) {
        std::error_code ignored;
        std::filesystem::create_directories(file.parent_path(), ignored);
        const FolderLock lock(file.parent_path());
        FileKeeper keeper(file, file_version_of(value), news);
        // With no good file left, what is in memory is the best there is.
        if (std::optional<T> stored = read_with(keeper)) {
            for (const Edit& edit : edits) edit(*stored);
            value = std::move(*stored);
        }
        return keeper.write(text_of(value));
    }

    static std::optional<T> read_with(FileKeeper& keeper) {
        T value;
        const auto read_afresh = [&](ObjectReader& fields, std::optional<int> version) {
            return read(fields, version, value = {});
        };
        return keeper.read(read_afresh) ? std::optional(std::move(value)) : std::nullopt;
    }

    std::filesystem::path file_;
    WorkQueue& queue_;
    News& news_;
    T value_;
    Edits unsent_;
    std::shared_ptr<Edits> unwritten_ = std::make_shared<Edits>();  // Only the queue's jobs touch these.
    int changes_ = 0;
    int changes_written_ = 0;
    bool may_be_written_;
};

}  // namespace fox
