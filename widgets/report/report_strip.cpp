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
    setAccessibleName(tr("Source report"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    m_summary->setElided();

    auto* open = new QPushButton(tr("Source report"));
    open->setObjectName("importReport");
    open->setFlat(true);
    open->setFont(themeFont(TextStyle::Strong));
    open->setFixedHeight(32);
    connect(open, &QPushButton::clicked, this, [this] { (new ReportDialog(m_report, window()))->show(); });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 10, 12, 0);
    layout->addWidget(m_summary, 1);
    layout->addWidget(open);
    setBrief(false);
    hide();
}

void ReportStrip::setReport(const ImportReport& report)
{
    m_report = report;
    m_summary->setText(summarize(report));
    setVisible(!m_summary->text().isEmpty());
}

void ReportStrip::setBrief(bool brief)
{
    m_summary->setVisible(!brief);
    QSizePolicy policy = sizePolicy();
    policy.setHorizontalPolicy(brief ? QSizePolicy::Fixed : QSizePolicy::Ignored);
    policy.setHorizontalStretch(brief ? 0 : 5);
    setSizePolicy(policy);
}

} // namespace yarnscope
