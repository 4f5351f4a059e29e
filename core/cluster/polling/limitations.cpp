#include "core/cluster/polling/limitations.h"

#include <QCoreApplication>

namespace yarnscope::limitation {

namespace {

Notice becauseOf(const Fault& cause, Phrase text)
{
    return {.text = std::move(text).arg(cause.notice.origin.file + ": " + quoted(cause.notice.text))};
}

} // namespace

std::string quoted(const Phrase& text)
{
    return text.fill(QCoreApplication::translate(text.context, text.source).toStdString());
}

Notice noLog(const std::optional<Fault>& cause)
{
    Phrase text =
        phrase("Cluster", "Without the ResourceManager's log, polling misses containers that live between two "
                          "polls, and each container's locality. Ends are known only to within a poll, and "
                          "kills are worked out from counters. %1");
    return cause ? becauseOf(*cause, std::move(text))
                 : Notice{.text = std::move(text).arg(quoted(phrase("Cluster", "Reading it is turned off.")))};
}

Notice unknownZone(const std::string& address)
{
    return {.origin = {.file = address},
            .text = phrase("Cluster", "The log's time zone cannot be worked out yet, so UTC is assumed. If that is "
                                      "wrong, give it with --timezone.")};
}

Notice noCounters(const Fault& cause)
{
    return becauseOf(cause, phrase("Cluster", "JMX cannot be read, so only the log can tell locality. %1"));
}

Notice noContainerLists(const Fault& cause)
{
    return becauseOf(cause,
                     phrase("Cluster", "The server lists no containers, as before Hadoop 2.9, so only the log can "
                                       "tell of them. %1"));
}

Notice noSettings(const Fault& cause)
{
    return becauseOf(cause, phrase("Cluster", "/conf cannot be read, so preemption's settings are unknown. Give the "
                                              "yarn-site.xml. %1"));
}

Notice noTimeline(const Fault& cause)
{
    return becauseOf(cause, phrase("Cluster", "The Timeline server cannot be read, so the past comes from the log and "
                                              "from finished applications. %1"));
}

std::optional<Notice> hiddenApplications(const PollStatus& status)
{
    const std::int64_t all = std::max(status.liveApplications.value_or(0), status.listedApplications);
    const std::int64_t seen = status.listedApplications - status.maskedApplications;
    if (seen == all) {
        return std::nullopt;
    }
    return Notice{.text = phrase("Cluster", "You may see %L1 of %L2 applications. To see all, connect as a user in "
                                            "yarn.admin.acl.")
                              .arg(seen)
                              .arg(all)};
}

std::optional<Notice> otherScheduler(const PollStatus& status)
{
    if (status.scheduler.value_or(SchedulerKind::Capacity) == SchedulerKind::Capacity) {
        return std::nullopt;
    }
    return Notice{.text = phrase("Cluster", "This cluster uses the %1 Scheduler. It is charted, but explanations and "
                                            "predictions are off, since the engine follows the Capacity Scheduler.")
                              .arg(status.scheduler == SchedulerKind::Fair ? "Fair" : "FIFO")};
}

} // namespace yarnscope::limitation
