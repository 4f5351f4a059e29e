#pragma once

#include "app/window/layouts.h"
#include "core/session/rounds/end_feed.h"
#include "core/session/rounds/end_seeker.h"
#include "core/session/rounds/round_stepper.h"

namespace yarnscope {

class StepperActions;
class Transport;
class ViewState;
class Workspace;

/// Wires the round stepper into the window: the Debug layout, why a container ended, and the way between the two.
class Debugger : public QObject {
    Q_OBJECT

public:
    struct Parts {
        Session& session;
        ViewState& state;
        Workspace& workspace;
        Transport& transport;
        Layouts& layouts;
    };

    Debugger(const Parts& parts, QWidget& window);

    [[nodiscard]] RoundStepper& stepper() { return m_stepper; }
    [[nodiscard]] QList<QAction*> actions() const;

    /// Shows the Debug layout on a round, by its number or "next", once the session is at rest.
    void showRound(const std::string& round, const std::string& step = {});

private:
    void showLayout();
    void followStep();
    void enableJumps();
    [[nodiscard]] const ContainerRecord* selectedContainer() const;
    void goToRound();
    void goToEnd();
    void leaveRoundFor(Millis time);

    Parts m_parts;
    RoundStepper m_stepper;
    EndFeed m_ends;
    EndSeeker m_seeker;
    StepperActions* m_keys;
    QAction* m_toRound;
    QAction* m_toVictim;
    /// Where the user came from on going to a victim's round.
    std::optional<Layout> m_cameFrom;
    /// The container that was selected by stepping onto it.
    std::optional<ContainerId> m_stepped;
};

} // namespace yarnscope
