#pragma once

#include <QWidget>

namespace yarnscope {

class Label;
class RoundStepper;

/// The left side of the Debug layout: the open round's steps, the breakpoints and all rounds.
class RoundsPane : public QWidget {
    Q_OBJECT

public:
    RoundsPane(RoundStepper& stepper, QAction& addBreakpoint, QWidget* parent = nullptr);

    /// The round's name. It is not laid out here, so that a dock can take it for its title bar.
    [[nodiscard]] QWidget* header() const { return m_header; }

private:
    void showRound();

    RoundStepper& m_stepper;
    QWidget* m_header;
    Label* m_title;
    Label* m_time;
    Label* m_summary;
};

} // namespace yarnscope
