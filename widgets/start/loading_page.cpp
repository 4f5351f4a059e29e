#include "widgets/start/loading_page.h"

#include "widgets/common/label.h"
#include "widgets/common/layouts.h"

#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace yarnscope {

LoadingPage::LoadingPage(QWidget* parent)
    : QWidget(parent), m_subject(new Label({}, TextStyle::Title)), m_progress(new QProgressBar)
{
    fillWith(*this, QPalette::Base);
    m_subject->setElided();
    m_subject->setAlignment(Qt::AlignHCenter);

    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(280, 8);
    m_progress->setAccessibleName(tr("Opening"));

    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setShortcut(Qt::Key_Escape);
    connect(cancel, &QPushButton::clicked, this, &LoadingPage::cancelled);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(16);
    layout->addStretch(2);
    layout->addWidget(m_subject);
    layout->addWidget(m_progress, 0, Qt::AlignHCenter);
    layout->addWidget(cancel, 0, Qt::AlignHCenter);
    layout->addStretch(3);
}

void LoadingPage::setSubject(const QString& names)
{
    m_subject->setText(tr("Opening %1").arg(names));
}

void LoadingPage::setProgress(std::optional<double> fraction)
{
    constexpr int steps = 1000;
    m_progress->setRange(0, fraction ? steps : 0);
    m_progress->setValue(qRound(fraction.value_or(0) * steps));
}

} // namespace yarnscope
