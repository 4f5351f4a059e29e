#include "widgets/teach/teach_page.h"

#include "core/session/explainer.h"
#include "core/session/session.h"
#include "core/wording/notices.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/view_picture.h"
#include "widgets/common/view_state.h"
#include "widgets/teach/cast_list.h"
#include "widgets/teach/lesson_panel.h"
#include "widgets/teach/node_stage.h"
#include "widgets/teach/queue_bars.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QScrollArea>

namespace yarnscope {

TeachPage::TeachPage(Session& session, ViewState& state, LessonPlayer& player, QMenu* changes, QAction* undo,
                     QWidget* parent)
    : QWidget(parent),
      m_session(session),
      m_errors(new Banner(Banner::Kind::Error)),
      m_notes(new Banner(Banner::Kind::Note)),
      m_side(new QScrollArea),
      m_queues(new QueueBars(m_scene, m_facts)),
      m_cast(new CastList(m_scene)),
      m_nodes(new NodeStage(m_scene, m_facts)),
      m_lesson(new LessonPanel(session, player, changes, undo))
{
    setAccessibleName(tr("The cluster and the lesson"));
    setFocusPolicy(Qt::StrongFocus);
    auto* column = new QWidget;
    QVBoxLayout* rows = stackIn(*column, {m_queues, createDivider(), m_cast});
    rows->setContentsMargins(0, 8, 0, 0);
    rows->insertSpacing(1, 6);
    m_side->setFrameShape(QFrame::NoFrame);
    m_side->setFocusPolicy(Qt::NoFocus);
    m_side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_side->setWidgetResizable(true);
    m_side->setWidget(column);
    fillWith(*column, QPalette::Window);
    fillWith(*m_nodes, QPalette::Base);
    fillWith(*this, QPalette::Base);

    auto* cluster = new QWidget;
    auto* across = new QHBoxLayout(cluster);
    across->setContentsMargins({});
    across->setSpacing(0);
    across->addWidget(m_side, 3);
    across->addWidget(m_nodes, 5);
    m_side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    stackIn(*this, {m_errors, m_notes, cluster, createDivider(), m_lesson})->setStretchFactor(cluster, 1);

    // The text is about the run's present, so the picture must be too.
    for (const QAction* action : lessonActions()) {
        connect(action, &QAction::triggered, &state, &ViewState::followLive);
    }
    connectSession();
}

void TeachPage::connectSession()
{
    const auto showError = [this](const Notice& error) { m_errors->setMessages({describe(error)}); };
    const auto beginRun = [this] {
        setFrame(nullptr);
        m_errors->setMessages({});
        m_notes->setMessages({});
        m_notesShown = 0;
    };
    connect(&m_session, &Session::opened, this, beginRun);
    connect(&m_session, &Session::closed, this, beginRun);
    connect(&m_session, &Session::openFailed, this, showError);
    connect(&m_session, &Session::failed, this, showError);
    connect(&m_session, &Session::frameReady, this, &TeachPage::setFrame);
    connect(&m_session, &Session::statusChanged, this, &TeachPage::showNotes);
}

void TeachPage::showNotes()
{
    const SessionStatus& status = m_session.status();
    if (const std::size_t count = status.notes.size() + status.warnings.size();
        std::exchange(m_notesShown, count) != count) {
        QStringList lines;
        for (const Notice& notice : status.notes) {
            lines.append(describe(notice));
        }
        for (const Notice& notice : status.warnings) {
            lines.prepend(describe(notice));
        }
        m_notes->setMessages(lines);
    }
}

void TeachPage::redraw()
{
    setFrame(nullptr);
    setFrame(m_session.frame());
}

ViewPicture TeachPage::picture() const
{
    return ViewPicture::of(*m_nodes->parentWidget());
}

QList<QAction*> TeachPage::lessonActions() const
{
    return m_lesson->lessonActions();
}

void TeachPage::setFrame(const FramePtr& frame)
{
    const bool isSame = frame && m_frame && frame->cluster == m_frame->cluster && frame->cursor == m_frame->cursor;
    m_frame = frame;
    if (!isSame) {
        showScene();
    }
}

void TeachPage::showScene()
{
    if (m_frame && isVisible()) {
        m_scene = Scene(*m_frame);
        askForFacts();
    } else {
        m_scene = {};
        m_facts = {};
        m_session.explainer().cancel({this});
    }
    refreshViews();
}

void TeachPage::askForFacts()
{
    m_session.explainer().ask(
        {this}, [time = m_scene.now](Rewind& rewind) { return stageFactsAt(rewind, time); },
        [this](const Result<StageFacts>& facts) {
            // Where the engine cannot stand in for the cluster, user limits and countdowns are unknown.
            m_facts = facts.value_or(StageFacts{});
            refreshViews();
        });
}

void TeachPage::refreshViews()
{
    m_queues->refresh();
    m_cast->refresh();
    m_nodes->refresh();
}

void TeachPage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && isVisible()) {
        showScene();
    }
}

void TeachPage::hideEvent(QHideEvent*)
{
    if (!isVisible()) {
        showScene();
    }
}

void TeachPage::resizeEvent(QResizeEvent*)
{
    m_lesson->rescale();
    refreshViews();
}

void TeachPage::showEvent(QShowEvent*)
{
    showScene();
}

} // namespace yarnscope
