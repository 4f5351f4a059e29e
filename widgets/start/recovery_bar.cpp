#include "widgets/start/recovery_bar.h"

#include "core/wording/expectations.h"
#include "widgets/common/label.h"

#include <QDateTime>
#include <QEvent>
#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace yarnscope {

RecoveryBar::RecoveryBar(QWidget* parent) : QWidget(parent), m_sentence(new Label)
{
    setAccessibleName(tr("Unsaved recording"));
    m_sentence->setObjectName("recoveryOffer");
    m_sentence->setElided();
    auto* open = new QPushButton(tr("Recover"));
    open->setDefault(true);
    auto* discard = new QPushButton(tr("Delete It"));
    discard->installEventFilter(this);
    auto* later = new QPushButton(tr("Later"));
    later->setToolTip(tr("It will be offered again at the next start."));
    connect(open, &QPushButton::clicked, this, &RecoveryBar::openChosen);
    connect(discard, &QPushButton::clicked, this, &RecoveryBar::discardChosen);
    connect(later, &QPushButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 6, 12, 6);
    layout->addWidget(m_sentence, 1);
    layout->addWidget(open);
    layout->addWidget(discard);
    layout->addWidget(later);
    hide();
}

void RecoveryBar::offer(const QString& title, const QDateTime& lastWritten)
{
    const QString time = lastWritten.toString(QStringLiteral("yyyy-MM-dd HH:mm"));
    m_sentence->setText(title.isEmpty()
                            ? tr("A recording was not saved when yarnscope stopped unexpectedly (%1).").arg(time)
                            : tr("“%1” was not saved when yarnscope stopped unexpectedly (%2).")
                                  .arg(lessonText(title.toStdString()).simplified(), time));
    setAccessibleDescription(m_sentence->text());
    show();
}

/// The second half of a double click would delete the next recording, which has come under the pointer unseen.
bool RecoveryBar::eventFilter(QObject*, QEvent* event)
{
    return event->type() == QEvent::MouseButtonDblClick;
}

void RecoveryBar::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(rect(), theme().warningSurface);
}

} // namespace yarnscope
