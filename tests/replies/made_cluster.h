#pragma once

#include "tests/replies/told.h"

#include <QJsonObject>

namespace yarnscope::testing {

struct MadeContainer {
    ContainerId id;
    Millis start{};
    Millis end = Millis::max();
    bool killed = false;
    std::int64_t memoryMiB = 1024;
    int priority = 1;
    std::string node = "one:1";
};

/// Answers as a ResourceManager would for containers whose lives are given. Each application lives as long as any of
/// its containers, in root.a.
class MadeCluster {
public:
    static constexpr Millis birth{1'700'000'000'000};
    static ContainerId containerId(int application, int number, int epoch = 0);

    /// Reads one poll, whose replies are `step` apart.
    Told poll(Millis at, Millis step = Millis(10));

    std::vector<MadeContainer> containers;
    /// A new manager takes over then, and the nodes find it `registration` later.
    std::optional<Millis> failover;
    Millis registration{};
    bool servesJmx = true;
    PollReader reader;

private:
    void read(const std::string& path, const QJsonObject& body);
    [[nodiscard]] Millis managerStart() const;
    [[nodiscard]] bool nodesAreThere() const;
    [[nodiscard]] bool isListed(const MadeContainer& container) const;
    [[nodiscard]] QJsonObject application(const ApplicationId& id) const;
    [[nodiscard]] QJsonObject applications() const;
    [[nodiscard]] QJsonObject containersOf(const ApplicationId& id) const;
    [[nodiscard]] QJsonObject nodes() const;
    [[nodiscard]] QJsonObject scheduler() const;
    [[nodiscard]] QJsonObject beans() const;

    Millis m_now{};
    Millis m_step{};
};

} // namespace yarnscope::testing
