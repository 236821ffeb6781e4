#pragma once

#include "formats/file_keeper.hpp"
#include "formats/player_files.hpp"

namespace fox {

// A Save or the Settings, and its file. Changes are kept as edits and made to what the file holds by then, so two
// running copies of the game lose none of each other's, and those that could not be written go with the next.
template <class T>
class Kept {
public:
    using Edit = std::function<void(T&)>;

    Kept(std::filesystem::path file, News& news) : file_(std::move(file)) {
        FileKeeper keeper(file_, player_files_version, news);
        value_ = read_with(keeper).value_or(T{});
        may_be_written_ = keeper.may_write();
    }

    const T& value() const { return value_; }

    bool may_be_written() const { return may_be_written_; }
    bool is_all_written() const { return edits_.empty(); }

    void change(Edit edit) {
        edit(value_);
        edits_.push_back(std::move(edit));
    }

    // Says whether all is now in the file.
    bool keep(News& news) {
        if (edits_.empty()) return true;
        std::error_code ignored;
        std::filesystem::create_directories(file_.parent_path(), ignored);
        FileKeeper keeper(file_, player_files_version, news);
        // With no good file left, what is in memory is the best there is.
        if (std::optional<T> stored = read_with(keeper)) {
            for (const Edit& edit : edits_) edit(*stored);
            value_ = std::move(*stored);
        }
        if (keeper.write(text_of(value_))) edits_.clear();
        return edits_.empty();
    }

private:
    static std::optional<T> read_with(FileKeeper& keeper) {
        T value;
        const auto read_afresh = [&](ObjectReader& fields) { read(fields, value = {}); };
        return keeper.read(read_afresh) ? std::optional(std::move(value)) : std::nullopt;
    }

    std::filesystem::path file_;
    T value_;
    std::vector<Edit> edits_;
    bool may_be_written_;
};

}  // namespace fox
