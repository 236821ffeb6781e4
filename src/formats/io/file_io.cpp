#include "formats/io/file_io.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cstring>
#include <memory>

#include "formats/io/encoding.hpp"
#include "platform/os/browser.hpp"
#include "platform/os/os.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_mark = ".tumblefox-";

// On failure, errno says why.
bool write_all(const fs::path& path, std::string_view bytes, bool sync) {
    const os::File file = os::open_file(path, "wb");
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fflush(file.get()) == 0 && (!sync || os::sync_file(file.get()));
}

// A process that is killed while it saves leaves NAME.tumblefox-PID.part behind.
void remove_abandoned_temporaries(const fs::path& folder) {
    std::error_code ignored;
    for (fs::directory_iterator entry(folder / ".", ignored); entry != fs::directory_iterator();
         entry.increment(ignored)) {
        const std::string owner = entry->path().stem().extension().string();
        if (entry->path().extension() != ".part" || !owner.starts_with(temporary_mark)) continue;
        int process = 0;
        std::from_chars(owner.data() + temporary_mark.size(), owner.data() + owner.size(), process);
        if (os::has_process_ended(process)) fs::remove(entry->path(), ignored);
    }
}

bool replace_file(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    // A device or a pipe is written to, not replaced.
    if (fs::exists(old) && !fs::is_regular_file(old)) return write_all(path, bytes, false);
    if (fs::exists(old) && !os::may_write(path)) return false;

    const fs::path target = fs::exists(old) ? fs::canonical(path, ignored) : path;
    remove_abandoned_temporaries(target.parent_path());
    const fs::path temporary = fmt::format("{}{}{}.part", target.string(), temporary_mark, os::process_id());
    if (write_all(temporary, bytes, true)) {
        if (fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
        if (os::rename_file(temporary, target)) {
            os::sync_folder(target.parent_path());
            return true;
        }
    }
    const int cause = errno;
    fs::remove(temporary, ignored);
    errno = cause;
    return false;
}

bool report_write_error(const fs::path& path, Diagnostics& diagnostics) {
    diagnostics.error(SourceLocation::start_of(path.string()),
                      fmt::format("cannot write this file: {}", std::strerror(errno)));
    return false;
}

}  // namespace

std::optional<std::string> read_bytes(const fs::path& path, size_t most_bytes, Diagnostics& diagnostics) {
    const auto fail = [&](std::string why) {
        diagnostics.error(SourceLocation::start_of(path.string()), std::move(why));
        return std::nullopt;
    };
    const os::File file = os::open_file(path, "rb");
    if (!file) return fail(fmt::format("cannot open this file: {}", std::strerror(errno)));

    std::string bytes;
    std::array<char, 1U << 16U> block{};
    while (const size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        bytes.append(block.data(), count);
        if (bytes.size() > most_bytes) {
            return fail(fmt::format("this file is over the limit of {} MB", most_bytes >> 20U));
        }
    }
    if (std::ferror(file.get()) != 0) return fail(fmt::format("cannot read this file: {}", std::strerror(errno)));
    return bytes;
}

std::optional<SourceText> read_text_file(const fs::path& path, Diagnostics& diagnostics) {
    auto bytes = read_bytes(path, largest_file_bytes, diagnostics);
    return bytes ? decode_text(path.string(), std::move(*bytes), diagnostics) : std::nullopt;
}

bool can_write(const fs::path& path, Diagnostics& diagnostics) {
    std::error_code ignored;
    const fs::path existing = fs::exists(path, ignored) ? path : path.parent_path() / ".";
    const bool is_folder = fs::is_directory(path, ignored);
    errno = EISDIR;
    return (!is_folder && os::may_write(existing)) || report_write_error(path, diagnostics);
}

bool write_file(const fs::path& path, std::string_view bytes, Diagnostics& diagnostics) {
    return replace_file(path, bytes) || report_write_error(path, diagnostics);
}

std::string shown_path(const fs::path& path) {
    if (browser::is_present) return path.filename().string();  // A player never sees a page's folders.
    const fs::path within = path.lexically_relative(os::home_folder());
    if (fs::path::preferred_separator != '/' || within.empty() || *within.begin() == "..")
        return fs::path(path).make_preferred().string();
    return within == "." ? "~" : ("~" / within).string();
}

}  // namespace fox
