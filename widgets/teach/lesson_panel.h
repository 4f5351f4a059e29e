#pragma once

#include <QWidget>

class QMenu;
class QPushButton;

namespace yarnscope {

class LessonPlayer;
class LessonText;
class Session;

/// The lesson's text, and the buttons and the clicker's keys that move through it.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    /// `changes` is the menu of what can be done to the run, and `undo` takes the last of it back.
    LessonPanel(Session& session, LessonPlayer& player, QMenu* changes, QAction* undo, QWidget* parent = nullptr);

    /// Next, Back and Reset. Their keys work while the panel can be seen.
    [[nodiscard]] QList<QAction*> lessonActions() const { return {m_next, m_back, m_reset}; }
    /// After the window's size has changed.
    void rescale();

private:
    void refresh();

    Session& m_session;
    LessonPlayer& m_player;
    LessonText* m_text;
    QAction* m_next;
    QAction* m_back;
    QAction* m_reset;
    QWidget* m_buttons;
    QPushButton* m_nextButton = nullptr;
    QPushButton* m_backButton = nullptr;
    QPushButton* m_changeButton;
};

} // namespace yarnscope
