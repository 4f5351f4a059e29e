#pragma once

#include "core/session/frame.h"
#include "core/session/status.h"

#include <QWidget>

namespace yarnscope {

class Label;
class SheetView;
class ViewState;

/// The facts of the selected queue, node, application or container, or else of the cluster, with links onward.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(ViewState& state, QWidget* parent = nullptr);

    /// The subject's name. It is not laid out here, so that a dock can take it for its title bar.
    [[nodiscard]] QWidget* header() const { return m_header; }

    /// A null frame clears it.
    void setFrame(const FramePtr& frame, const SessionStatus& status);

private:
    ViewState& m_state;
    QWidget* m_header;
    Label* m_title;
    Label* m_subtitle;
    SheetView* m_lines;
};

} // namespace yarnscope
