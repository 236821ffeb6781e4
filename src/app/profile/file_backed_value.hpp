#pragma once

#include <memory>
#include <utility>

#include "app/profile/work_queue.hpp"
#include "formats/player/backed_up_file.hpp"
#include "formats/player/player_files.hpp"
#include "platform/os/os.hpp"

namespace fox {

// Holds a SaveData or Settings value and writes it to its file. Each change is stored as an edit, and is applied to
// whatever the file holds at the time of writing. Two running copies of the game therefore lose none of each other's
// changes. Edits that could not be written are tried again with the next write.
template <class T>
class FileBackedValue {
public:
    // An edit is applied a second time on the queue's thread, so it must capture by value.
    using Edit = std::function<void(T&)>;

    FileBackedValue(std::filesystem::path file, WorkQueue& queue, PlayerMessages& messages)
        : file_(std::move(file)), queue_(queue), messages_(messages) {
        // Reading needs no lock, because a write replaces the file in one step.
        BackedUpFile backed_up(file_, file_version_of(value_), messages);
        value_ = read_with(backed_up).value_or(T{});
        may_be_written_ = backed_up.may_write();
        if (backed_up.found_damage()) write();
    }
    FileBackedValue(const FileBackedValue&) = delete;
    FileBackedValue& operator=(const FileBackedValue&) = delete;

    const std::filesystem::path& file() const { return file_; }
    const T& value() const { return value_; }
    bool may_be_written() const { return may_be_written_; }
    bool is_all_written() const { return changes_written_ == changes_; }

    void change(Edit edit) {
        edit(value_);
        unsent_.push_back(std::move(edit));
        ++changes_;
    }

    // Queues a write if anything is unwritten. If the write succeeds, `if_written` then runs on the queue's thread.
    void queue_write(std::function<void()> if_written = {}) {
        if (!is_all_written()) write(std::move(if_written));
    }

private:
    using Edits = std::vector<Edit>;

    void write(std::function<void()> if_written = {}) {
        queue_.add([this, file = file_, unwritten = unwritten_, edits = std::exchange(unsent_, {}), value = value_,
                    changes = changes_, if_written = std::move(if_written)]() mutable -> WorkQueue::Reply {
            PlayerMessages messages;
            unwritten->insert(unwritten->end(), edits.begin(), edits.end());
            const bool is_written = update_file(file, *unwritten, value, messages);
            if (is_written) unwritten->clear();
            if (is_written && if_written) if_written();
            return [this, messages, is_written, changes, value = std::move(value)] {
                messages_.insert(messages_.end(), messages.begin(), messages.end());
                if (is_written) changes_written_ = changes;
                // Adopt the written value only if nothing has changed since, because it lacks any later change.
                if (changes == changes_) value_ = value;
            };
        });
    }

    static bool update_file(const std::filesystem::path& file, const Edits& edits, T& value, PlayerMessages& messages) {
        std::error_code ignored;
        std::filesystem::create_directories(file.parent_path(), ignored);
        const auto lock = os::FileLock::wait_for_folder(file.parent_path());
        BackedUpFile backed_up(file, file_version_of(value), messages);
        // If no readable file is left, the value in memory is written as it is.
        if (std::optional<T> stored = read_with(backed_up)) {
            for (const Edit& edit : edits) edit(*stored);
            value = std::move(*stored);
        }
        return backed_up.write(to_json_text(value));
    }

    static std::optional<T> read_with(BackedUpFile& backed_up) {
        T value;
        const auto read_afresh = [&](JsonObjectReader& fields, std::optional<int> version) {
            return read(fields, version, value = {});
        };
        return backed_up.read(read_afresh) ? std::optional(std::move(value)) : std::nullopt;
    }

    std::filesystem::path file_;
    WorkQueue& queue_;
    PlayerMessages& messages_;
    T value_;
    Edits unsent_;                                                  // These have not been handed to the queue yet.
    std::shared_ptr<Edits> unwritten_ = std::make_shared<Edits>();  // Only the queue's jobs touch these.
    int changes_ = 0;
    int changes_written_ = 0;
    bool may_be_written_;
};

}  // namespace fox
