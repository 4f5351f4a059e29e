#include "core/formats/packed_file.h"

#include <QDir>
#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

#include <cerrno>
#include <utility>

namespace yarnscope {
namespace {

constexpr std::size_t packedBlockBytes = std::size_t{64} << 10U;

/// The part of `path` that exists as a file. What follows it can only be a member of that file.
std::string existingFilePrefix(const std::string& path)
{
    if (QFileInfo::exists(QString::fromStdString(path))) {
        return path;
    }
    for (std::size_t end = path.rfind('/'); end != std::string::npos && end > 0; end = path.rfind('/', end - 1)) {
        if (QFileInfo(QString::fromStdString(path.substr(0, end))).isFile()) {
            return path.substr(0, end);
        }
    }
    return path;
}

std::string cleanMemberPath(const QString& path)
{
    const QString clean = QDir::cleanPath(path);
    return clean.mid(clean.startsWith(u'/') ? 1 : 0).toStdString();
}

tl::unexpected<Error> noSuchFile(const std::string& name)
{
    return failure({name}, phrase("TextFile", "There is no such file."));
}

} // namespace

struct PackedFile::Layer {
    static la_ssize_t readBlock(archive* reader, void* self, const void** bytes)
    {
        auto& layer = *static_cast<Layer*>(self);
        *bytes = layer.block.data();
        const qint64 size = layer.outer != nullptr
                                ? archive_read_data(layer.outer, layer.block.data(), layer.block.size())
                                : layer.owner->m_file.read(layer.block.data(), std::ssize(layer.block));
        if (size < 0) {
            archive_set_error(reader, EIO, "read");
        } else if (layer.outer == nullptr) {
            layer.owner->m_packedBytes += size;
        }
        return size;
    }

    static la_int64_t seek(archive*, void* self, la_int64_t offset, int whence)
    {
        QFile& file = static_cast<Layer*>(self)->owner->m_file;
        offset += (whence == SEEK_CUR ? file.pos() : 0) + (whence == SEEK_END ? file.size() : 0);
        return offset >= 0 && file.seek(offset) ? offset : ARCHIVE_FATAL;
    }

    bool readHeader()
    {
        const int status = archive_read_next_header(reader.get(), &entry);
        ended = status == ARCHIVE_EOF;
        return status >= ARCHIVE_WARN;
    }

    PackedFile* owner;
    archive* outer;
    std::vector<char> block = std::vector<char>(packedBlockBytes);
    std::unique_ptr<archive, decltype(&archive_read_free)> reader{archive_read_new(), &archive_read_free};
    archive_entry* entry = nullptr;
    bool ended = false;
    /// Opening reads the first header, which nextMember() has then still to give.
    bool headerIsNew = true;
};

PackedFile::PackedFile(const std::string& path, std::string name)
    : m_name(std::move(name)), m_file(QString::fromStdString(path)), m_block(packedBlockBytes)
{
}

PackedFile::~PackedFile() = default;

Result<std::unique_ptr<PackedFile>> PackedFile::open(const std::string& path, const std::string& name)
{
    auto packed = openLayers(path, name, std::nullopt);
    // To libarchive, whatever begins with a block of NULs is an empty tar archive.
    if (packed && (*packed)->isArchive() && (*packed)->m_layers.back()->ended && !(*packed)->m_file.isSequential()) {
        return openLayers(path, name, (*packed)->m_layers.size());
    }
    return packed;
}

Result<std::unique_ptr<PackedFile>> PackedFile::openLayers(const std::string& path, const std::string& name,
                                                           std::optional<std::size_t> layerThatIsNoTar)
{
    const std::string outermost = existingFilePrefix(path);
    auto packed = std::make_unique<PackedFile>(outermost, name);
    packed->m_layerThatIsNoTar = layerThatIsNoTar;
    if (QFileInfo(packed->m_file).isDir()) {
        return failure({name}, phrase("TextFile", "This is a folder, not a file."));
    }
    if (path.empty() || !packed->m_file.exists()) {
        return noSuchFile(name);
    }
    if (!packed->m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return packed->unreadable();
    }
    return packed->openLayer()
        .and_then(
            [&] { return packed->descend(cleanMemberPath(QString::fromStdString(path.substr(outermost.size())))); })
        .map([&] { return std::move(packed); });
}

Result<> PackedFile::openLayer()
{
    archive* const outer = m_layers.empty() ? nullptr : m_layers.back()->reader.get();
    Layer& layer = *m_layers.emplace_back(std::make_unique<Layer>(Layer{.owner = this, .outer = outer}));
    archive* const reader = layer.reader.get();
    // Not "all": that would run outside programs for the rarer kinds.
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_filter_zstd, archive_read_support_filter_lz4, archive_read_support_format_zip,
          archive_read_support_format_7zip, archive_read_support_format_raw, archive_read_support_format_empty}) {
        support(reader);
    }
    if (m_layerThatIsNoTar != m_layers.size()) {
        archive_read_support_format_tar(reader);
    }
    if (outer == nullptr && !m_file.isSequential()) {
        archive_read_set_seek_callback(reader, &Layer::seek);
    }
    const bool opened = archive_read_open(reader, &layer, nullptr, &Layer::readBlock, nullptr) == ARCHIVE_OK;
    return opened && layer.readHeader() ? Result<>() : damaged();
}

Result<> PackedFile::descend(std::string_view member)
{
    while (!member.empty()) {
        const auto next = isArchive() && std::ssize(m_layers) <= deepestArchive ? nextMember() : std::nullopt;
        if (!next) {
            return failure(next.error());
        }
        if (!*next) {
            return noSuchFile(m_name);
        }
        if (member == **next || member.starts_with(**next + '/')) {
            member.remove_prefix(std::min(member.size(), (*next)->size() + 1));
            if (auto opened = openLayer(); !opened) {
                return opened;
            }
        }
    }
    return {};
}

bool PackedFile::isArchive() const
{
    const int format = archive_format(m_layers.back()->reader.get()) & ARCHIVE_FORMAT_BASE_MASK;
    return format == ARCHIVE_FORMAT_TAR || format == ARCHIVE_FORMAT_ZIP || format == ARCHIVE_FORMAT_7ZIP;
}

Result<std::optional<std::string>> PackedFile::nextMember()
{
    Layer& layer = *m_layers.back();
    while (!layer.ended) {
        if (!std::exchange(layer.headerIsNew, false) && !layer.readHeader()) {
            return damaged();
        }
        if (layer.ended || archive_entry_filetype(layer.entry) != AE_IFREG ||
            archive_entry_hardlink(layer.entry) != nullptr) {
            continue;
        }
        const char* const path = archive_entry_pathname_utf8(layer.entry);
        return cleanMemberPath(QString::fromUtf8(path != nullptr ? path : archive_entry_pathname(layer.entry)));
    }
    return std::nullopt;
}

Result<std::string_view> PackedFile::read()
{
    const Layer& layer = *m_layers.back();
    const la_ssize_t size = layer.ended ? 0 : archive_read_data(layer.reader.get(), m_block.data(), m_block.size());
    if (size < 0) {
        m_cutShort = m_file.error() == QFile::NoError;
        return damaged();
    }
    m_unpackedBytes += size;
    if (m_unpackedBytes > std::max(freeUnpackedBytes, m_packedBytes * mostExpansion)) {
        return failure({m_name}, phrase("TextFile", "The file grows more than %1-fold when it is unpacked, which is "
                                                    "the limit. Unpack it yourself if you trust it.")
                                     .arg(mostExpansion));
    }
    return std::string_view(m_block.data(), size);
}

double PackedFile::fractionRead() const
{
    const qint64 size = m_file.isSequential() ? 0 : m_file.size();
    return size > 0 ? static_cast<double>(m_file.pos()) / static_cast<double>(size) : 0;
}

tl::unexpected<Error> PackedFile::unreadable() const
{
    return failure({m_name}, phrase("TextFile", "The file cannot be read: %1").arg(m_file.errorString().toStdString()));
}

tl::unexpected<Error> PackedFile::damaged() const
{
    if (m_file.error() != QFile::NoError) {
        return unreadable();
    }
    if (archive_read_has_encrypted_entries(m_layers.back()->reader.get()) > 0) {
        return failure({m_name}, phrase("TextFile", "The archive is protected by a password. Unpack it first."));
    }
    return failure({m_name}, phrase("TextFile", "The compressed file is damaged or cut short."));
}

} // namespace yarnscope
