#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

class QAction;

namespace yarnscope {

class Session;
class ViewState;

/// Run, pause, step and speed. They drive the simulation while it has work left, and the playhead once it has none or
/// a recording is open.
class Transport : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* run;
        QAction* pause;
        QAction* step;
        /// Left for the window to connect, because it may lose the user's changes.
        QAction* restart;
        QAction* faster;
        QAction* slower;
        QAction* backToLive;
    };

    Transport(Session& session, ViewState& state, QObject* parent = nullptr);

    [[nodiscard]] const Actions& actions() const { return m_actions; }
    /// Whether time is passing.
    [[nodiscard]] bool isRunning() const;

    /// From real time to as fast as possible, with the present one among them.
    [[nodiscard]] std::vector<double> speeds() const;
    [[nodiscard]] double speed() const { return m_speed; }
    void setSpeed(double speed);

    /// The round stepper has its own use for F5 and F10.
    void yieldDebugKeys(bool yield);

signals:
    void changed();

private:
    [[nodiscard]] bool drivesSimulation() const;
    [[nodiscard]] bool isConnected() const;
    void run();
    void pause();
    void step();
    void shiftSpeed(int by);
    void advancePlayhead();
    void refresh();

    Session& m_session;
    ViewState& m_state;
    Actions m_actions;
    double m_speed = 1;
    double m_suggestedSpeed = 1;
    QTimer m_playback;
    QElapsedTimer m_sinceAdvanced;
};

} // namespace yarnscope
