#include "formats/text_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <csignal>
#include <cstring>
#include <memory>

#include "formats/encoding.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_mark = ".tumblefox-";

struct FileCloser {
    void operator()(FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<FILE, FileCloser>;

// On failure, errno says why.
bool write_all(const fs::path& path, std::string_view bytes, bool sync) {
    const File file(std::fopen(path.c_str(), "wb"));
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fflush(file.get()) == 0 && (!sync || fsync(fileno(file.get())) == 0);
}

// A rename outlasts a power cut only once its folder is on the disk too. Not every file system can be asked.
void sync_folder_of(const fs::path& file) {
    if (const File folder{std::fopen((file.parent_path() / ".").c_str(), "r")}) fsync(fileno(folder.get()));
}

// A process that is killed while it saves leaves NAME.tumblefox-PID.part behind.
void remove_abandoned_temporaries(const fs::path& folder) {
    std::error_code ignored;
    for (fs::directory_iterator entry(folder / ".", ignored); entry != fs::directory_iterator();
         entry.increment(ignored)) {
        const std::string owner = entry->path().stem().extension().string();
        if (entry->path().extension() != ".part" || !owner.starts_with(temporary_mark)) continue;
        pid_t process = 0;
        std::from_chars(owner.data() + temporary_mark.size(), owner.data() + owner.size(), process);
        if (process > 0 && kill(process, 0) != 0 && errno == ESRCH) fs::remove(entry->path(), ignored);
    }
}

bool replace(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    // A device or a pipe is written to, not replaced.
    if (fs::exists(old) && !fs::is_regular_file(old)) return write_all(path, bytes, false);
    if (fs::exists(old) && access(path.c_str(), W_OK) != 0) return false;

    const fs::path target = fs::exists(old) ? fs::canonical(path, ignored) : path;
    remove_abandoned_temporaries(target.parent_path());
    const fs::path draft = fmt::format("{}{}{}.part", target.string(), temporary_mark, getpid());
    if (write_all(draft, bytes, true)) {
        if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
        if (std::rename(draft.c_str(), target.c_str()) == 0) {
            sync_folder_of(target);
            return true;
        }
    }
    const int cause = errno;
    fs::remove(draft, ignored);
    errno = cause;
    return false;
}

bool refuse_to_write(const fs::path& path, Diagnostics& diagnostics) {
    diagnostics.error(Place::start_of(path.string()), fmt::format("cannot write this file: {}", std::strerror(errno)));
    return false;
}

}  // namespace

std::optional<SourceText> read_text_file(const fs::path& path, Diagnostics& diagnostics) {
    const auto refuse = [&](std::string why) {
        diagnostics.error(Place::start_of(path.string()), std::move(why));
        return std::nullopt;
    };
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) return refuse(fmt::format("cannot open this file: {}", std::strerror(errno)));

    std::string bytes;
    std::array<char, 1U << 16U> block{};
    while (const size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        bytes.append(block.data(), count);
        if (bytes.size() > largest_file_bytes) {
            return refuse(fmt::format("this file is over the limit of {} MB", largest_file_bytes >> 20U));
        }
    }
    if (std::ferror(file.get()) != 0) return refuse(fmt::format("cannot read this file: {}", std::strerror(errno)));

    return decode_text(path.string(), std::move(bytes), diagnostics);
}

bool can_write(const fs::path& path, Diagnostics& diagnostics) {
    std::error_code ignored;
    const fs::path existing = fs::exists(path, ignored) ? path : path.parent_path() / ".";
    const bool is_folder = fs::is_directory(path, ignored);
    errno = EISDIR;
    return (!is_folder && access(existing.c_str(), W_OK) == 0) || refuse_to_write(path, diagnostics);
}

bool write_file(const fs::path& path, std::string_view bytes, Diagnostics& diagnostics) {
    return replace(path, bytes) || refuse_to_write(path, diagnostics);
}

}  // namespace fox
