#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "formats/io/spelling.hpp"
#include "tiled/read/part_readers.hpp"

extern "C" {
#include <b64/cdecode.h>
}

namespace fox::tiled {
namespace {

using Bytes = std::vector<uint8_t>;

constexpr size_t gid_bytes = 4;
constexpr NumberRange gid_range{0, UINT32_MAX};

std::vector<uint32_t> from_csv(const TiledXmlElement& data) {
    constexpr std::string_view separators = ", \t\r\n";
    const std::string_view text = data.content;
    std::vector<uint32_t> gids;
    for (size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const std::string_view word = text.substr(at, text.find_first_of(separators, at) - at);
        const auto gid = parse_number(word);
        // Some exporters write the flip bits as a sign.
        if (!gid || *gid < INT32_MIN || *gid > gid_range.max || *gid != std::floor(*gid))
            data.fail(fmt::format("this tile data holds {}, which is not the number of a tile", in_quotes(word)));
        gids.push_back(static_cast<uint32_t>(static_cast<int64_t>(*gid)));
        at = text.find_first_not_of(separators, at + word.size());
    }
    return gids;
}

Bytes from_base64(const TiledXmlElement& data) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/= \t\r\n";
    // The library silently skips any other character, so check for them first.
    const auto is_allowed = [&](char letter) { return digits.find(letter) != std::string_view::npos; };
    if (!std::ranges::all_of(data.content, is_allowed)) data.fail("this tile data is not valid base64");
    Bytes bytes(data.content.size() + 1);
    base64_decodestate state;
    base64_init_decodestate(&state);
    bytes.resize(base64_decode_block(data.content.data(), static_cast<int>(data.content.size()),
                                     reinterpret_cast<char*>(bytes.data()), &state));
    return bytes;
}

[[noreturn]] void fail_too_much_data(const TiledXmlElement& data, size_t max_bytes) {
    data.fail(fmt::format("this tile data unpacks to more than the {} tiles that its width and height allow",
                          max_bytes / gid_bytes));
}

Bytes from_zlib_or_gzip(const TiledXmlElement& data, Bytes packed, size_t max_bytes) {
    constexpr int either_header = 32;
    Bytes bytes(max_bytes + 1);  // The spare byte shows whether there is too much data.
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(bytes.size())};
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (stream.total_out > max_bytes) fail_too_much_data(data, max_bytes);
    if (status != Z_STREAM_END) data.fail("this compressed tile data is damaged or cut short");
    bytes.resize(stream.total_out);
    return bytes;
}

Bytes from_zstd(const TiledXmlElement& data, const Bytes& packed, size_t max_bytes) {
    Bytes bytes(max_bytes);
    const size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) fail_too_much_data(data, max_bytes);
    if (ZSTD_isError(size) != 0) data.fail("this compressed tile data is damaged or cut short");
    bytes.resize(size);
    return bytes;
}

std::vector<uint32_t> from_binary(const TiledXmlElement& data, const TiledXmlElement& format, size_t count) {
    Bytes bytes = from_base64(data);
    const std::string compression = format.text("compression");
    if (compression == "zlib" || compression == "gzip") {
        bytes = from_zlib_or_gzip(data, std::move(bytes), count * gid_bytes);
    } else if (compression == "zstd") {
        bytes = from_zstd(data, bytes, count * gid_bytes);
    } else if (!compression.empty()) {
        format.fail(fmt::format("unknown compression {}; use zlib, gzip, zstd or none", in_quotes(compression)),
                    "compression");
    }
    std::vector<uint32_t> gids(bytes.size() / gid_bytes);
    for (size_t at = 0; at < gids.size() * gid_bytes; ++at)
        gids[at / gid_bytes] |= static_cast<uint32_t>(bytes[at]) << (8 * (at % gid_bytes));
    return gids;
}

}  // namespace

std::vector<uint32_t> read_gids(const TiledXmlElement& data, const TiledXmlElement& format, size_t count) {
    const std::string encoding = format.text("encoding");
    std::vector<uint32_t> gids;
    if (encoding == "base64") {
        gids = from_binary(data, format, count);
    } else if (!encoding.empty() && encoding != "csv") {
        format.fail(fmt::format("unknown encoding {}; use CSV or base64", in_quotes(encoding)), "encoding");
    } else if (data.child("tile")) {
        for (const TiledXmlElement& tile : data.children) gids.push_back(tile.integer("gid", 0, gid_range));
    } else {
        gids = from_csv(data);
    }
    if (gids.size() != count)
        data.fail(fmt::format("this tile data has {} tiles, but its width and height make {}", gids.size(), count));
    return gids;
}

}  // namespace fox::tiled
