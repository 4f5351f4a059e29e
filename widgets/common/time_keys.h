#pragma once

#include "core/session/frame.h"

#include <QElapsedTimer>
#include <QKeySequence>
#include <QPoint>
#include <QTimer>

#include <functional>

class QAction;
class QKeyEvent;
class QWidget;

namespace yarnscope {

class ViewState;

/// The keys and the context menu of a view of time. They act only while it has the focus, and then come before the
/// window's shortcuts, so that text fields keep their letters.
class TimeKeys : public QObject {
    Q_OBJECT

public:
    TimeKeys(ViewState& state, QWidget* view);

    /// Adds a command of the view's own.
    QAction* add(const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& command);
    /// The same, and lists it in the context menu whenever it is enabled.
    QAction* offer(const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& command);

    /// Tells when the selected container or application was there.
    void setDetails(const std::shared_ptr<const Details>& details);
    /// Shows the marked range, or else the life of what is selected.
    void fitSelection();
    /// Shows it with some room on both sides.
    void fit(TimeRange subject);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Moves the view by so many steps, which may be a fraction.
    using Motion = std::function<void(double)>;

    void addMotions();
    void addJumps();
    void addMotion(const QString& text, const QList<QKeySequence>& keys, const Motion& motion);
    [[nodiscard]] QAction* actionFor(const QKeyEvent& event) const;
    [[nodiscard]] std::optional<TimeRange> lifeOfSelection() const;
    [[nodiscard]] const ContainerRecord* selectedContainer() const;
    void press(QAction* action, const QKeyEvent& event);
    void glide();
    void enableActions();
    void showMenu(QPoint position);

    ViewState& m_state;
    QWidget* m_view;
    std::shared_ptr<const Details> m_details;
    QAction* m_fit = nullptr;
    QAction* m_mark = nullptr;
    QAction* m_clear = nullptr;
    QList<QAction*> m_offered;
    std::map<const QAction*, Motion> m_motions;
    /// A key that is held moves the view smoothly, and ever faster.
    Motion m_heldMotion;
    QElapsedTimer m_heldFor;
    QTimer m_glideTimer;
};

} // namespace yarnscope
