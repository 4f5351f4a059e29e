#include "widgets/report/report_strip.h"

#include "core/wording/import_report.h"
#include "widgets/common/label.h"
#include "widgets/report/report_dialog.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace yarnscope {

ReportStrip::ReportStrip(QWidget* parent)
    : QWidget(parent), m_summary(new Label({}, TextStyle::Body, Label::Tone::Muted))
{
    setAccessibleName(tr("Import report"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    m_summary->setElided();

    auto* open = new QPushButton(tr("Import report"));
    open->setObjectName("importReport");
    open->setFlat(true);
    open->setFont(themeFont(TextStyle::Strong));
    connect(open, &QPushButton::clicked, this, [this] { (new ReportDialog(m_report, window()))->show(); });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 4, 12, 0);
    layout->addWidget(m_summary, 1);
    layout->addWidget(open);
    hide();
}

void ReportStrip::setReport(const ImportReport& report)
{
    m_report = report;
    m_summary->setText(summarize(report));
    setVisible(!m_summary->text().isEmpty());
}

} // namespace yarnscope
