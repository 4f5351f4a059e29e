#include "core/cluster/polling/connection_test.h"

#include "core/cluster/log/log_folder.h"
#include "core/cluster/polling/active_manager.h"
#include "core/cluster/polling/limitations.h"
#include "core/cluster/polling/paths.h"
#include "core/formats/log/log_clock.h"

namespace yarnscope {

namespace {

class ConnectionTest {
public:
    using enum ConnectionStep::Verdict;

    ConnectionTest(const Connection& connection, std::function<void(const ConnectionStep&)> onStep, StopCheck stopped)
        : m_client(connection, std::move(stopped)), m_onStep(std::move(onStep))
    {
    }

    bool run()
    {
        if (!testAddresses()) {
            return false;
        }
        testSignIn();
        if (!testScheduler() || !testApplications() || !testContainers()) {
            return false;
        }
        testCounters();
        testLog();
        testSettings();
        testTimeline();
        return true;
    }

private:
    void begin(const char* code, Phrase title) { m_step = {.code = code, .title = std::move(title)}; }

    /// Returns whether the test can go on.
    bool tell(ConnectionStep::Verdict verdict, Notice finding)
    {
        m_step.verdict = verdict;
        m_step.finding = std::move(finding);
        m_onStep(m_step);
        return verdict != Failed;
    }

    bool tellGood(Phrase text) { return tell(Good, {.text = std::move(text)}); }

    Fetched<reply::Reply> read(const std::string& path, reply::Kind kind)
    {
        return fetchAnswer(m_client, m_active.index, path, kind).map([this](const Answer& answer) {
            m_reader.read(answer.asking, answer.reply);
            return answer.reply;
        });
    }

    void beginStepOf(const Fault& fault)
    {
        if (fault.kind == Fault::Kind::Tls) {
            begin("tls", phrase("Cluster", "TLS"));
        } else if (fault.kind == Fault::Kind::SignIn) {
            begin("sign-in", phrase("Cluster", "Sign-in"));
        } else {
            begin("address", phrase("Cluster", "Address"));
        }
    }

    bool testAddresses()
    {
        const std::vector<ManagerAddress>& managers = m_client.connection().managers;
        std::vector<Fetched<ManagerInfo>> answers;
        answers.reserve(managers.size());
        for (std::size_t index = 0; index < managers.size(); ++index) {
            answers.push_back(askManager(m_client, index));
        }
        const Fetched<ManagerInfo> active = chooseActive(answers, managers);
        for (std::size_t index = 0; index < managers.size(); ++index) {
            const Fetched<ManagerInfo>& answer = answers[index];
            beginStepOf(answer ? Fault{} : answer.error());
            if (!answer) {
                tell(active ? Limited : Failed, answer.error().notice);
            } else {
                tellGood((answer->info.isActive() ? phrase("Cluster", "%1 is the active ResourceManager, of Hadoop %2.")
                                                  : phrase("Cluster", "%1 is a standby, of Hadoop %2."))
                             .arg(managers[index].name)
                             .arg(answer->info.version));
            }
        }
        if (!active) {
            begin("active", phrase("Cluster", "Active one"));
            return active.error().kind == Fault::Kind::NoActive && tell(Failed, active.error().notice);
        }
        m_active = *active;
        if (managers[m_active.index].rest.scheme() == u"https") {
            begin("tls", phrase("Cluster", "TLS"));
            tellGood(phrase("Cluster", "The certificate is trusted."));
        }
        return true;
    }

    void testSignIn()
    {
        begin("sign-in", phrase("Cluster", "Sign-in"));
        const SignIn& signIn = m_client.signInAt(m_active.index);
        // Hadoop tells whom it takes us for from 3.1 on.
        std::string user = read(path::user, reply::Kind::User).value_or(reply::Reply{}).user;
        user = user.empty() ? signIn.user() : user;
        switch (signIn.way()) {
        case SignIn::Way::Anonymous:
            tellGood(phrase("Cluster", "The server asks for no name."));
            break;
        case SignIn::Way::Simple:
            tellGood(phrase("Cluster", "As “%1”, by simple authentication.").arg(user));
            break;
        case SignIn::Way::Kerberos:
            tellGood(user.empty() ? phrase("Cluster", "By Kerberos.")
                                  : phrase("Cluster", "As “%1”, by Kerberos.").arg(user));
            break;
        case SignIn::Way::Password:
            tellGood(phrase("Cluster", "As “%1”, with a password.").arg(user));
            break;
        }
    }

    bool testScheduler()
    {
        begin("scheduler", phrase("Cluster", "Scheduler"));
        const auto queues = read(path::scheduler, reply::Kind::Scheduler);
        const auto nodes = queues.and_then([this](const auto&) { return read(path::nodes, reply::Kind::Nodes); });
        if (!nodes) {
            return tell(Failed, nodes.error().notice);
        }
        if (const std::optional<Notice> other = limitation::otherScheduler(m_reader.status())) {
            return tell(Limited, *other);
        }
        return tellGood(phrase("Cluster", "The Capacity Scheduler. Queues: %L1. Nodes: %L2.")
                            .arg(queues->scheduler->queues.size())
                            .arg(nodes->nodes.size()));
    }

    bool testApplications()
    {
        begin("applications", phrase("Cluster", "Applications"));
        const auto count = [this] { return read(path::metrics, reply::Kind::Metrics); };
        const auto listed =
            count().and_then([this](const auto&) { return read(path::liveApplications, reply::Kind::Applications); });
        if (!listed) {
            return tell(Failed, listed.error().notice);
        }
        // One that has ended since the first count is not hidden.
        PollStatus status = m_reader.status();
        if (count()) {
            status.liveApplications = std::min(status.liveApplications, m_reader.status().liveApplications);
        }
        const std::optional<Notice> hidden = limitation::hiddenApplications(status);
        return hidden ? tell(Limited, *hidden)
                      : tellGood(phrase("Cluster", "You may see all. Live now: %L1.").arg(status.listedApplications));
    }

    bool testContainers()
    {
        const std::vector<AttemptToList> attempts = m_reader.containerListsToFetch();
        if (attempts.empty()) {
            return true;
        }
        begin("containers", phrase("Cluster", "Containers"));
        const auto list = read("/ws/v1/cluster/" + attempts.front().path(), reply::Kind::Containers);
        if (list) {
            return tellGood(phrase("Cluster", "They are listed, with one request for each application."));
        }
        const Fault& fault = list.error();
        return tell(fault.isRefusal() ? Limited : Failed,
                    fault.status == 404 ? limitation::noContainerLists(fault) : fault.notice);
    }

    void testCounters()
    {
        begin("jmx", phrase("Cluster", "JMX"));
        const auto beans = read(path::queueCounters, reply::Kind::Jmx);
        beans ? tellGood(phrase("Cluster", "It gives each queue's counts of allocations and locality."))
              : tell(Limited, limitation::noCounters(beans.error()));
    }

    void testLog()
    {
        begin("log", phrase("Cluster", "Log"));
        const Connection& connection = m_client.connection();
        if (!connection.readsLog) {
            tell(Limited, limitation::noLog(std::nullopt));
            return;
        }
        const auto logs = LogFolder(m_client, m_active.index).currentLogs();
        if (!logs) {
            tell(Limited, limitation::noLog(logs.error()));
            return;
        }
        const std::optional<Millis> offset = zoneOffsetOf(logs->front());
        if (!connection.zone && !offset) {
            tell(Limited, limitation::unknownZone(logs->front().address));
            return;
        }
        tellGood(phrase("Cluster", "%1 tells of every container and kill. Its times are in %2.")
                     .arg(logs->front().name)
                     .arg(connection.zone ? connection.zone->name() : zoneOffsetName(*offset)));
    }

    void testSettings()
    {
        begin("settings", phrase("Cluster", "Settings"));
        const Properties& given = m_client.connection().settings;
        const auto site = read(path::settings, reply::Kind::Configuration);
        if (!site && !given.contains("yarn.resourcemanager.scheduler.monitor.enable")) {
            tell(Limited, limitation::noSettings(site.error()));
        } else if (given.contains("yarn.scheduler.capacity.root.queues")) {
            tellGood(phrase("Cluster", "The scheduler's come from your capacity-scheduler.xml."));
        } else if (read(path::schedulerSettings, reply::Kind::Configuration)) {
            tellGood(phrase("Cluster", "The server gives the scheduler's whole configuration."));
        } else {
            tell(Limited, {.text = phrase("Cluster", "HTTP does not tell the calculator, the locality delays or the "
                                                     "mappings. What the log lacks too is assumed. Give the "
                                                     "capacity-scheduler.xml to be exact.")});
        }
    }

    void testTimeline()
    {
        if (m_client.connection().timeline) {
            begin("timeline", phrase("Cluster", "Timeline"));
            const auto page = read("/ws/v1/timeline/YARN_APPLICATION?limit=1", reply::Kind::Timeline);
            const bool isV2 = !page && page.error().status == 404 && m_client.get(0, "/ws/v2/timeline/health");
            page || isV2 ? tellGood(phrase("Cluster", "The server answers, so it helps in looking back."))
                         : tell(Limited, limitation::noTimeline(page.error()));
        }
    }

    ClusterClient m_client;
    std::function<void(const ConnectionStep&)> m_onStep;
    ConnectionStep m_step;
    ManagerInfo m_active;
    PollReader m_reader;
};

} // namespace

bool testConnection(const Connection& connection, const std::function<void(const ConnectionStep&)>& onStep,
                    const std::function<bool()>& stopped)
{
    return ConnectionTest(connection, onStep, stopped).run();
}

} // namespace yarnscope
