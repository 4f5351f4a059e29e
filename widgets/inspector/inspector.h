#pragma once

#include "core/session/frame.h"
#include "core/session/status.h"
#include "core/session/why/answers.h"
#include "widgets/inspector/sheet.h"

#include <QWidget>

namespace yarnscope {

class Label;
class SheetView;
class ViewState;
struct ContainerEnd;

/// The facts of the selected queue, node, application or container, or else of the cluster, with links onward.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(ViewState& state, QWidget* parent = nullptr);

    /// The subject's name. It is not laid out here, so that a dock can take it for its title bar.
    [[nodiscard]] QWidget* header() const { return m_header; }

    /// A null frame clears it.
    void setFrame(const FramePtr& frame, const SessionStatus& status);
    void setAnswers(const Answers& answers);
    /// Why the selected container ended; null while that is not known.
    void setEnd(std::shared_ptr<const ContainerEnd> end);

signals:
    void roundWanted();
    void comparisonWanted(const yarnscope::whatif::Question& question);

private:
    [[nodiscard]] bool showsChanges() const;
    void showSheet();

    ViewState& m_state;
    QWidget* m_header;
    Label* m_title;
    Label* m_subtitle;
    SheetView* m_lines;
    FramePtr m_frame;
    /// The subject's facts, to which the answers are added.
    Sheet m_facts;
    Answers m_answers;
    std::shared_ptr<const ContainerEnd> m_end;
    /// A range was marked after the selection was made.
    bool m_rangeIsLater = false;
};

} // namespace yarnscope
