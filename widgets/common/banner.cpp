#include "widgets/common/banner.h"

#include "widgets/common/icons.h"
#include "widgets/common/label.h"
#include "widgets/common/painting.h"

#include <QGridLayout>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace yarnscope {

namespace {

constexpr QMargins bannerMargins(12, 10, 12, 0);

} // namespace

Banner::Banner(Kind kind, QWidget* parent)
    : QWidget(parent),
      m_kind(kind),
      m_first(new Label),
      m_all(new Label),
      m_allArea(new QScrollArea),
      m_more(new QPushButton)
{
    setAccessibleName(kind == Kind::Error ? tr("Error") : tr("Notes"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    for (Label* label : {m_first, m_all}) {
        label->setWordWrap(label == m_all || kind == Kind::Error);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    if (kind == Kind::Note) {
        m_first->setElided();
    }
    m_first->setMaximumHeight(6 * m_first->fontMetrics().lineSpacing());
    m_all->setAlignment(Qt::AlignTop);
    m_allArea->setWidget(m_all);
    m_allArea->setWidgetResizable(true);
    m_allArea->setFrameShape(QFrame::NoFrame);
    m_allArea->viewport()->setAutoFillBackground(false);
    m_all->setAutoFillBackground(false);

    m_more->setFlat(true);
    m_more->setFont(themeFont(TextStyle::Strong));
    connect(m_more, &QPushButton::clicked, this, [this] { setExpanded(m_allArea->isHidden()); });

    auto* dismiss = new QToolButton;
    dismiss->setIcon(lineIcon("close", QPalette::PlaceholderText));
    dismiss->setAutoRaise(true);
    dismiss->setAccessibleName(tr("Dismiss"));
    dismiss->setToolTip(tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, [this] { setMessages({}); });

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(bannerMargins + QMargins(30, 3, 3, 3));
    layout->setVerticalSpacing(0);
    layout->addWidget(m_first, 0, 0);
    layout->addWidget(m_more, 0, 1);
    layout->addWidget(dismiss, 0, 2);
    layout->addWidget(m_allArea, 1, 0, 1, 3);
    layout->setColumnStretch(0, 1);
    hide();
}

void Banner::setMessages(const QStringList& messages)
{
    m_messages = messages;
    m_all->setText(messages.join(QStringLiteral("\n\n")));
    m_more->setVisible(m_kind == Kind::Note || messages.size() > 1);
    setAccessibleDescription(messages.join(u'\n'));
    setExpanded(false);
    setVisible(!messages.isEmpty());
}

void Banner::setExpanded(bool expanded)
{
    constexpr int tallestList = 160;
    const QString showAll = m_messages.size() > 1 ? tr("Show all %1").arg(m_messages.size()) : tr("Show");
    m_first->setText(expanded ? accessibleName() : m_messages.value(0));
    m_more->setText(expanded ? tr("Show less") : showAll);
    m_allArea->setFixedHeight(std::clamp(m_all->heightForWidth(width() - 72) + 8, 0, tallestList));
    m_allArea->setVisible(expanded);
}

void Banner::paintEvent(QPaintEvent*)
{
    const bool error = m_kind == Kind::Error;
    const QRect box = rect() - bannerMargins;
    QPainter painter(this);
    paintBox(painter, box, error ? theme().errorSurface : theme().warningSurface, {}, 6);
    const QRectF dot(box.left() + 13, m_first->geometry().center().y() - 3, 8, 8);
    paintBox(painter, dot, error ? theme().error : theme().warning, {}, 4);
}

} // namespace yarnscope
