#include "widgets/connect/step_list.h"

#include "core/session/live/live_text.h"
#include "core/wording/notices.h"
#include "widgets/common/label.h"
#include "widgets/common/layouts.h"
#include "widgets/common/painting.h"

#include <QGridLayout>
#include <QPainter>
#include <QScrollArea>

namespace yarnscope {

namespace {

/// A title after a coloured dot, the verdict in a word, and the finding below.
class ConnectionStepRow : public QWidget {
public:
    explicit ConnectionStepRow(const ConnectionStep& step) : m_verdict(step.verdict)
    {
        const bool failed = step.verdict == ConnectionStep::Verdict::Failed;
        auto* finding =
            new Label(describe(step.finding), TextStyle::Small, failed ? Label::Tone::Error : Label::Tone::Muted);
        finding->setObjectName(QString::fromStdString(step.code));
        finding->setWordWrap(true);
        finding->setMinimumWidth(1);
        finding->setTextInteractionFlags(Qt::TextSelectableByMouse);
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(16, 0, 8, 0);
        layout->setVerticalSpacing(0);
        layout->addWidget(new Label(translate(step.title), TextStyle::SmallStrong), 0, 0);
        layout->addWidget(new Label(describe(step.verdict), TextStyle::Small, Label::Tone::Muted), 0, 1,
                          Qt::AlignRight);
        layout->addWidget(finding, 1, 0, 1, 2);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const std::array colours{theme().accent, theme().warning, theme().error};
        QPainter painter(this);
        paintBox(painter, QRectF(0, 4, 8, 8), colours.at(static_cast<std::size_t>(m_verdict)), {}, 4);
    }

private:
    ConnectionStep::Verdict m_verdict;
};

} // namespace

StepList::StepList(QWidget* parent)
    : QWidget(parent), m_summary(new Label({}, TextStyle::Strong)), m_steps(new QVBoxLayout)
{
    setFixedWidth(380);
    setMinimumHeight(440);
    m_summary->setObjectName("testSummary");
    m_steps->setSpacing(8);
    auto* content = new QWidget;
    QVBoxLayout* column = stackIn(*content, {});
    column->addLayout(m_steps);
    column->addStretch();
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    stackIn(*this, {m_summary, area})->setSpacing(8);
    hide();
}

void StepList::begin()
{
    clearLayout(*m_steps);
    m_summary->setText(tr("Testing…"));
    show();
}

void StepList::add(const ConnectionStep& step)
{
    m_steps->addWidget(new ConnectionStepRow(step));
}

void StepList::finish(bool passed)
{
    m_summary->setText(passed ? tr("The cluster can be watched") : tr("The cluster cannot be watched yet"));
    setVisible(m_steps->count() > 0);
}

} // namespace yarnscope
