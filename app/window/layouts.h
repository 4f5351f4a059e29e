#pragma once

#include <QObject>

class QAction;
class QActionGroup;

namespace yarnscope {

enum class Layout : std::uint8_t { Monitor, Teach, Debug };

/// Which arrangement of the views is shown, and the actions that choose one.
class Layouts : public QObject {
    Q_OBJECT

public:
    explicit Layouts(QObject* parent);

    /// In the order of Layout.
    [[nodiscard]] QList<QAction*> actions() const;
    [[nodiscard]] Layout current() const { return m_current; }
    void show(Layout layout);

    /// As --layout takes them, joined by commas, and the layout of one.
    static const char* names();
    static Layout named(const QString& name);
    static QString nameOf(Layout layout);

signals:
    void changed(yarnscope::Layout layout);
    /// By the user, and not by a lesson or a jump to a round.
    void chosen(yarnscope::Layout layout);

private:
    QActionGroup* m_group;
    Layout m_current = Layout::Monitor;
};

} // namespace yarnscope
