#pragma once

#include "core/preemption/round_trace.h"

#include <QCoreApplication>

namespace yarnscope {

/// The names and amounts of one round, as sentences use them. The trace must outlive it.
class RoundWords {
    Q_DECLARE_TR_FUNCTIONS(RoundWords)

public:
    explicit RoundWords(const RoundTrace& round) : m_round(round) {}

    /// Memory alone, unless the calculator counts the other types too.
    [[nodiscard]] QString amount(const Resource& signedAmount) const;
    [[nodiscard]] QString queue(QueueId id) const;
    /// With the partition, if it is a labelled one.
    [[nodiscard]] QString queue(QueueId id, PartitionId partition) const;
    [[nodiscard]] QString partition(PartitionId id) const;
    /// Its name, or else its id.
    [[nodiscard]] QString application(const ApplicationId& id) const;
    [[nodiscard]] QString node(NodeId id) const;
    /// "container 12 of nightly-etl"
    [[nodiscard]] QString container(const ContainerId& id) const;

    /// Without "root.".
    static QString shortPath(std::string_view path);
    /// Up to three digits that count.
    static QString number(double value);
    static QString selector(Selector selector);

private:
    const RoundTrace& m_round;
};

} // namespace yarnscope
