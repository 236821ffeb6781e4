#include <zip.h>

#include <memory>
#include <stdexcept>

#include "formats/pack/pack_archive.hpp"

namespace fox {
namespace {

// Nothing but a lack of memory can fail here, because the archive is made in memory.
void expect_zip_success(bool has_worked) {
    if (!has_worked) throw std::runtime_error("there is not enough memory to make the pack");
}

void add_to_archive(zip_t* zip, const std::string& path, const std::string& bytes) {
    constexpr zip_uint16_t first_of_january_1980 = 1U << 5U | 1U;
    constexpr zip_uint32_t ordinary_readable_file = 0100644U << 16U;
    constexpr zip_uint32_t best_compression = 9;
    zip_source_t* source = zip_source_buffer(zip, bytes.data(), bytes.size(), 0);
    const zip_int64_t index = source != nullptr ? zip_file_add(zip, path.c_str(), source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) zip_source_free(source);
    const bool is_compressed_already = path.ends_with(".png") || path.ends_with(".jpg") || path.ends_with(".ogg");
    expect_zip_success(index >= 0 && zip_file_set_dostime(zip, index, 0, first_of_january_1980, 0) == 0 &&
                       zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, ordinary_readable_file) == 0 &&
                       zip_set_file_compression(zip, index, is_compressed_already ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                                                best_compression) == 0);
}

}  // namespace

std::string archive_bytes(const std::map<std::string, std::string>& files) {
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    expect_zip_success(buffer != nullptr);
    std::unique_ptr<zip_t, void (*)(zip_t*)> zip(zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr),
                                                 zip_discard);
    expect_zip_success(zip != nullptr);
    zip_source_keep(buffer.get());  // Closing the archive would otherwise free the buffer.
    for (const auto& [path, bytes] : files) add_to_archive(zip.get(), path, bytes);
    zip_t* const closing = zip.release();
    if (zip_close(closing) != 0) zip.reset(closing);

    zip_stat_t stat;
    expect_zip_success(!zip && zip_source_stat(buffer.get(), &stat) == 0 && zip_source_open(buffer.get()) == 0);
    std::string archive(stat.size, '\0');
    expect_zip_success(zip_source_read(buffer.get(), archive.data(), archive.size()) == std::ssize(archive));
    return archive;
}

}  // namespace fox
