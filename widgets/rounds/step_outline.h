#pragma once

#include "core/session/rounds/round_stepper.h"
#include "core/wording/rounds/step_text.h"
#include "widgets/rounds/side_list.h"

namespace yarnscope {

/// The phases of the open round, and the parts of the one that has been stepped into.
class StepOutline : public SideList {
    Q_OBJECT

public:
    explicit StepOutline(RoundStepper& stepper, QWidget* parent = nullptr);

    [[nodiscard]] Content contentOf(const Row& row) const override;

protected:
    void choose(const Row& row) override;

private:
    void showStep();
    [[nodiscard]] bool breaksAt(const Step& step) const;

    RoundStepper& m_stepper;
    std::shared_ptr<const RoundStory> m_story;
    std::size_t m_step = 0;
    /// Of the steps that have been in view. One can cost a look at every queue.
    mutable std::map<std::size_t, StepText> m_texts;
};

} // namespace yarnscope
