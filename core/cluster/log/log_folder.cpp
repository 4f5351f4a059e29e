#include "core/cluster/log/log_folder.h"

#include "core/cluster/http/allowed_paths.h"
#include "core/formats/log/log_parser.h"

#include <QRegularExpression>

#include <algorithm>

namespace yarnscope {

namespace {

constexpr std::int64_t logProbeBytes = 16 << 10;
/// Each costs a request.
constexpr qsizetype mostLogsExamined = 100;

} // namespace

Fetched<QStringList> LogFolder::list() const
{
    return m_client->get(m_manager, "/logs/").map([](const ClusterReply& listing) {
        // Only the name is taken from a link, so a listing cannot lead elsewhere.
        static const QRegularExpression link(QStringLiteral("href=\"[^\"?]*?([^\"/?]+)\""),
                                             QRegularExpression::CaseInsensitiveOption);
        QStringList names;
        for (const QRegularExpressionMatch& match : link.globalMatch(QString::fromUtf8(listing.http.body))) {
            if (isAllowedPath("/logs/" + match.captured(1).toStdString())) {
                names += match.captured(1);
            }
        }
        names.removeDuplicates();
        return names;
    });
}

Fetched<LogPiece> LogFolder::readRange(const std::string& name, const QByteArray& range) const
{
    Fetched<ClusterReply> reply = m_client->get(m_manager, "/logs/" + name, range);
    if (!reply) {
        return reply.error().status == 416
                   ? Fetched<LogPiece>({.name = name, .address = reply.error().notice.origin.file})
                   : tl::unexpected(reply.error());
    }
    const HttpHeaders& headers = reply->http.headers;
    LogPiece piece{.name = name,
                   .address = reply->address,
                   .bytes = reply->http.body,
                   .modified = parseHttpTime(headers.value("last-modified"))};
    static const QRegularExpression span(QStringLiteral(R"(^bytes (\d{1,18})-\d+/(\d{1,18})$)"));
    const QRegularExpressionMatch match = span.match(QString::fromLatin1(headers.value("content-range")));
    if (!match.hasMatch() && !piece.bytes.isEmpty()) {
        return faultAt(Fault::Kind::NotAsked, reply->address,
                       phrase("Cluster", "The server sends the whole log when it is asked for a part."));
    }
    piece.start = match.captured(1).toLongLong();
    piece.fileSize = match.captured(2).toLongLong();
    return piece;
}

Fetched<LogPiece> LogFolder::read(const std::string& name, std::int64_t start, std::int64_t count) const
{
    return readRange(name, QByteArray::number(start) + '-' + QByteArray::number(start + count - 1));
}

Fetched<std::vector<LogPiece>> LogFolder::readEnds(const QStringList& names) const
{
    std::vector<LogPiece> ends;
    for (const QString& name : names.mid(0, mostLogsExamined)) {
        Fetched<LogPiece> end = readRange(name.toStdString(), '-' + QByteArray::number(logProbeBytes));
        if (end) {
            ends.push_back(std::move(*end));
        } else if (names.size() == 1 || end.error().kind != Fault::Kind::Refused) {
            return tl::unexpected(end.error());
        }
    }
    std::ranges::stable_sort(ends, {}, &LogPiece::modified);
    return ends;
}

Fetched<std::vector<LogPiece>> LogFolder::currentLogs() const
{
    constexpr std::size_t most = 3;
    // Cloudera's end in .log.out.
    static const QRegularExpression current(
        QStringLiteral(R"(^(?!.*(audit|gc[-._]|summary)).*resourcemanager.*\.log(\.out)?$)"),
        QRegularExpression::CaseInsensitiveOption);
    const std::string& chosen = m_client->connection().logFile;
    const Fetched<QStringList> names = chosen.empty()
                                           ? list().map([](const QStringList& all) { return all.filter(current); })
                                           : QStringList{QString::fromStdString(chosen)};
    Fetched<std::vector<LogPiece>> logs = names.and_then([this](const QStringList& found) { return readEnds(found); });
    if (!logs) {
        return logs;
    }
    if (logs->empty()) {
        return faultAt(
            Fault::Kind::NotAsked, m_client->connection().managers.at(m_manager).name,
            phrase("Cluster", "No file in /logs is named like a ResourceManager's log. Name it with --log."));
    }
    std::ranges::reverse(*logs);
    logs->resize(std::min(logs->size(), most));
    const Millis stale = logs->front().modified.value_or(Millis{}) - std::chrono::hours(1);
    std::erase_if(*logs, [&](const LogPiece& log) { return log.modified && *log.modified < stale; });
    return logs;
}

Fetched<std::vector<LogPiece>> LogFolder::rotatedLogs(const std::string& name, Millis from) const
{
    const QRegularExpression rotated(u'^' + QRegularExpression::escape(QString::fromStdString(name)) +
                                     QStringLiteral(R"([.-]\d[\d._-]*$)"));
    return list().and_then([&](const QStringList& all) {
        // The latest have the lowest numbers, or else the highest dates.
        QStringList names = all.filter(rotated);
        std::ranges::sort(names, std::greater{}, [&](const QString& file) {
            const QString suffix = file.mid(static_cast<qsizetype>(name.size()) + 1);
            return std::pair(suffix.size() <= 3 ? -suffix.toInt() : 0, suffix);
        });
        std::vector<LogPiece> logs;
        for (const QString& file : names.mid(0, mostLogsExamined)) {
            const Fetched<std::vector<LogPiece>> end = readEnds({file});
            if (!end) {
                return end;
            }
            if (end->front().modified.value_or(Millis{}) + std::chrono::seconds(1) < from) {
                break;
            }
            logs.insert(logs.begin(), end->front());
        }
        return Fetched<std::vector<LogPiece>>(logs);
    });
}

Fetched<std::int64_t> LogFolder::seek(const LogPiece& end, Millis localTime) const
{
    std::int64_t low = 0;
    for (std::int64_t high = end.fileSize; high - low > 8 * logProbeBytes;) {
        const std::int64_t middle = low + ((high - low) / 2);
        const Fetched<LogPiece> probe = read(end.name, middle, logProbeBytes);
        if (!probe) {
            return tl::unexpected(probe.error());
        }
        const std::string_view lines = probe->text().substr(probe->text().find('\n') + 1);
        (surveyLog(lines).firstLocalTime.value_or(localTime) < localTime ? low : high) = middle;
    }
    return low;
}

std::optional<Millis> zoneOffsetOf(const LogPiece& end)
{
    const std::string_view lines =
        end.text().substr(end.bytes.size() - std::min(end.bytes.size(), qsizetype{logProbeBytes}));
    const std::optional<Millis> last = surveyLog(lines).lastLocalTime;
    if (!last || !end.modified || end.end() < end.fileSize) {
        return std::nullopt;
    }
    return zoneOffsetBetween(*last, *end.modified, std::chrono::minutes(2));
}

} // namespace yarnscope
