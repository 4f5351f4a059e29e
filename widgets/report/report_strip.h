#pragma once

#include "core/model/import_report.h"

#include <QWidget>

namespace yarnscope {

class Label;

/// Stands beside the findings of a real cluster, sums up what its sources told, and opens the whole report.
class ReportStrip : public QWidget {
    Q_OBJECT

public:
    explicit ReportStrip(QWidget* parent = nullptr);

    /// An empty report hides it.
    void setReport(const ImportReport& report);
    /// Only the button, which leaves the line to the findings.
    void setBrief(bool brief);

private:
    ImportReport m_report;
    Label* m_summary;
};

} // namespace yarnscope
