#pragma once

#include "core/analysis/findings/findings.h"
#include "core/analysis/findings/range_changes.h"

#include <QStringList>

namespace yarnscope {

/// One or two sentences, as things stand at `now`.
QString describeFinding(const RunFinding& finding, Millis now);

/// Lines under a heading.
struct ChangeSection {
    struct Line {
        QString text;
        /// The queue or application that it is about, if any: its name, what else tells it apart, and itself.
        QString name;
        QString marks;
        Selection subject;
    };

    QString heading;
    std::vector<Line> lines;
};

/// Only those with something to tell. Long lists are cut, and say so.
std::vector<ChangeSection> describeChanges(const RangeChanges& changes);

/// The range, with its length.
QString describeRange(TimeRange range);

/// All of it as plain text, fit for a ticket.
QString changesText(const RangeChanges& changes);

} // namespace yarnscope
