#pragma once

#include "core/model/import_report.h"

#include <QDialog>

namespace yarnscope {

/// All that an import found, assumed, misses and skipped. A note that names a line opens it.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(const ImportReport& report, QWidget* parent);
};

} // namespace yarnscope
