#pragma once

#include "core/config/property_reader.h"
#include "core/config/settings.h"

namespace yarnscope {

/// Reads queues' settings against the scheduler-wide ones, which must be read already.
class QueueReader {
public:
    QueueReader(PropertyReader& reader, const Settings& settings, const Resource& clusterTotal)
        : m_reader(reader), m_settings(settings), m_clusterTotal(clusterTotal)
    {
    }

    /// `queue` comes with its path and, if it is dynamic, whether it is a leaf. Root has no parent.
    void read(QueueSettings& queue, const QueueSettings* parent);

private:
    void readLifetimes(QueueSettings& queue, const QueueSettings& parent);
    void readKind(QueueSettings& queue);
    void readState(QueueSettings& queue, const QueueSettings& parent);
    void readLabels(QueueSettings& queue, const QueueSettings& parent);
    void readShares(QueueSettings& queue, const QueueSettings& parent);
    void chainAndCheckFractions(const QueueSettings& queue, const std::string& label, Share& share,
                                const QueueSettings& parent);
    void checkAbsoluteAmounts(const QueueSettings& queue, const std::string& label, Share& share,
                              const QueueSettings& parent);
    void readMaximumAllocation(QueueSettings& queue, const QueueSettings& parent);
    void readOrdering(QueueSettings& queue, const QueueSettings& parent);
    void readUserLimits(QueueSettings& queue, const QueueSettings& parent);
    void readAccess(QueueSettings& queue, const QueueSettings& parent);
    [[nodiscard]] std::set<std::string> configuredLabels(const QueueSettings& queue) const;

    PropertyReader& m_reader;
    const Settings& m_settings;
    Resource m_clusterTotal;
};

} // namespace yarnscope
