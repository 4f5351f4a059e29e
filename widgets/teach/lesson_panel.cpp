#include "widgets/teach/lesson_panel.h"

#include "core/session/session.h"
#include "core/session/teaching/lesson_player.h"
#include "widgets/common/actions.h"
#include "widgets/common/layouts.h"
#include "widgets/teach/lesson_text.h"
#include "widgets/teach/stage.h"

#include <QGridLayout>
#include <QMenu>
#include <QPushButton>

namespace yarnscope {

namespace {

QPushButton* createLessonButton(QAction* action, const QString& text)
{
    QPushButton* button = createActionButton(*action, text);
    button->setObjectName(action->objectName());
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    return button;
}

} // namespace

LessonPanel::LessonPanel(Session& session, LessonPlayer& player, QMenu* changes, QAction* undo, QWidget* parent)
    : QWidget(parent),
      m_session(session),
      m_player(player),
      m_text(new LessonText),
      m_next(createAction(this, "lessonNext", tr("Next"), {Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Down})),
      m_back(createAction(this, "lessonBack", tr("Back"), {Qt::Key_PageUp, Qt::Key_Left, Qt::Key_Up})),
      m_reset(createAction(this, "lessonReset", tr("Reset"), {Qt::Key_Home, Qt::Key_R})),
      m_buttons(new QWidget),
      m_changeButton(new QPushButton(tr("Change…")))
{
    fillWith(*this, QPalette::Window);
    addActions(lessonActions());
    for (QAction* action : lessonActions()) {
        action->setAutoRepeat(false);
    }
    m_nextButton = createLessonButton(m_next, {});
    m_nextButton->setDefault(true);
    m_backButton = createLessonButton(m_back, {});
    m_changeButton->setFocusPolicy(Qt::TabFocus);
    m_changeButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    auto* grid = new QGridLayout(m_buttons);
    grid->setContentsMargins(8, 16, 20, 16);
    grid->setSpacing(8);
    grid->addWidget(m_nextButton, 0, 0, 1, 2);
    grid->addWidget(m_backButton, 1, 0);
    grid->addWidget(createLessonButton(m_reset, tr("Reset")), 1, 1);
    grid->addWidget(m_changeButton, 2, 0);
    grid->addWidget(createLessonButton(undo, tr("Undo")), 2, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_buttons);

    connect(m_changeButton, &QPushButton::clicked, this, [this, changes] {
        changes->popup(m_changeButton->mapToGlobal(QPoint(0, -changes->sizeHint().height() - 4)));
    });
    connect(m_next, &QAction::triggered, &player, &LessonPlayer::next);
    connect(m_back, &QAction::triggered, &player, &LessonPlayer::back);
    connect(m_reset, &QAction::triggered, &player, &LessonPlayer::reset);
    connect(&player, &LessonPlayer::changed, this, &LessonPanel::refresh);
    refresh();
}

void LessonPanel::rescale()
{
    const double scale = stageScale(*this);
    setFixedHeight(qRound(180 * scale));
    m_buttons->setFixedWidth(qRound(256 * scale));
    for (QPushButton* button : m_buttons->findChildren<QPushButton*>()) {
        button->setFont(stageFont((button == m_nextButton ? 20 : 17) * scale, button == m_nextButton));
    }
}

void LessonPanel::refresh()
{
    const bool simulated = m_session.status().mode == Mode::Simulated;
    const LessonPlayer::Move move = m_player.nextMove();
    const std::array moves{tr("Run"),        tr("Run"), tr("Skip Ahead"), tr("Reveal"), tr("Show a Solution"),
                           tr("Next Lesson")};
    const LessonPage page = lessonPageOf(m_player, m_session.status());
    m_text->setPage(page);
    setHidden(!simulated && page.text.isEmpty());
    m_nextButton->setText(moves.at(indexOf(move)));
    m_backButton->setText(m_player.phase() == LessonPlayer::Phase::Marked ? tr("Try Again") : tr("Back"));
    m_next->setEnabled(move != LessonPlayer::Move::Nothing);
    m_back->setEnabled(m_player.canGoBack());
    m_reset->setEnabled(simulated);
    m_buttons->setVisible(simulated);
}

} // namespace yarnscope
