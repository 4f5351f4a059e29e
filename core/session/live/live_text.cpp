#include "core/session/live/live_text.h"

#include "core/wording/names.h"
#include "core/wording/notices.h"
#include "core/wording/units.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace yarnscope {

namespace {

struct LiveText {
    Q_DECLARE_TR_FUNCTIONS(LiveText)
};

QString requestRateText(const LiveStatus& status)
{
    return QLocale().toString(status.cost.requestsPerSecond, 'f', 1);
}

QString byteRateText(const LiveStatus& status)
{
    return QLocale().formattedDataSize(std::llround(status.cost.bytesPerSecond),
                                       status.cost.bytesPerSecond < 1024 * 1024 ? 0 : 1);
}

} // namespace

QString describePollingCost(const LiveStatus& status)
{
    if (!status.fault && status.pause > status.interval * 3 / 2) {
        return LiveText::tr("%1 requests/s · slowed to %2").arg(requestRateText(status), formatDuration(status.pause));
    }
    return LiveText::tr("%1 requests/s · %2/s").arg(requestRateText(status), byteRateText(status));
}

QString describePolling(const LiveStatus& status)
{
    QStringList lines{
        LiveText::tr("Polling %1 (Hadoop %2) every %3.")
            .arg(inOneLine(status.address), inOneLine(status.clusterVersion), formatDuration(status.pause)),
        LiveText::tr("In the last minute: %1 requests and %2 a second after decompression. A request was under way "
                     "for %3 of the time.")
            .arg(requestRateText(status), byteRateText(status), formatPercent(status.cost.serverShare))};
    if (!status.fault && status.pause > status.interval) {
        lines += LiveText::tr("The server is slow, so it is asked less often than every %1.")
                     .arg(formatDuration(status.interval));
    }
    lines += status.readsLog
                 ? LiveText::tr("Its log is read too, so every container and kill is exact.")
                 : LiveText::tr("Its log is not read, so containers that live between two polls are missed.");
    return lines.join(u'\n');
}

QString describeLiveFault(const LiveStatus& status)
{
    if (!status.fault) {
        return {};
    }
    const QString text =
        status.ended ? LiveText::tr("Recording ended at %1 UTC. %2")
                     : LiveText::tr("The cluster has not been seen since %1 UTC, and is tried again and again. %2");
    return text.arg(formatClock(status.lastSeen), describe(*status.fault));
}

QString describe(ConnectionStep::Verdict verdict)
{
    switch (verdict) {
    case ConnectionStep::Verdict::Good:
        return LiveText::tr("ok");
    case ConnectionStep::Verdict::Limited:
        return LiveText::tr("limited");
    case ConnectionStep::Verdict::Failed:
        break;
    }
    return LiveText::tr("failed");
}

} // namespace yarnscope
