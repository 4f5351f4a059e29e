#include "core/recording/file/bytes.h"

#include "core/model/ensure.h"
#include "core/recording/file/storage_failure.h"

#include <zlib.h>

#include <bit>

namespace yarnscope {

namespace {

constexpr std::size_t sizePrefixBytes = 4;
/// Deflate cannot do better than this, so a larger claim is damage.
constexpr std::size_t bestCompressionRatio = 1032;

} // namespace

std::string compressed(std::string_view bytes)
{
    constexpr int quickLevel = 3;
    uLongf size = compressBound(bytes.size());
    std::string packed(sizePrefixBytes + size, '\0');
    for (std::size_t index = 0; index < sizePrefixBytes; ++index) {
        packed[index] = static_cast<char>(bytes.size() >> (8 * index));
    }
    ENSURE(compress2(reinterpret_cast<Bytef*>(&packed[sizePrefixBytes]), &size,
                     reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), quickLevel) == Z_OK);
    packed.resize(sizePrefixBytes + size);
    return packed;
}

std::string decompressed(std::string_view bytes)
{
    requireIntact(bytes.size() > sizePrefixBytes);
    uLongf size = 0;
    for (std::size_t index = 0; index < sizePrefixBytes; ++index) {
        size |= uLongf{static_cast<unsigned char>(bytes[index])} << (8 * index);
    }
    requireIntact(size <= bytes.size() * bestCompressionRatio);
    std::string plain(size, '\0');
    const int status =
        uncompress(reinterpret_cast<Bytef*>(plain.data()), &size,
                   reinterpret_cast<const Bytef*>(&bytes[sizePrefixBytes]), bytes.size() - sizePrefixBytes);
    requireIntact(status == Z_OK && size == plain.size());
    return plain;
}

void Encoder::putInteger(std::int64_t value)
{
    std::uint64_t zigzag = (static_cast<std::uint64_t>(value) << 1U) ^ static_cast<std::uint64_t>(value >> 63);
    for (; zigzag >= 0x80U; zigzag >>= 7U) {
        m_bytes.push_back(static_cast<char>(zigzag | 0x80U));
    }
    m_bytes.push_back(static_cast<char>(zigzag));
}

void Encoder::put(float value)
{
    put(std::bit_cast<std::uint32_t>(value));
}

void Encoder::put(const std::string& text)
{
    put(text.size());
    m_bytes += text;
}

void Encoder::put(const Resource& resource)
{
    std::size_t types = maxResourceTypes;
    while (types > 0 && resource[types - 1] == 0) {
        --types;
    }
    put(types);
    for (std::size_t type = 0; type < types; ++type) {
        put(resource[type]);
    }
}

void Encoder::put(const ContainerId& id)
{
    const ContainerId& last = m_lastContainer;
    const bool sameAttempt = id.application == last.application && id.attempt == last.attempt && id.epoch == last.epoch;
    put(sameAttempt);
    if (sameAttempt) {
        put(wrappingMinus(id.number, last.number));
    } else {
        (*this)(wrappingMinus(id.application.clusterTimestamp, last.application.clusterTimestamp),
                id.application.number, id.attempt, id.epoch, id.number);
    }
    m_lastContainer = id;
}

std::int64_t Decoder::getInteger()
{
    std::uint64_t zigzag = 0;
    for (unsigned shift = 0;; shift += 7) {
        requireIntact(m_offset < m_bytes.size() && shift < 64);
        const auto byte = static_cast<std::uint64_t>(static_cast<unsigned char>(m_bytes[m_offset++]));
        zigzag |= (byte & 0x7FU) << shift;
        if (byte < 0x80U) {
            return static_cast<std::int64_t>(zigzag >> 1U) ^ -static_cast<std::int64_t>(zigzag & 1U);
        }
    }
}

std::size_t Decoder::takeCount()
{
    const auto count = take<std::size_t>();
    requireIntact(count <= m_bytes.size() - m_offset);
    return count;
}

void Decoder::get(float& value)
{
    value = std::bit_cast<float>(take<std::uint32_t>());
}

void Decoder::get(std::string& text)
{
    const std::size_t size = takeCount();
    text.assign(m_bytes, m_offset, size);
    m_offset += size;
}

void Decoder::get(Resource& resource)
{
    const std::size_t types = takeCount();
    requireIntact(types <= maxResourceTypes);
    resource = {};
    for (std::size_t type = 0; type < types; ++type) {
        get(resource[type]);
    }
}

void Decoder::get(ContainerId& id)
{
    id = m_lastContainer;
    if (take<bool>()) {
        id.number = wrappingPlus(id.number, getInteger());
    } else {
        id.application.clusterTimestamp = wrappingPlus(id.application.clusterTimestamp, getInteger());
        (*this)(id.application.number, id.attempt, id.epoch, id.number);
    }
    m_lastContainer = id;
}

} // namespace yarnscope
