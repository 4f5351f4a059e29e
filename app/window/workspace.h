#pragma once

#include "app/window/dock_area.h"
#include "core/session/frame.h"

class QSplitter;

namespace yarnscope {

class AnswerFeed;
class Banner;
class ChartsPanel;
class ForecastStrip;
class FindingsBar;
class Inspector;
class NodeMap;
class PaneHeader;
class QueueTree;
class Session;
class TablesPanel;
class TimelinePanel;
class ViewState;
struct Answers;
struct ViewPicture;

/// The views of an open run, in docks around the charts and the timeline. It passes their wishes to the session, and
/// its frames to them.
class Workspace : public DockArea {
    Q_OBJECT

public:
    Workspace(Session& session, ViewState& state, QWidget* parent = nullptr);

    [[nodiscard]] Banner& errors() const { return *m_errors; }
    /// One for each pane, to show or hide it.
    [[nodiscard]] QList<QAction*> paneActions() const;
    /// The keys of the charts and the timeline.
    [[nodiscard]] QList<QAction*> viewActions() const;
    /// For the node map's context menu.
    void addNodeAction(QAction* action);

    /// Of the timeline if that has the keyboard, and else of the charts or the round's step.
    [[nodiscard]] ViewPicture picture() const;

    /// Views steady their scales and widths from frame to frame. This makes them forget all frames but the latest.
    void redraw();

    /// What the Debug layout shows in place of the queues, the nodes, the charts and the tables.
    struct DebugPanes {
        QWidget* leftHeader;
        QWidget* left;
        QWidget* middle;
        QWidget* rightHeader;
        QWidget* right;
    };

    void addDebugPanes(const DebugPanes& panes);
    void setDebugging(bool debugging);
    [[nodiscard]] Inspector& inspector() const { return *m_inspector; }
    [[nodiscard]] ForecastStrip& forecast() const { return *m_forecast; }

    void resetLayout();
    /// Always that of the Monitor layout.
    [[nodiscard]] QByteArray saveLayout() const;
    /// It is applied once the workspace has its size. An empty or outdated one gives the default.
    void restoreLayout(const QByteArray& layout);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QDockWidget* createDock(const char* name, const QString& title, QWidget* titleBar, QWidget* content);
    void connectSession();
    void beginRun();
    void applyLayout(const QByteArray& layout);
    void arrangeForMonitoring();
    void arrangeForDebugging();
    void showFrame(const FramePtr& frame);
    void showAnswers(const Answers& answers);
    void showNewWarnings();

    Session& m_session;
    ViewState& m_state;
    Banner* m_errors;
    Banner* m_notes;
    ForecastStrip* m_forecast;
    AnswerFeed* m_answers;
    FindingsBar* m_findings;
    ChartsPanel* m_charts;
    TimelinePanel* m_timeline;
    QSplitter* m_centre;
    QueueTree* m_queues;
    NodeMap* m_nodes;
    PaneHeader* m_nodesHeader;
    TablesPanel* m_tables;
    Inspector* m_inspector;
    QDockWidget* m_queuesDock;
    QDockWidget* m_nodesDock;
    QDockWidget* m_tablesDock;
    QDockWidget* m_inspectorDock;
    QDockWidget* m_roundsDock = nullptr;
    QDockWidget* m_settingsDock = nullptr;
    QWidget* m_steps = nullptr;
    /// The report, the notes and the findings, whose room the Debug layout needs.
    QWidget* m_strips = new QWidget;
    /// Put aside while the Debug layout is shown.
    std::optional<QByteArray> m_monitorLayout;
    /// Until the workspace is first shown.
    std::optional<QByteArray> m_awaitedLayout = QByteArray();
    std::size_t m_warningsShown = 0;
};

} // namespace yarnscope
