#include "app/window/workspace.h"

#include "core/session/session.h"
#include "core/session/why/answer_feed.h"
#include "core/wording/notices.h"
#include "widgets/charts/chart_picture.h"
#include "widgets/charts/charts_panel.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/pane_header.h"
#include "widgets/common/view_state.h"
#include "widgets/connect/fault_banner.h"
#include "widgets/findings/findings_bar.h"
#include "widgets/forecast/forecast_strip.h"
#include "widgets/inspector/inspector.h"
#include "widgets/nodes/node_map.h"
#include "widgets/queues/queue_tree.h"
#include "widgets/report/report_strip.h"
#include "widgets/tables/tables_panel.h"
#include "widgets/timeline/timeline_panel.h"

#include <QDockWidget>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QSplitter>
#include <QVBoxLayout>

#include <span>

namespace yarnscope {

namespace {

/// Raise it when a dock is added, removed or renamed.
constexpr int layoutVersion = 1;

QStringList describeAll(std::span<const Notice> notices)
{
    QStringList lines;
    for (Notice notice : notices) {
        // The folder would fill the one line that a note has.
        notice.origin.file = QFileInfo(QString::fromStdString(notice.origin.file)).fileName().toStdString();
        lines += describe(notice);
    }
    return lines;
}

QWidget* createEmptyTitleBar()
{
    auto* titleBar = new QWidget;
    stackIn(*titleBar, {});
    return titleBar;
}

/// The two share a line, since each strip takes height from the charts.
QWidget* createHeadline(FindingsBar* findings, ReportStrip* report)
{
    auto* headline = new QWidget;
    auto* row = new QHBoxLayout(headline);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(findings, 3);
    row->addWidget(report, 0, Qt::AlignTop);
    return headline;
}

} // namespace

Workspace::Workspace(Session& session, ViewState& state, QWidget* parent)
    : DockArea(parent),
      m_session(session),
      m_state(state),
      m_errors(new Banner(Banner::Kind::Error)),
      m_notes(new Banner(Banner::Kind::Note)),
      m_forecast(new ForecastStrip(session, state)),
      m_answers(new AnswerFeed(session, this)),
      m_findings(new FindingsBar(state)),
      m_charts(new ChartsPanel(state)),
      m_timeline(new TimelinePanel(state)),
      m_centre(new QSplitter(Qt::Vertical)),
      m_queues(new QueueTree(state)),
      m_nodes(new NodeMap(state)),
      m_nodesHeader(new PaneHeader(tr("Nodes"))),
      m_tables(new TablesPanel(session, state)),
      m_inspector(new Inspector(state))
{
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setDockOptions(AllowNestedDocks);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    m_centre->setChildrenCollapsible(false);
    m_centre->addWidget(m_charts);
    m_centre->addWidget(m_timeline);
    auto* middle = new QWidget;
    fillWith(*middle, QPalette::Base);
    auto* report = new ReportStrip;
    connect(&session, &Session::opened, report, [this, report] { report->setReport(m_session.status().report); });
    connect(m_answers, &AnswerFeed::changed, report, [report](const Answers& answers) {
        report->setBrief(answers.survey && !answers.survey->findings.empty());
    });
    stackIn(*m_strips, {m_notes, createHeadline(m_findings, report)});
    stackIn(*middle, {new FaultBanner(session), m_errors, m_strips, m_forecast, m_centre})
        ->setStretchFactor(m_centre, 1);
    setCentralWidget(middle);

    auto* queuesHeader = new PaneHeader(tr("Queues"));
    queuesHeader->setRemark(tr("used of guaranteed"));
    auto* queues = new QWidget;
    stackIn(*queues, {m_queues->filterBar(), m_queues});
    m_queuesDock = createDock("queues", tr("Queues"), queuesHeader, queues);
    m_nodesDock = createDock("nodes", tr("Nodes"), m_nodesHeader, m_nodes);
    m_tablesDock = createDock("tables", tr("Tables"), createEmptyTitleBar(), m_tables);
    m_inspectorDock = createDock("inspector", tr("Inspector"), m_inspector->header(), m_inspector);
    resetLayout();
    connectSession();
}

QDockWidget* Workspace::createDock(const char* name, const QString& title, QWidget* titleBar, QWidget* content)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(QLatin1String(name));
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setTitleBarWidget(titleBar);
    dock->setWidget(content);
    content->setMinimumSize(180, 90);
    return dock;
}

void Workspace::connectSession()
{
    const auto sendCursor = [this] {
        m_session.setCursor(m_state.followsLive() ? std::nullopt : std::optional(m_state.playhead()));
    };
    const auto sendSeries = [this] { m_session.setSeries(m_charts->request()); };
    const auto sendTimeline = [this] {
        m_session.setTimeline(m_timeline->request());
        m_session.setOverviewPixels(m_timeline->overviewPixels());
    };
    connect(&m_state, &ViewState::playheadChanged, this, sendCursor);
    connect(&m_state, &ViewState::followsLiveChanged, this, sendCursor);
    connect(&m_state, &ViewState::selectionChanged, this, [this] { m_session.setSelection(m_state.selection()); });
    connect(m_charts, &ChartsPanel::requestChanged, this, sendSeries);
    connect(m_timeline, &TimelinePanel::requestChanged, this, sendTimeline);
    connect(&m_session, &Session::opened, this, &Workspace::beginRun);
    connect(&m_session, &Session::closed, this, &Workspace::beginRun);
    connect(&m_session, &Session::frameReady, this, &Workspace::showFrame);
    connect(&m_session, &Session::statusChanged, this, &Workspace::showNewWarnings);
    connect(&m_state, &ViewState::markedRangeChanged, this,
            [this] { m_answers->setMarkedRange(m_state.markedRange()); });
    connect(m_answers, &AnswerFeed::changed, this, &Workspace::showAnswers);
    sendSeries();
    sendTimeline();
}

void Workspace::beginRun()
{
    showFrame(nullptr);
    m_state.reset();
    m_errors->setMessages({});
    m_notes->setMessages(describeAll(m_session.status().notes));
    m_warningsShown = 0;
    showNewWarnings();
}

void Workspace::showFrame(const FramePtr& frame)
{
    if (frame) {
        m_state.setExtent(frame->recorded);
    }
    m_forecast->setFrame(frame);
    m_charts->setFrame(frame);
    m_timeline->setFrame(frame);
    m_queues->setFrame(frame);
    m_nodes->setFrame(frame);
    m_nodesHeader->setRemark(m_nodes->remark());
    m_tables->setFrame(frame);
    m_inspector->setFrame(frame, m_session.status());
}

void Workspace::showAnswers(const Answers& answers)
{
    m_findings->setAnswers(answers);
    m_nodes->setAnswers(answers);
    m_nodesHeader->setRemark(m_nodes->remark());
    m_tables->setAnswers(answers);
    m_inspector->setAnswers(answers);
}

ViewPicture Workspace::picture() const
{
    if (m_timeline->isAncestorOf(window()->focusWidget())) {
        return ViewPicture::of(*m_timeline);
    }
    return m_monitorLayout ? ViewPicture::of(*m_steps) : pictureOfCharts(*m_charts);
}

void Workspace::redraw()
{
    showFrame(nullptr);
    showFrame(m_session.frame());
}

void Workspace::showNewWarnings()
{
    const std::span warnings = m_session.status().warnings;
    if (warnings.size() > m_warningsShown) {
        QStringList latestFirst = describeAll(warnings.subspan(m_warningsShown));
        std::ranges::reverse(latestFirst);
        m_notes->setMessages(latestFirst + m_notes->messages());
        m_warningsShown = warnings.size();
    }
}

QList<QAction*> Workspace::paneActions() const
{
    return {m_queuesDock->toggleViewAction(), m_nodesDock->toggleViewAction(), m_tablesDock->toggleViewAction(),
            m_inspectorDock->toggleViewAction()};
}

QList<QAction*> Workspace::viewActions() const
{
    return m_centre->findChildren<QAction*>();
}

void Workspace::addNodeAction(QAction* action)
{
    m_nodes->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_nodes->addAction(action);
}

void Workspace::addDebugPanes(const DebugPanes& panes)
{
    m_roundsDock = createDock("rounds", tr("Rounds"), panes.leftHeader, panes.left);
    m_settingsDock = createDock("stepSettings", tr("Settings"), panes.rightHeader, panes.right);
    m_steps = panes.middle;
    m_steps->setParent(this);
    for (QWidget* pane : std::initializer_list<QWidget*>{m_roundsDock, m_settingsDock, m_steps}) {
        pane->hide();
    }
    // The inspector comes with the frame that fills it, or it would flash up with the subject before.
    connect(&m_session, &Session::frameReady, this, [this, known = Selection()]() mutable {
        const bool reselected = std::exchange(known, m_state.selection()) != m_state.selection();
        if (reselected && m_monitorLayout && m_inspectorDock->isHidden() == (m_state.selection() != Selection())) {
            rearrange([this] {
                m_inspectorDock->setVisible(m_inspectorDock->isHidden());
                resizeDocks({m_settingsDock, m_inspectorDock}, {height() * 2 / 5, height() * 3 / 5}, Qt::Vertical);
            });
        }
    });
}

void Workspace::setDebugging(bool debugging)
{
    if (debugging == m_monitorLayout.has_value()) {
        return;
    }
    rearrange([this, debugging] {
        const QByteArray monitor = saveLayout();
        m_monitorLayout = debugging ? std::optional(monitor) : std::nullopt;
        QWidget* const wanted = debugging ? m_steps : m_charts;
        QWidget* const replaced = m_centre->replaceWidget(0, wanted);
        replaced->setParent(this);
        replaced->hide();
        wanted->show();
        m_strips->setVisible(!debugging);
        if (debugging) {
            arrangeForDebugging();
        } else {
            removeDockWidget(m_roundsDock);
            removeDockWidget(m_settingsDock);
            applyLayout(monitor);
        }
    });
}

void Workspace::arrangeForDebugging()
{
    for (QDockWidget* dock : {m_queuesDock, m_nodesDock, m_tablesDock}) {
        dock->hide();
    }
    addDockWidget(Qt::LeftDockWidgetArea, m_roundsDock);
    addDockWidget(Qt::RightDockWidgetArea, m_settingsDock);
    addDockWidget(Qt::RightDockWidgetArea, m_inspectorDock, Qt::Vertical);
    m_roundsDock->show();
    m_settingsDock->show();
    m_inspectorDock->setVisible(m_state.selection() != Selection());
    resizeDocks({m_roundsDock, m_settingsDock},
                {std::clamp(width() * 17 / 100, 232, 300), std::clamp(width() * 19 / 100, 260, 360)}, Qt::Horizontal);
    resizeDocks({m_settingsDock, m_inspectorDock}, {height() * 2 / 5, height() * 3 / 5}, Qt::Vertical);
    const int forSteps = std::clamp(height() * 54 / 100, 470, 540);
    m_centre->setSizes({forSteps, height() - forSteps});
}

void Workspace::resetLayout()
{
    rearrange([this] { m_monitorLayout ? arrangeForDebugging() : arrangeForMonitoring(); });
}

void Workspace::arrangeForMonitoring()
{
    addDockWidget(Qt::LeftDockWidgetArea, m_queuesDock);
    addDockWidget(Qt::LeftDockWidgetArea, m_nodesDock, Qt::Vertical);
    addDockWidget(Qt::BottomDockWidgetArea, m_tablesDock);
    addDockWidget(Qt::RightDockWidgetArea, m_inspectorDock);
    for (QDockWidget* dock : {m_queuesDock, m_nodesDock, m_tablesDock, m_inspectorDock}) {
        dock->show();
    }
    resizeDocks({m_queuesDock, m_inspectorDock},
                {std::clamp(width() * 16 / 100, 232, 300), std::clamp(width() * 20 / 100, 260, 360)}, Qt::Horizontal);
    resizeDocks({m_queuesDock, m_nodesDock, m_tablesDock}, {height() / 2, height() / 2, height() * 23 / 100},
                Qt::Vertical);
    m_centre->setSizes({5500, 4500});
}

QByteArray Workspace::saveLayout() const
{
    if (m_awaitedLayout || m_monitorLayout) {
        return m_monitorLayout ? *m_monitorLayout : *m_awaitedLayout;
    }
    QByteArray layout;
    QDataStream stream(&layout, QIODevice::WriteOnly);
    stream << saveState(layoutVersion) << m_centre->saveState();
    return layout;
}

void Workspace::restoreLayout(const QByteArray& layout)
{
    m_awaitedLayout = layout;
}

void Workspace::showEvent(QShowEvent* event)
{
    DockArea::showEvent(event);
    if (const auto layout = std::exchange(m_awaitedLayout, std::nullopt)) {
        rearrange([&] { applyLayout(m_monitorLayout ? QByteArray() : *layout); });
    }
}

void Workspace::applyLayout(const QByteArray& layout)
{
    QByteArray docks;
    QByteArray centre;
    QDataStream stream(layout);
    stream >> docks >> centre;
    if (!restoreState(docks, layoutVersion) || !m_centre->restoreState(centre)) {
        resetLayout();
    }
}

} // namespace yarnscope
