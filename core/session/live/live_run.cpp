#include "core/session/live/live_run.h"

#include "core/cluster/polling/cluster_watch.h"
#include "core/config/nearest_rules.h"
#include "core/model/rule_set.h"
#include "core/observation/observer.h"
#include "core/recording/file/schema.h"
#include "core/recording/recorder.h"

#include <QFile>
#include <QFileInfo>
#include <QLockFile>

namespace yarnscope {

namespace {

/// Whose rules the engine follows for this cluster.
std::string chooseHadoopVersion(const std::string& given, const std::string& own, WatchNotes& notes)
{
    const std::string& wanted = given.empty() ? own : given;
    const std::optional<HadoopVersion> nearest = nearestHadoopVersion(wanted);
    std::string chosen(toString(nearest.value_or(RuleSet{}.version)));
    if (!nearest) {
        notes.add(
            {.text = phrase("Cluster", "The cluster does not tell its version, so the rules of Hadoop %1 are used. "
                                       "--hadoop chooses others.")
                         .arg(chosen)});
    } else if (auto note = noteOfNearestRules(wanted)) {
        notes.add({.text = std::move(*note)});
    }
    return chosen;
}

/// A recorder that is started again, as after a reboot, must not wipe out what it has gathered.
Result<> setAsideOldRecording(const std::string& path, WatchNotes& notes)
{
    const QString old = QString::fromStdString(path);
    if (!QFileInfo(old).isFile() || !looksLikeRecording(path)) {
        return {};
    }
    const QString suffix = QStringLiteral(".yarnscope");
    const QString stem = old.endsWith(suffix) ? old.chopped(suffix.size()) : old;
    QString aside;
    for (int number = 1; aside.isEmpty() || QFileInfo::exists(aside); ++number) {
        aside = stem + u'.' + QString::number(number) + suffix;
    }
    // After a crash, the last commits are still in SQLite's log.
    const QString log = QStringLiteral("-wal");
    if (!QFile::rename(old, aside) || (QFileInfo::exists(old + log) && !QFile::rename(old + log, aside + log))) {
        return failure({.file = path}, phrase("Cluster", "This recording exists, and cannot be renamed."));
    }
    notes.add({.origin = {.file = path},
               .text = phrase("Cluster", "The recording that was here is now %1.").arg(aside.toStdString())});
    return {};
}

} // namespace

class LiveRun::Private {
public:
    Private(const Connection& connection, const Options& options)
        : watch(connection, options.stopped), lock(QString::fromStdString(options.path + ".lock"))
    {
    }

    Result<> createRecorder(const ClusterRequest& request, const Options& options)
    {
        const Connection& connection = watch.client().connection();
        Recorder::Options recording{.info = {.title = connection.title,
                                             .provenance = Provenance::Observed,
                                             .hadoopVersion = chooseHadoopVersion(
                                                 connection.hadoop, watch.manager().info.version, watch.notes())},
                                    .onCommit = options.onCommit,
                                    .inputs = request.profile.configurations,
                                    .inPlace = true,
                                    .keep = options.keep};
        if (!request.profile.caFile.empty()) {
            recording.inputs.push_back(request.profile.caFile);
        }
        for (const ManagerAddress& manager : connection.managers) {
            recording.info.arguments.emplace_back("url", manager.name);
        }
        lock.setStaleLockTime(0);
        // Any other failure is the recorder's to explain.
        if (!lock.tryLock() && lock.error() == QLockFile::LockFailedError) {
            return failure({.file = options.path}, phrase("Cluster", "Another yarnscope is recording to this file."));
        }
        return setAsideOldRecording(options.path, watch.notes())
            .and_then([&] { return Recorder::create(options.path, recording); })
            .map([this](std::unique_ptr<Recorder> made) {
                recorder = std::move(made);
                observer.emplace(*recorder);
            });
    }

    [[nodiscard]] Millis now() const { return observer->now().value_or(watch.lastSeen()); }

    void writeReport()
    {
        ImportReport report;
        observer->report(report);
        watch.report(report);
        std::ranges::copy(watch.notes().all(), std::back_inserter(report.assumed));
        recorder->setReport(std::move(report));
        reportedAt = watch.client().elapsed();
    }

    ClusterWatch watch;
    QLockFile lock;
    std::unique_ptr<Recorder> recorder;
    std::optional<Observer> observer;
    std::size_t notesTaken = 0;
    Millis reportedAt{};
};

LiveRun::LiveRun(std::unique_ptr<Private> parts) : m_private(std::move(parts)) {}

LiveRun::~LiveRun() = default;

Result<std::unique_ptr<LiveRun>> LiveRun::start(const ClusterRequest& request, const Options& options)
{
    if (options.keep && *options.keep < std::chrono::seconds(1)) {
        return failure({.file = "--keep"}, phrase("Cluster", "It must be at least 1s."));
    }
    Result<Connection> connection = resolveConnection(request);
    if (!connection) {
        return failure(connection.error());
    }
    connection->since = std::min(connection->since, options.keep.value_or(Millis::max()));
    connection->glance = request.since.empty() ? options.glance : Millis{};
    auto parts = std::make_unique<Private>(*connection, options);
    if (const Fetched<> connected = parts->watch.connect(options.thorough); !connected) {
        return failure(connected.error().notice);
    }
    const auto onLookBack = [&](Millis reached) {
        if (options.onLookBack) {
            options.onLookBack(reached);
        }
        return parts->recorder->flush(parts->now());
    };
    return parts->createRecorder(request, options)
        .and_then([&] { return parts->watch.begin(*parts->observer, onLookBack); })
        .and_then([&] {
            parts->writeReport();
            return parts->recorder->sync(parts->now());
        })
        .map([&] { return std::unique_ptr<LiveRun>(new LiveRun(std::move(parts))); });
}

Result<> LiveRun::advance()
{
    Private& run = *m_private;
    run.watch.next(*run.observer);
    if (run.watch.client().elapsed() - run.reportedAt > std::chrono::minutes(1)) {
        run.writeReport();
    }
    return run.recorder->flush(run.now());
}

Result<> LiveRun::finish()
{
    m_private->observer->finish();
    m_private->writeReport();
    return m_private->recorder->finish(m_private->now());
}

LiveStatus LiveRun::status() const
{
    const ClusterWatch& watch = m_private->watch;
    const ClusterClient& client = watch.client();
    return {.address = client.connection().managers.at(watch.manager().index).name,
            .clusterVersion = watch.manager().info.version,
            .readsLog = watch.readsLog(),
            .fault = watch.fault() ? std::optional(watch.fault()->notice) : std::nullopt,
            .lastSeen = watch.lastSeen(),
            .cost = client.meter().cost(client.elapsed(), client.connection().interval),
            .interval = client.connection().interval,
            .pause = watch.pause()};
}

std::vector<Notice> LiveRun::takeNotes()
{
    const std::vector<Notice>& all = m_private->watch.notes().all();
    const auto first = static_cast<std::ptrdiff_t>(std::exchange(m_private->notesTaken, all.size()));
    return {all.begin() + first, all.end()};
}

} // namespace yarnscope
