#include "core/formats/rest/saved/reply_times.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <deque>
#include <set>

namespace yarnscope::reply {
namespace {

QFileInfo fileOfReply(const SavedReply& saved)
{
    return QFileInfo(QString::fromStdString(saved.reply.origin.file));
}

std::optional<Millis> writtenAt(const SavedReply& saved)
{
    const QDateTime written = fileOfReply(saved).lastModified();
    return written.isValid() ? std::optional(Millis(written.toMSecsSinceEpoch())) : std::nullopt;
}

bool isDated(const SavedReply& saved)
{
    return saved.time > Millis::zero();
}

void dateFromRequests(std::vector<SavedReply>& replies, std::span<const LoggedRequest> requests)
{
    std::map<std::string, std::deque<LoggedRequest>> byFile;
    for (const LoggedRequest& request : requests) {
        byFile[request.file].push_back(request);
    }
    for (SavedReply& saved : replies) {
        const QString name = QDir::cleanPath(fileOfReply(saved).filePath());
        auto rows = byFile.find(name.toStdString());
        if (rows == byFile.end() && name.endsWith(u".gz")) {
            rows = byFile.find(name.chopped(3).toStdString());
        }
        if (rows == byFile.end()) {
            continue;
        }
        const auto row = std::ranges::find_if(rows->second, [&](const LoggedRequest& request) {
            return saved.path.empty() || request.path == saved.path;
        });
        if (row != rows->second.end()) {
            saved.path = row->path;
            saved.dated = row->sent;
            rows->second.erase(row);
        }
    }
}

/// As `date +%s` puts it there. The same digits in an application's id are no such time.
std::optional<Millis> timeInFileName(const SavedReply& saved)
{
    static const QRegularExpression stamp(QStringLiteral(R"((?<!\d)(1\d{9})(\d{3})?(?!\d|_\d))"));
    const QRegularExpressionMatch match = stamp.match(fileOfReply(saved).fileName());
    return match.hasMatch() ? std::optional(Millis((match.captured(1).toLongLong() * 1000) + match.captured(2).toInt()))
                            : std::nullopt;
}

/// Replies of one kind in one folder. JMX is often saved a few beans at a time.
using Series = std::tuple<QString, Kind, bool>;

Series seriesOf(const SavedReply& saved)
{
    return {fileOfReply(saved).path(), saved.reply.kind, saved.reply.beans.empty()};
}

/// A reply that shows the state of the moment, but not the clock.
bool showsPresent(const Reply& reply)
{
    return reply.scheduler || reply.metrics || !reply.nodes.empty() || !reply.beans.empty();
}

class ReplyDater {
public:
    explicit ReplyDater(const std::vector<SavedReply>& replies)
    {
        for (const SavedReply& saved : replies) {
            ++m_seriesSizes[seriesOf(saved)];
            const QString folder = fileOfReply(saved).path();
            if (isDated(saved)) {
                TimeRange& span = m_served.try_emplace(folder, TimeRange{saved.time, saved.time}).first->second;
                span = {std::min(span.start, saved.time), std::max(span.end, saved.time)};
                if (std::chrono::abs(writtenAt(saved).value_or(Millis{}) - saved.time) > oneSitting) {
                    m_copied.insert(folder);
                }
            } else if (showsPresent(saved.reply)) {
                m_mentioned[folder] = std::max(m_mentioned[folder], saved.reply.notBefore.value_or(Millis{}));
            }
        }
    }

    void date(SavedReply& saved)
    {
        const Reply& reply = saved.reply;
        const Millis earliest = reply.notBefore.value_or(Millis{});
        const QString folder = fileOfReply(saved).path();
        const auto served = m_served.find(folder);
        const bool alone = m_seriesSizes[seriesOf(saved)] == 1 || !showsPresent(reply);
        if (tellsOfThePast(reply)) {
            saved.time = earliest;
        } else if (served != m_served.end() && served->second.length() < oneSitting &&
                   (alone || (earliest == Millis::zero() && m_copied.contains(folder)))) {
            saved.time = std::max(earliest, served->second.start);
        } else if (alone && m_mentioned[folder] > Millis::zero() && m_mentioned[folder] - earliest < oneSitting) {
            saved.time = m_mentioned[folder];
            ++m_byMention;
        } else if (showsPresent(reply) && earliest > Millis::zero()) {
            saved.time = earliest;
            ++m_byMention;
        } else if (alone && m_mentioned[folder] > Millis::zero()) {
            saved.time = std::max(earliest, m_mentioned[folder]);
        } else if (const auto written = writtenAt(saved); written && !alone && !m_copied.contains(folder)) {
            saved.time = *written;
            ++m_byFile;
        }
    }

    [[nodiscard]] std::vector<Notice> assumptions() const
    {
        std::vector<Notice> notices;
        if (m_byMention > 0) {
            notices.push_back(
                {.text = phrase("Replies", "Replies that do not say when they were served, and are dated by "
                                           "the latest time that they mention: %L1.")
                             .arg(m_byMention)});
        }
        if (m_byFile > 0) {
            notices.push_back({.text = phrase("Replies", "Replies that hold no time, and are dated by when their files "
                                                         "were written: %L1. “curl -i” saves the server's clock too.")
                                           .arg(m_byFile)});
        }
        return notices;
    }

private:
    static constexpr Millis oneSitting{600'000};

    std::map<Series, int> m_seriesSizes;
    std::map<QString, TimeRange> m_served;
    std::map<QString, Millis> m_mentioned;
    /// Folders whose files were evidently written long after they were served.
    std::set<QString> m_copied;
    int m_byMention = 0;
    int m_byFile = 0;
};

} // namespace

bool tellsOfThePast(const Reply& reply)
{
    const auto hasEnded = [](const Application& application) { return application.finished.has_value(); };
    return reply.kind == Kind::Timeline || reply.kind == Kind::History || reply.kind == Kind::Flows ||
           std::ranges::any_of(reply.containers, &Container::ended) ||
           (!reply.applications.empty() && std::ranges::all_of(reply.applications, hasEnded));
}

std::vector<Notice> dateReplies(std::vector<SavedReply>& replies, std::span<const LoggedRequest> requests)
{
    dateFromRequests(replies, requests);
    for (SavedReply& saved : replies) {
        const auto given = saved.dated ? saved.dated : timeInFileName(saved);
        // A Timeline server's idea of the elapsed time of what never finished says nothing about the cluster.
        if (!tellsOfThePast(saved.reply) && (saved.reply.servedAt || given)) {
            saved.time = std::max(saved.reply.servedAt ? saved.reply.servedAt : given, saved.reply.notBefore).value();
        }
    }
    ReplyDater dater(replies);
    for (SavedReply& saved : replies) {
        if (!isDated(saved)) {
            dater.date(saved);
        }
    }
    std::ranges::stable_sort(
        replies, {}, [](const SavedReply& saved) { return std::tuple(!isDated(saved), saved.time, saved.reply.kind); });
    return dater.assumptions();
}

} // namespace yarnscope::reply
