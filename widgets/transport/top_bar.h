#pragma once

#include "core/session/status.h"

#include <QWidget>

#include <array>

class QComboBox;
class QMenu;
class QPushButton;
class QToolButton;

namespace yarnscope {

class Chip;
class FindField;
class Label;
class Transport;
class ViewState;

/// The mode, the title, the transport, the clock, the rules in force, Find and the menu.
class TopBar : public QWidget {
    Q_OBJECT

public:
    /// `tools` get a button each while a simulation is open.
    TopBar(Transport& transport, ViewState& state, const QList<QAction*>& tools, QMenu* menu,
           QWidget* parent = nullptr);

    /// Adds the switch between these checkable actions.
    void offerLayouts(const QList<QAction*>& layouts);
    void setStatus(const SessionStatus& status);
    [[nodiscard]] FindField& findField() const { return *m_find; }
    /// The choice of Hadoop's version, which a narrow bar has no room for.
    [[nodiscard]] QMenu& versionMenu() const { return *m_versionMenu; }
    /// Leaves out Find and the tools, which a class does not need.
    void setSpare(bool spare);
    void showMenu();
    /// Adds the one button in the accent colour.
    void offerMainAction(QAction* action);

    /// Without the extras, which give way.
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

signals:
    void hadoopVersionChosen(const QString& version);

private:
    /// What the menu or the inspector has too, so that it is left out where it would be cut off.
    struct Extra {
        QWidget* widget;
        bool wanted;
        /// The room that it must leave to the title.
        int spared;
    };

    /// The most important first.
    [[nodiscard]] std::array<Extra, 5> extras() const;
    [[nodiscard]] int leastWidthOf(const QWidget& extra) const;
    [[nodiscard]] int widthWithoutExtras() const;
    void fitExtras();
    QLayout* createTransport();
    QWidget* createTools(const QList<QAction*>& tools);
    void showPolling(const LiveStatus* live);
    void showTransport();
    void showClock();

    Transport& m_transport;
    ViewState& m_state;
    QWidget* m_controls;
    Chip* m_mode;
    Label* m_title;
    QToolButton* m_runOrPause = nullptr;
    QComboBox* m_speed;
    Label* m_clock;
    Label* m_ending;
    QPushButton* m_backToLive;
    QComboBox* m_version;
    QMenu* m_versionMenu;
    Label* m_recordedVersion;
    Label* m_pollingCost;
    QWidget* m_tools;
    FindField* m_find;
    QToolButton* m_menu;
    QWidget* m_mainAction = new QWidget;
    bool m_finished = false;
    bool m_simulated = false;
    bool m_knowsVersion = false;
    bool m_polls = false;
    bool m_spare = false;
};

} // namespace yarnscope
