#pragma once

#include "core/simulation/simulation.h"

#include <QStringList>

namespace yarnscope {

struct RunSummary {
    /// A sentence on how and when the run ended.
    QString headline;
    /// A label and its figures in each row.
    std::vector<QStringList> figures;
    /// A table with its heading; empty if no application was accepted.
    std::vector<QStringList> queues;
};

RunSummary summarizeRun(const Simulation& simulation);

/// One line on how far a run has come.
QString describeProgress(const Simulation& simulation);

} // namespace yarnscope
