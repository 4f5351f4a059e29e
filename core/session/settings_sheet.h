#pragma once

#include "core/analysis/configuration_check.h"
#include "core/session/frame.h"

#include <QString>

namespace yarnscope {

/// A line of the Settings view: a value, or a finding.
struct SettingsLine {
    /// A queue's path, or empty for the cluster.
    QString queue;
    /// A setting's name, or a finding's sentence.
    QString text;
    QString value;
    QString amount;
    SettingSource source = SettingSource::Set;
    Origin origin;
    /// The whole property name.
    QString key;
    std::optional<Severity> finding;
};

/// The nodes that are in the cluster at the cursor.
CheckedCluster checkedClusterOf(const ClusterView& cluster);

/// Grave findings first. Then the cluster's settings and each queue's, with the notes on them, and last all other
/// properties. Of `notes`, those from reading a configuration count as findings.
std::vector<SettingsLine> settingsSheet(const Properties& properties, HadoopVersion version,
                                        const CheckedCluster& cluster, std::vector<Notice> notes);

} // namespace yarnscope
