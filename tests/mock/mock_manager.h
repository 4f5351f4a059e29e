#pragma once

#include "core/model/time.h"
#include "tests/mock/mock_server.h"

#include <map>
#include <optional>

namespace yarnscope::testing {

/// A ResourceManager with one node and one queue, root.work, in which one application runs.
struct MockCluster {
    struct LogFile {
        QByteArray text;
        Millis modified{};
    };

    static constexpr const char* application = "application_1700000000000_0001";
    static constexpr const char* logName = "hadoop-yarn-resourcemanager-rm.log";

    static Millis now();
    static QByteArray containerId(int number);

    /// These also write the log, at that time.
    void allocate(int number, Millis time = now());
    void preempt(int number, Millis time = now());
    void release(int number, Millis time = now());
    /// A new ResourceManager starts, and the node brings it these containers.
    void restart(const std::map<int, Millis>& onTheNode);
    void writeLog(const QByteArray& message, Millis time = now());

    [[nodiscard]] MockReply answer(const MockRequest& request) const;

    bool active = true;
    Millis started = now() - std::chrono::hours(30);
    QByteArray version = "3.4.1";
    bool fair = false;
    /// Live applications that the caller is not shown.
    int hidden = 0;
    /// When each container of 1 GiB was allocated. Number 1 is the master.
    std::map<int, Millis> containers{{1, started}};
    int preempted = 0;
    /// Without any, /logs is forbidden.
    std::map<QByteArray, LogFile> logs;
    Millis logZone{};
    QMap<QByteArray, QByteArray> settings;
    /// A gateway's.
    QByteArray basePath;
    /// It is asked first.
    std::function<std::optional<MockReply>(const MockRequest&)> interfere;
};

/// Serves a MockCluster.
class MockManager {
public:
    explicit MockManager(MockCluster cluster = {}, const QByteArray& keyAndCertificate = {})
        : m_cluster(std::move(cluster)),
          m_server([this](const MockRequest& request) { return m_cluster.answer(request); }, keyAndCertificate)
    {
    }

    [[nodiscard]] MockServer& server() { return m_server; }
    [[nodiscard]] std::string url() const { return m_server.url(); }

    void change(const std::function<void(MockCluster&)>& edit)
    {
        m_server.change([&] { edit(m_cluster); });
    }

    /// Gives this reply to every path with that ending, until mend().
    void spoil(const QByteArray& ending, const MockReply& reply);
    void mend();

private:
    MockCluster m_cluster;
    MockServer m_server;
};

} // namespace yarnscope::testing
