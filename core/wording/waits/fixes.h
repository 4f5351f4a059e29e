#pragma once

#include "core/analysis/waits/wait_answer.h"

#include <QStringList>

namespace yarnscope {

/// The change, in sentences.
QString describeRemedy(const Remedy& remedy, const ResourceTypes& types);

/// A setting in two short lines: its name, and then its values with its queue.
QString summarizeSetting(const SettingChange& change);

/// What came of the change on the copy.
QString describeTrial(const Fix& fix, const FixTrials& trials, const ResourceTypes& types);

/// What becomes of the request if nothing is changed.
QString describeUnchanged(const FixTrials& trials);

/// Whether the coming round helps, and if not, the weightiest reasons why.
QStringList describeHelp(const PreemptionHelp& help, const Wait& wait);

/// Hadoop's <property> elements, each under the name of its file. Empty if the change is not one of settings.
QString xmlOf(const Remedy& remedy);

} // namespace yarnscope
