#pragma once

#include "core/session/rounds/round_stepper.h"
#include "widgets/rounds/side_list.h"

namespace yarnscope {

/// The breakpoints, each with how often the recording hits it. Choosing one switches it off or on.
class BreakpointList : public SideList {
    Q_OBJECT

public:
    explicit BreakpointList(RoundStepper& stepper, QWidget* parent = nullptr);

    [[nodiscard]] Content contentOf(const Row& row) const override;

protected:
    void choose(const Row& row) override;

private:
    void showBreakpoints();

    RoundStepper& m_stepper;
    std::vector<Breakpoint> m_breakpoints;
};

} // namespace yarnscope
