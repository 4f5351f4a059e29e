#include "core/recording/storage/compression.h"

#include "core/model/ensure.h"
#include "core/recording/storage/storage_failure.h"

#include <zstd.h>

#include <memory>

namespace yarnscope {

namespace {

/// A keyframe of 10,000 nodes takes 2 MiB.
constexpr std::size_t largestUnpackedBytes = std::size_t{512} << 20U;
/// A shorter part does not pay for the table of its code.
constexpr std::size_t shortestCodedPart = 128;

ZSTD_CCtx* freshCompressor(std::size_t bytes)
{
    thread_local const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(),
                                                                                       ZSTD_freeCCtx);
    ENSURE(context != nullptr);
    ZSTD_CCtx_reset(context.get(), ZSTD_reset_session_only);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    // Short matches in columns of numbers are chance, and cost more than they save.
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_minMatch, 7);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setPledgedSrcSize(context.get(), bytes);
    return context.get();
}

} // namespace

std::string compressed(std::span<const std::string_view> parts)
{
    constexpr std::size_t blockHeaderBytes = 8;
    std::size_t total = 0;
    for (const std::string_view part : parts) {
        total += part.size();
    }
    if (total > largestUnpackedBytes) {
        throw StorageFailure(phrase("Recording", "Too much happens at one moment for a recording to hold."));
    }
    ZSTD_CCtx* context = freshCompressor(total);
    std::string packed(ZSTD_compressBound(total) + blockHeaderBytes * parts.size(), '\0');
    ZSTD_outBuffer output{packed.data(), packed.size(), 0};
    const auto write = [&](std::string_view part, ZSTD_EndDirective then) {
        ZSTD_inBuffer input{part.data(), part.size(), 0};
        ENSURE(ZSTD_isError(ZSTD_compressStream2(context, &output, &input, then)) == 0 && input.pos == input.size);
    };
    for (const std::string_view part : parts) {
        if (part.size() >= shortestCodedPart) {
            write({}, ZSTD_e_flush);
            write(part, ZSTD_e_flush);
        } else if (!part.empty()) {
            write(part, ZSTD_e_continue);
        }
    }
    write({}, ZSTD_e_end);
    packed.resize(output.pos);
    return packed;
}

std::string decompressed(std::string_view bytes)
{
    // The values that stand for an error or an unknown size are larger too.
    const auto size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
    requireIntact(size <= largestUnpackedBytes);
    std::string plain(size, '\0');
    requireIntact(ZSTD_decompress(plain.data(), plain.size(), bytes.data(), bytes.size()) == size);
    return plain;
}

} // namespace yarnscope
