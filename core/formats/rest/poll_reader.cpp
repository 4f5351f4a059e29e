#include "core/formats/rest/poll_reader.h"

#include "core/formats/rest/watch/application_watch.h"
#include "core/formats/rest/watch/node_watch.h"
#include "core/formats/rest/watch/queue_watch.h"
#include "core/formats/rest/watch/settings_watch.h"

#include <QUrl>
#include <QUrlQuery>

namespace yarnscope {
namespace {

/// Lists with the same scope cover the same things, so what one had and the next lacks has gone. Empty where a list
/// may leave things out for another reason.
std::string scopeOfList(const Asking& asking, const reply::Reply& reply)
{
    if (asking.path.empty()) {
        // Saved again and again under one name, give or take a number.
        std::string name = reply.origin.file.substr(reply.origin.file.find_last_of("/\\") + 1);
        std::erase_if(name, [](char letter) { return letter >= '0' && letter <= '9'; });
        return "file " + name;
    }
    QUrlQuery query(QUrl(QString::fromStdString(asking.path)));
    for (const QString& neutral : {QStringLiteral("deSelects"), QStringLiteral("user.name")}) {
        query.removeAllQueryItems(neutral);
    }
    const QString states =
        query.queryItemValue(QStringLiteral("states")) + query.queryItemValue(QStringLiteral("state"));
    if (query.hasQueryItem(QStringLiteral("limit")) ||
        (!states.isEmpty() && !states.contains(u"RUNNING", Qt::CaseInsensitive))) {
        return {};
    }
    return '?' + query.toString().toStdString();
}

/// Without the query and without ids, so that a recording of weeks cites only a few sources.
std::string citedPath(std::string_view path)
{
    return std::string(path.substr(0, std::min(path.find('?'), path.find("/application_"))));
}

} // namespace

std::string AttemptToList::path() const
{
    const std::string id = toString(application);
    const std::string digits = QStringLiteral("%1").arg(attempt, 6, 10, QLatin1Char('0')).toStdString();
    return "apps/" + id + "/appattempts/appattempt" + id.substr(id.find('_')) + '_' + digits + "/containers";
}

struct PollReader::Watches {
    reply::FactOutput output;
    reply::NodeWatch nodes{output};
    reply::QueueWatch queues{output, nodes};
    reply::CounterWatch counters{output, queues};
    reply::ApplicationWatch applications{output, nodes, counters};
    reply::SettingsWatch settings{output, queues};
    PollStatus status;

    void readManager(const reply::Reply& reply);
};

void PollReader::Watches::readManager(const reply::Reply& reply)
{
    const reply::Manager& manager = *reply.manager;
    if (status.manager && status.manager->id && manager.id && manager.id != status.manager->id) {
        const auto [by, after] = output.sinceLastPoll();
        const bool plausible = manager.startedOn > after && (manager.startedOn <= by || by == Millis::zero());
        output.add(plausible ? reply::When{*manager.startedOn} : reply::When{by, after}, fact::ManagerStarted{});
        nodes.managerChanged();
        queues.managerChanged();
        counters.managerChanged();
        applications.managerChanged();
    }
    if (!status.manager || status.manager->version != manager.version) {
        output.add(output.now(), fact::Manager{.version = manager.version});
    }
    status.manager = manager;
}

PollReader::PollReader() : m_watches(std::make_unique<Watches>()) {}

PollReader::~PollReader() = default;

Result<> PollReader::read(const Asking& asking, std::string_view body)
{
    const Result<reply::Reply> reply = reply::parseReply(body, {citedPath(asking.path)});
    if (!reply) {
        return failure(reply.error());
    }
    read(asking, *reply);
    return {};
}

void PollReader::read(const Asking& asking, const reply::Reply& reply)
{
    // A standby's beans look like those of an idle cluster.
    if (reply.manager && !reply.manager->isActive()) {
        return;
    }
    Watches& watches = *m_watches;
    PollStatus& status = watches.status;
    const bool saved = reply.origin.line > 0;
    watches.output.begin({.sent = asking.sent,
                          .answered = asking.answered,
                          .file = saved ? reply.origin.file : citedPath(asking.path),
                          .hasLines = saved});
    if (reply.kind == reply::Kind::Info) {
        watches.readManager(reply);
    }
    if (reply.schedulerKind && reply.schedulerKind != status.scheduler) {
        status.scheduler = reply.schedulerKind;
        watches.output.add(watches.output.now(), fact::Manager{.scheduler = status.scheduler});
    }
    if (reply.kind == reply::Kind::Metrics) {
        status.liveApplications = reply.metrics->liveApplications;
    }
    if (reply.kind == reply::Kind::User) {
        status.user = reply.user;
    }
    const std::string scope = scopeOfList(asking, reply);
    watches.nodes.read(reply, scope);
    watches.queues.read(reply);
    watches.counters.read(reply);
    watches.applications.read(reply, scope, asking.path);
    watches.settings.read(reply);
}

std::vector<Fact> PollReader::finishPoll()
{
    m_watches->settings.finishPoll();
    m_watches->nodes.finishPoll();
    m_watches->queues.finishPoll();
    m_watches->applications.finishPoll();
    m_watches->counters.finishPoll();
    return m_watches->output.finishPoll();
}

void PollReader::markGap()
{
    m_watches->counters.markGap();
}

void PollReader::countFromStart()
{
    m_watches->counters.countFromStart();
}

std::vector<AttemptToList> PollReader::containerListsToFetch() const
{
    return m_watches->applications.containerListsToFetch();
}

std::vector<ApplicationId> PollReader::applicationsToLookUp() const
{
    return m_watches->applications.applicationsToLookUp();
}

PollStatus PollReader::status() const
{
    PollStatus status = m_watches->status;
    m_watches->applications.count(status);
    status.awaitsNodes = m_watches->nodes.awaitsAny();
    return status;
}

void PollReader::report(ImportReport& report) const
{
    m_watches->settings.report(report);
    m_watches->applications.report(report);
    const PollStatus now = status();
    if (now.maskedApplications > 0) {
        report.toAskFor.push_back({.text = phrase("Replies", "ACLs hide the figures, requests and containers of %L1 of "
                                                             "the %L2 live applications. Ask as a user in "
                                                             "yarn.admin.acl.")
                                               .arg(now.maskedApplications)
                                               .arg(now.listedApplications)});
    }
}

} // namespace yarnscope
