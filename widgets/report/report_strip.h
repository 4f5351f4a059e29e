#pragma once

#include "core/model/import_report.h"

#include <QWidget>

namespace yarnscope {

class Label;

/// One line above the charts of a real cluster, which sums up its import report and opens it.
class ReportStrip : public QWidget {
    Q_OBJECT

public:
    explicit ReportStrip(QWidget* parent = nullptr);

    /// An empty report hides it.
    void setReport(const ImportReport& report);

private:
    ImportReport m_report;
    Label* m_summary;
};

} // namespace yarnscope
