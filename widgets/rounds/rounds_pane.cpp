#include "widgets/rounds/rounds_pane.h"

#include "core/wording/rounds/round_text.h"
#include "core/wording/units.h"
#include "widgets/common/actions.h"
#include "widgets/common/filter_field.h"
#include "widgets/common/label.h"
#include "widgets/common/layouts.h"
#include "widgets/common/pane_header.h"
#include "widgets/rounds/breakpoint_list.h"
#include "widgets/rounds/round_list_view.h"
#include "widgets/rounds/step_outline.h"

#include <QAction>
#include <QGridLayout>
#include <QPushButton>
#include <QSplitter>

namespace yarnscope {

RoundsPane::RoundsPane(RoundStepper& stepper, QAction& addBreakpoint, QWidget* parent)
    : QWidget(parent),
      m_stepper(stepper),
      m_header(new QWidget(this)),
      m_title(new Label({}, TextStyle::Title)),
      m_time(new Label({}, TextStyle::Small, Label::Tone::Muted)),
      m_summary(new Label({}, TextStyle::Small, Label::Tone::Muted))
{
    m_title->setObjectName("round");
    m_title->setElided();
    m_summary->setObjectName("roundSummary");
    m_summary->setElided();
    auto* heading = new QGridLayout(m_header);
    heading->setContentsMargins(16, 12, 14, 8);
    heading->setSpacing(2);
    heading->addWidget(m_title, 0, 0);
    heading->addWidget(m_time, 0, 1);
    heading->addWidget(m_summary, 1, 0, 1, 2);
    heading->setColumnStretch(0, 1);

    QPushButton* add = createActionButton(addBreakpoint, tr("Add…"));
    add->setFlat(true);
    auto* breakpointsHeader = new QWidget;
    auto* line = new QHBoxLayout(breakpointsHeader);
    line->setContentsMargins(16, 8, 8, 2);
    line->addWidget(new Label(tr("Breakpoints"), TextStyle::Strong), 1);
    line->addWidget(add);

    auto* roundsHeader = new PaneHeader(tr("Rounds"));
    connect(&stepper, &RoundStepper::listChanged, roundsHeader,
            [&stepper, roundsHeader] { roundsHeader->setRemark(formatCount(std::ssize(stepper.list()->rounds))); });
    auto* rounds = new RoundListView(stepper);
    auto* filter = new FilterField(tr("Filter the rounds"), tr("Number, time or outcome"));
    QWidget* filterBar = filter->createBar();
    connect(filter, &QLineEdit::textChanged, rounds, &RoundListView::setFilter);
    connect(&stepper, &RoundStepper::listChanged, filterBar, [filter, filterBar, rounds] {
        constexpr std::size_t mostWithoutFilter = 12;
        filterBar->setVisible(rounds->rows().size() > mostWithoutFilter || !filter->text().isEmpty());
    });
    auto* below = new QWidget;
    stackIn(*below, {breakpointsHeader, new BreakpointList(stepper), createDivider(), roundsHeader, filterBar, rounds})
        ->setStretchFactor(rounds, 1);
    filterBar->hide();

    auto* split = new QSplitter(Qt::Vertical);
    split->setChildrenCollapsible(false);
    split->addWidget(new StepOutline(stepper));
    split->addWidget(below);
    split->setSizes({4900, 5100});
    stackIn(*this, {split});
    connect(&stepper, &RoundStepper::stepChanged, this, &RoundsPane::showRound);
    showRound();
}

void RoundsPane::showRound()
{
    const std::shared_ptr<const RoundStory>& story = m_stepper.story();
    m_title->setText(story ? titleOfRounds(story->entry, story->entry) : tr("No round"));
    m_time->setText(story ? tr("at %1").arg(formatTimeOfDay(story->entry.time)) : QString());
    m_summary->setText(story ? summaryOf(story->entry) : QString());
}

} // namespace yarnscope
