#pragma once

#include "widgets/teach/stage.h"

#include <QWidget>

class QMenu;
class QScrollArea;

namespace yarnscope {

class Banner;
class CastList;
class LessonPanel;
class LessonPlayer;
class NodeStage;
class QueueBars;
class Session;
class ViewState;
struct ViewPicture;

/// The Teach layout: queues, applications and nodes in large type, over the lesson. It works only while it is shown.
class TeachPage : public QWidget {
    Q_OBJECT

public:
    /// `changes` and `undo` are as for LessonPanel.
    TeachPage(Session& session, ViewState& state, LessonPlayer& player, QMenu* changes, QAction* undo,
              QWidget* parent = nullptr);

    [[nodiscard]] QList<QAction*> lessonActions() const;
    /// Forgets all frames but the latest, and ends every motion.
    void redraw();
    /// Of the cluster, without the lesson.
    [[nodiscard]] ViewPicture picture() const;

protected:
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void connectSession();
    void setFrame(const FramePtr& frame);
    void showNotes();
    void showScene();
    void askForFacts();
    void refreshViews();

    Session& m_session;
    FramePtr m_frame;
    Scene m_scene;
    StageFacts m_facts;
    Banner* m_errors;
    Banner* m_notes;
    std::size_t m_notesShown = 0;
    QScrollArea* m_side;
    QueueBars* m_queues;
    CastList* m_cast;
    NodeStage* m_nodes;
    LessonPanel* m_lesson;
};

} // namespace yarnscope
