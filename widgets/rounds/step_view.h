#pragma once

#include "core/session/frame.h"

#include <QWidget>

class QComboBox;

namespace yarnscope {

class Banner;
class Label;
class PictureView;
class RoundStepper;
class StepperActions;
class StepTableView;
class ViewState;

/// The middle of the Debug layout: the buttons, and the current step's sentence, picture and table.
class StepView : public QWidget {
    Q_OBJECT

public:
    StepView(RoundStepper& stepper, const StepperActions& actions, ViewState& state, QWidget* parent = nullptr);

    /// For the queues' colours.
    void setFrame(const FramePtr& frame);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* createButtons(const StepperActions& actions);
    void showStep();
    void showTypes();

    RoundStepper& m_stepper;
    std::vector<QueueColour> m_colours;
    Label* m_remark;
    Label* m_trail;
    QComboBox* m_type;
    Banner* m_notes;
    QWidget* m_body;
    Label* m_sentence;
    Label* m_details;
    PictureView* m_picture;
    StepTableView* m_table;
};

} // namespace yarnscope
