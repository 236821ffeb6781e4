#include "tiled/tile_data.hpp"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "formats/spelling.hpp"

namespace fox::tiled {
namespace {

using Bytes = std::vector<uint8_t>;

constexpr size_t gid_bytes = 4;
constexpr std::string_view blanks = " \t\r\n";
constexpr Range gid_range{0, UINT32_MAX};

std::vector<uint32_t> from_csv(const Element& data) {
    constexpr std::string_view separators = ", \t\r\n";
    const std::string_view text = data.content;
    std::vector<uint32_t> gids;
    for (size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const std::string_view word = text.substr(at, text.find_first_of(separators, at) - at);
        const auto gid = number_in(word);
        // Some exporters write the flip bits as a sign.
        if (!gid || *gid < INT32_MIN || *gid > gid_range.max || *gid != std::floor(*gid))
            data.refuse(fmt::format("this tile data holds {}, which is not the number of a tile", in_quotes(word)));
        gids.push_back(static_cast<uint32_t>(static_cast<int64_t>(*gid)));
        at = text.find_first_not_of(separators, at + word.size());
    }
    return gids;
}

Bytes from_base64(const Element& data) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes;
    uint32_t bits = 0;
    unsigned bit_count = 0;
    for (const char letter : data.content) {
        if (letter == '=' || blanks.find(letter) != std::string_view::npos) continue;
        const size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) data.refuse("this tile data is not valid base64");
        bits = (bits << 6U) | digit;
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes.push_back(static_cast<uint8_t>(bits >> bit_count));
    }
    return bytes;
}

[[noreturn]] void refuse_surplus(const Element& data, size_t room_bytes) {
    data.refuse(fmt::format("this tile data unpacks to more than the {} tiles that its width and height allow",
                            room_bytes / gid_bytes));
}

Bytes from_zlib_or_gzip(const Element& data, Bytes packed, size_t room_bytes) {
    constexpr int either_header = 32;
    Bytes bytes(room_bytes + 1);  // The spare byte tells too much from just enough.
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(bytes.size())};
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (stream.total_out > room_bytes) refuse_surplus(data, room_bytes);
    if (status != Z_STREAM_END) data.refuse("this compressed tile data is damaged or cut short");
    bytes.resize(stream.total_out);
    return bytes;
}

Bytes from_zstd(const Element& data, const Bytes& packed, size_t room_bytes) {
    Bytes bytes(room_bytes);
    const size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) refuse_surplus(data, room_bytes);
    if (ZSTD_isError(size) != 0) data.refuse("this compressed tile data is damaged or cut short");
    bytes.resize(size);
    return bytes;
}

std::vector<uint32_t> from_binary(const Element& data, const Element& format, size_t count) {
    Bytes bytes = from_base64(data);
    const std::string compression = format.text("compression");
    if (compression == "zlib" || compression == "gzip") {
        bytes = from_zlib_or_gzip(data, std::move(bytes), count * gid_bytes);
    } else if (compression == "zstd") {
        bytes = from_zstd(data, bytes, count * gid_bytes);
    } else if (!compression.empty()) {
        format.refuse(fmt::format("unknown compression {}; use zlib, gzip, zstd or none", in_quotes(compression)),
                      "compression");
    }
    std::vector<uint32_t> gids(bytes.size() / gid_bytes);
    for (size_t at = 0; at < gids.size() * gid_bytes; ++at)
        gids[at / gid_bytes] |= static_cast<uint32_t>(bytes[at]) << (8 * (at % gid_bytes));
    return gids;
}

}  // namespace

std::vector<uint32_t> read_gids(const Element& data, const Element& format, size_t count) {
    const std::string encoding = format.text("encoding");
    std::vector<uint32_t> gids;
    if (encoding == "base64") {
        gids = from_binary(data, format, count);
    } else if (!encoding.empty() && encoding != "csv") {
        format.refuse(fmt::format("unknown encoding {}; use CSV or base64", in_quotes(encoding)), "encoding");
    } else if (data.child("tile")) {
        for (const Element& tile : data.children) gids.push_back(tile.whole("gid", 0, gid_range));
    } else {
        gids = from_csv(data);
    }
    if (gids.size() != count)
        data.refuse(fmt::format("this tile data has {} tiles, but its width and height make {}", gids.size(), count));
    return gids;
}

}  // namespace fox::tiled
