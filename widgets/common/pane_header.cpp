#include "widgets/common/pane_header.h"

#include "widgets/common/label.h"

#include <QHBoxLayout>

namespace yarnscope {

PaneHeader::PaneHeader(const QString& title, QWidget* parent)
    : QWidget(parent), m_remark(new Label({}, TextStyle::Small, Label::Tone::Muted))
{
    m_remark->setElided();
    m_remark->setAlignment(Qt::AlignRight);
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 6);
    layout->addWidget(new Label(title, TextStyle::Strong));
    layout->addWidget(m_remark, 1);
}

void PaneHeader::setRemark(const QString& remark)
{
    m_remark->setText(remark);
}

} // namespace yarnscope
