#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <set>

#include "core/utf8.hpp"
#include "formats/art/own_files.hpp"
#include "formats/io/encoding.hpp"
#include "formats/io/file_io.hpp"
#include "formats/io/spelling.hpp"
#include "formats/pack/pack_archive.hpp"
#include "platform/os/os.hpp"

namespace fox {
namespace {

namespace fs = std::filesystem;

// libzip reads the whole list of entries into memory before their number can be asked.
constexpr size_t largest_listing_bytes = size_t{4} << 20U;

std::vector<std::string_view> parts_of(std::string_view path) {
    std::vector<std::string_view> parts;
    for (size_t from = 0; from <= path.size();) {
        const size_t end = std::min(path.find('/', from), path.size());
        parts.push_back(path.substr(from, end - from));
        from = end + 1;
    }
    return parts;
}

// File managers add these files to a folder, or to a zip of it.
bool is_litter(std::string_view path) {
    return std::ranges::any_of(parts_of(path), [](std::string_view part) {
        return part == "__MACOSX" || part == ".DS_Store" || part.starts_with("._") || part == "Icon\r" ||
               part == "Thumbs.db" || part == "desktop.ini";
    });
}

// Windows opens a device for these names, whatever follows a dot.
bool names_a_device(std::string_view part) {
    const std::string stem = lower_case(std::string(part.substr(0, part.find('.'))));
    const bool is_a_port =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '1' && stem[3] <= '9';
    return is_a_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

// Gives libzip a file to read, and fails once `budget` bytes have been read.
struct BudgetedFile {
    os::File file;
    zip_uint64_t size = 0;
    zip_uint64_t budget = largest_listing_bytes;
    bool is_over_budget = false;
    zip_error_t error{};

    zip_int64_t fail(int cause) {
        zip_error_set(&error, cause, errno);
        return -1;
    }

    zip_int64_t read(void* data, zip_uint64_t length) {
        is_over_budget = is_over_budget || length > budget;
        if (is_over_budget) return fail(ZIP_ER_READ);
        budget -= length;
        const size_t count = std::fread(data, 1, length, file.get());
        return std::ferror(file.get()) != 0 ? fail(ZIP_ER_READ) : static_cast<zip_int64_t>(count);
    }

    zip_int64_t seek(void* data, zip_uint64_t length) {
        const zip_int64_t offset = zip_source_seek_compute_offset(std::ftell(file.get()), size, data, length, &error);
        return offset < 0 ? -1 : std::fseek(file.get(), offset, SEEK_SET) == 0 ? 0 : fail(ZIP_ER_SEEK);
    }

    static zip_int64_t handle(void* state, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        auto& self = *static_cast<BudgetedFile*>(state);
        switch (command) {
            case ZIP_SOURCE_SUPPORTS:
                return ZIP_SOURCE_SUPPORTS_SEEKABLE;
            case ZIP_SOURCE_READ:
                return self.read(data, length);
            case ZIP_SOURCE_SEEK:
                return self.seek(data, length);
            case ZIP_SOURCE_TELL:
                return std::ftell(self.file.get());
            case ZIP_SOURCE_ERROR:
                return zip_error_to_data(&self.error, data, length);
            case ZIP_SOURCE_STAT:
                static_cast<zip_stat_t*>(data)->size = self.size;
                static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
                return sizeof(zip_stat_t);
            default:
                return 0;
        }
    }
};

class ArchiveReader {
public:
    struct Entry {
        zip_uint64_t index;
        std::string path;
        zip_uint64_t size;
    };

    ArchiveReader(fs::path file, Diagnostics& diagnostics) : file_(std::move(file)), diagnostics_(diagnostics) {}

    // Returns the pack's files, with the paths that they have from its pack.json. Returns none after an error.
    std::vector<Entry> open() {
        std::vector<Entry> entries;
        return open_zip() && list_entries(entries) && keep_the_pack(entries) ? entries : std::vector<Entry>{};
    }

    // The size that the archive states can be false, so no more than that is ever unpacked.
    std::optional<std::string> read(const Entry& entry) {
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> stream(zip_fopen_index(zip_.get(), entry.index, 0),
                                                                       zip_fclose);
        std::string bytes(entry.size + 1, '\0');
        size_t size = 0;
        zip_int64_t count = stream ? 1 : -1;
        while (count > 0 && size < bytes.size()) {
            count = zip_fread(stream.get(), bytes.data() + size, bytes.size() - size);
            size += std::max<zip_int64_t>(count, 0);
        }
        bytes.pop_back();
        if (count == 0 && size == entry.size) return bytes;
        const char* cause = !stream     ? zip_strerror(zip_.get())
                            : count < 0 ? zip_file_strerror(stream.get())
                                        : "its size is not the one that the archive states";
        fail(entry.path, fmt::format("this file is damaged ({}); get the pack again", cause));
        return std::nullopt;
    }

    std::string place_of(std::string_view path) const {
        return path.empty() ? file_.string() : fmt::format("{}:{}", file_.string(), truncate_utf8(path, 300));
    }

    bool fail(std::string_view path, std::string message) {
        diagnostics_.error(SourceLocation::start_of(place_of(path)), std::move(message));
        return false;
    }

private:
    bool open_zip() {
        std::error_code problem;
        source_.size = fs::file_size(file_, problem);
        if (problem) return fail("", fmt::format("cannot open this file: {}", problem.message()));
        if (source_.size > largest_pack_bytes)
            return fail("", fmt::format("this pack is over the limit of {} MB", largest_pack_bytes >> 20U));
        source_.file = os::open_file(file_, "rb");
        if (!source_.file) return fail("", fmt::format("cannot open this file: {}", std::strerror(errno)));
        std::array<char, 2> start{};
        const bool starts_as_a_zip =
            std::fread(start.data(), 1, start.size(), source_.file.get()) == 2 && start == std::array{'P', 'K'};
        if (!starts_as_a_zip)
            return fail("", source_.size == 0 ? "this file is empty; get the pack again"
                                              : "this is not a pack, because it is not a zip file");

        zip_error_t error;
        zip_error_init(&error);
        zip_source_t* source = zip_source_function_create(BudgetedFile::handle, &source_, &error);
        if (source != nullptr) zip_.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
        if (!zip_) zip_source_free(source);
        const std::string cause =
            zip_error_code_zip(&error) == ZIP_ER_NOZIP ? "its end is missing" : zip_error_strerror(&error);
        zip_error_fini(&error);
        if (source_.is_over_budget || (zip_ && std::cmp_greater(zip_get_num_entries(zip_.get(), 0), most_pack_files)))
            return fail("", fmt::format("this pack has more than the limit of {} files", most_pack_files));
        source_.budget = 2 * largest_pack_bytes;
        return zip_ || fail("", fmt::format("this pack is cut short or damaged ({}); get it again", cause));
    }

    bool check_entry(const zip_stat_t& stat, const std::string& path) {
        constexpr zip_uint32_t unix_type_bits = 0170000;
        constexpr zip_uint32_t unix_link = 0120000;
        zip_uint8_t system = 0;
        zip_uint32_t attributes = 0;
        zip_file_get_external_attributes(zip_.get(), stat.index, 0, &system, &attributes);
        if (const std::string problem = inner_path_problem(path); !problem.empty())
            return fail(path, "this name " + problem);
        if ((attributes >> 16U & unix_type_bits) == unix_link)
            return fail(path, "this is a link, and a pack may hold only ordinary files");
        if (stat.encryption_method != ZIP_EM_NONE)
            return fail(path, "this file needs a password; zip the pack again without one");
        if (stat.comp_method != ZIP_CM_STORE && stat.comp_method != ZIP_CM_DEFLATE)
            return fail(path, "this file is compressed in an unusual way; zip the pack again with Deflate");
        if (stat.size > largest_file_bytes)
            return fail(path, fmt::format("this file is over the limit of {} MB", largest_file_bytes >> 20U));
        return true;
    }

    bool list_entries(std::vector<Entry>& entries) {
        std::set<std::string> taken;
        zip_uint64_t total = 0;
        for (zip_int64_t index = 0; index < zip_get_num_entries(zip_.get(), 0); ++index) {
            zip_stat_t stat;
            if (zip_stat_index(zip_.get(), index, 0, &stat) != 0)
                return fail("", fmt::format("this pack is damaged ({}); get it again", zip_strerror(zip_.get())));
            std::string path = stat.name;
            std::ranges::replace(path, '\\', '/');  // Some programs on Windows write these.
            if (path.starts_with("./")) path.erase(0, 2);
            if (path.empty() || path.ends_with('/') || is_litter(path)) continue;
            if (!check_entry(stat, path)) return false;
            if (!taken.insert(lower_case(path)).second)
                return fail(path, "the pack has two files of this name, or two that differ only in capitals");
            total += stat.size;
            entries.push_back({stat.index, std::move(path), stat.size});
        }
        return total <= largest_pack_bytes ||
               fail("", fmt::format("this pack would unpack to {} MB, over the limit of {} MB", total >> 20U,
                                    largest_pack_bytes >> 20U));
    }

    // A folder that was zipped by hand has its own name before every path.
    bool keep_the_pack(std::vector<Entry>& entries) {
        std::vector<std::string> tops;
        for (const Entry& entry : entries) {
            if (entry.path == manifest_name) return true;
            const std::vector<std::string_view> parts = parts_of(entry.path);
            if (parts.size() == 2 && parts[1] == manifest_name) tops.push_back(fmt::format("{}/", parts[0]));
        }
        if (tops.size() != 1)
            return fail("", tops.empty() ? "this is not a pack, because it has no pack.json at its top"
                                         : "this file holds several packs; zip each one by itself");
        std::erase_if(entries, [&](const Entry& entry) { return !entry.path.starts_with(tops[0]); });
        for (Entry& entry : entries) entry.path.erase(0, tops[0].size());
        return true;
    }

    fs::path file_;
    Diagnostics& diagnostics_;
    BudgetedFile source_;
    std::unique_ptr<zip_t, void (*)(zip_t*)> zip_{nullptr, zip_discard};
};

}  // namespace

std::string inner_path_problem(std::string_view path) {
    const std::vector<std::string_view> parts = parts_of(path);
    if (path.starts_with('/') || std::ranges::count(parts, "..") > 0) return "leads out of the pack";
    if (path.size() > longest_path_bytes || std::cmp_greater(parts.size(), most_path_parts))
        return fmt::format("is over the limit of {} bytes or {} parts", longest_path_bytes, most_path_parts);
    if (truncate_utf8(path, path.size()) != path || printable(std::string(path)) != path ||
        path.find_first_of("\\:*?\"<>|") != std::string::npos)
        return R"(has a character that some systems forbid; leave out \ : * ? " < > | and control characters)";
    for (const std::string_view part : parts) {
        if (part.empty() || part.ends_with('.') || part.ends_with(' ') || names_a_device(part))
            return "cannot name a file on every system; choose another";
    }
    return "";
}

std::optional<SourceText> read_archived_manifest(const fs::path& archive, Diagnostics& diagnostics) {
    ArchiveReader reader(archive, diagnostics);
    for (const ArchiveReader::Entry& entry : reader.open()) {
        if (entry.path != manifest_name) continue;
        auto bytes = reader.read(entry);
        if (bytes) return decode_text(reader.place_of(entry.path), std::move(*bytes), diagnostics);
    }
    return std::nullopt;
}

bool unpack_archive(const fs::path& archive, const fs::path& folder, Diagnostics& diagnostics) {
    ArchiveReader reader(archive, diagnostics);
    const std::vector<ArchiveReader::Entry> entries = reader.open();
    for (const ArchiveReader::Entry& entry : entries) {
        const auto bytes = reader.read(entry);
        if (!bytes) return false;
        std::error_code ignored;
        fs::create_directories((folder / entry.path).parent_path(), ignored);
        const os::File file = os::open_file(folder / entry.path, "wb");
        if (!file || std::fwrite(bytes->data(), 1, bytes->size(), file.get()) != bytes->size() ||
            std::fflush(file.get()) != 0)
            return reader.fail(entry.path, fmt::format("cannot unpack this file into {}: {}",
                                                       folder.parent_path().string(), std::strerror(errno)));
    }
    return !entries.empty();
}

}  // namespace fox
