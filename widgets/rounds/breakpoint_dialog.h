#pragma once

#include "core/analysis/rounds/breakpoints.h"
#include "core/session/frame.h"
#include "widgets/common/form_dialog.h"

class QComboBox;
class QLineEdit;

namespace yarnscope {

class BreakpointDialog : public FormDialog {
    Q_OBJECT

public:
    BreakpointDialog(FramePtr frame, QWidget* parent);

    /// Once it has been accepted.
    [[nodiscard]] const Breakpoint& breakpoint() const { return m_breakpoint; }

protected:
    void read() override;

private:
    void showKind();

    FramePtr m_frame;
    QComboBox* m_kind;
    QLineEdit* m_queue;
    QLineEdit* m_application;
    QLineEdit* m_time;
    Breakpoint m_breakpoint;
};

} // namespace yarnscope
