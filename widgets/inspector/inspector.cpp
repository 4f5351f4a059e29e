#include "widgets/inspector/inspector.h"

#include "core/analysis/rounds/container_end.h"
#include "core/model/overloaded.h"
#include "widgets/common/icons.h"
#include "widgets/common/label.h"
#include "widgets/common/layouts.h"
#include "widgets/common/source_viewer.h"
#include "widgets/common/view_state.h"
#include "widgets/inspector/answer_sheets.h"
#include "widgets/inspector/end_lines.h"
#include "widgets/inspector/sheet_view.h"
#include "widgets/inspector/subjects.h"

#include <QGridLayout>
#include <QToolButton>

namespace yarnscope {

namespace {

Sheet sheetFor(const Frame& frame, const SessionStatus& status, bool anySelected)
{
    const Subjects subjects(frame);
    return std::visit(Overloaded{[&](std::monostate) { return subjects.cluster(status, anySelected); },
                                 [&](const QueueDetails& details) { return subjects.queue(details); },
                                 [&](const NodeDetails& details) { return subjects.node(details); },
                                 [&](const ApplicationDetails& details) { return subjects.application(details); },
                                 [&](const ContainerDetails& details) { return subjects.container(details); }},
                      *frame.details);
}

} // namespace

Inspector::Inspector(ViewState& state, QWidget* parent)
    : QWidget(parent),
      m_state(state),
      m_header(new QWidget(this)),
      m_title(new Label({}, TextStyle::Title)),
      m_subtitle(new Label({}, TextStyle::Small, Label::Tone::Muted)),
      m_lines(new SheetView)
{
    m_title->setObjectName("subject");
    m_title->setElided();
    m_subtitle->setElided();
    m_lines->setAccessibleName(tr("Inspector"));

    auto* clear = new QToolButton;
    clear->setIcon(lineIcon("close", QPalette::PlaceholderText));
    clear->setAutoRaise(true);
    clear->setAccessibleName(tr("Clear the selection"));
    clear->setToolTip(clear->accessibleName());
    clear->hide();

    auto* heading = new QGridLayout(m_header);
    heading->setContentsMargins(16, 12, 8, 12);
    heading->setSpacing(2);
    heading->addWidget(m_title, 0, 0);
    heading->addWidget(m_subtitle, 1, 0);
    heading->addWidget(clear, 0, 1, 2, 1);
    heading->setColumnStretch(0, 1);
    stackIn(*this, {createDivider(), m_lines});

    connect(clear, &QToolButton::clicked, this, [this] {
        if (showsChanges()) {
            m_state.setMarkedRange({});
        } else {
            m_state.select({});
        }
    });
    const auto turnTo = [this, clear](bool range) {
        m_rangeIsLater = range;
        clear->setVisible(m_state.selection() != Selection() || m_state.markedRange());
        m_lines->scrollToTop();
    };
    connect(&state, &ViewState::selectionChanged, this, [turnTo] { turnTo(false); });
    connect(&state, &ViewState::markedRangeChanged, this, [turnTo] { turnTo(true); });
    connect(m_lines, &SheetView::followed, this, [this](const SheetLine& line) {
        if (line.leadsToRound) {
            emit roundWanted();
        } else if (line.compared) {
            emit comparisonWanted(*line.compared);
        } else if (line.source) {
            // A node has no id; its title is its name.
            const Label* id = std::holds_alternative<NodeId>(m_state.selection()) ? m_title : m_subtitle;
            (new SourceViewer(*line.source, id->text().toStdString(), this))->show();
        } else if (line.time) {
            m_state.setPlayhead(*line.time);
        } else {
            m_state.select(line.link);
        }
    });
}

void Inspector::setFrame(const FramePtr& frame, const SessionStatus& status)
{
    const FramePtr before = std::exchange(m_frame, frame);
    if (frame && before && frame->details == before->details && frame->cluster == before->cluster &&
        frame->cursor == before->cursor) {
        return;
    }
    m_facts = frame ? sheetFor(*frame, status, m_state.selection() != Selection()) : Sheet();
    showSheet();
}

void Inspector::setAnswers(const Answers& answers)
{
    m_answers = answers;
    showSheet();
}

void Inspector::setEnd(std::shared_ptr<const ContainerEnd> end)
{
    m_end = std::move(end);
    showSheet();
}

bool Inspector::showsChanges() const
{
    return m_frame && m_answers.changes && (m_rangeIsLater || m_state.selection() == Selection());
}

void Inspector::showSheet()
{
    Sheet sheet = showsChanges() ? changesSheet(*m_answers.changes) : m_facts;
    const auto* details =
        m_frame && !showsChanges() ? std::get_if<ApplicationDetails>(m_frame->details.get()) : nullptr;
    if (details != nullptr) {
        const std::vector<SheetLine> why = waitLines(m_answers, *m_frame, *details->application);
        sheet.lines.insert(sheet.lines.begin(), why.begin(), why.end());
    }
    if (m_end && !showsChanges() && m_state.selection() == Selection(m_end->container.record.id)) {
        const std::vector<SheetLine> why = linesOfEnd(*m_end);
        sheet.lines.insert(sheet.lines.begin(), why.begin(), why.end());
    }
    m_title->setText(sheet.title);
    m_subtitle->setText(sheet.subtitle);
    m_lines->setLines(std::move(sheet.lines));
}

} // namespace yarnscope
