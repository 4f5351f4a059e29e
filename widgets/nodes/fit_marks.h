#pragma once

#include "core/session/frame.h"
#include "core/session/why/answers.h"

#include <QCoreApplication>
#include <QRect>

class QPainter;

namespace yarnscope {

/// Shows on the node map where the selected application's waiting container would fit.
class FitMarks {
    Q_DECLARE_TR_FUNCTIONS(FitMarks)

public:
    /// Whether anything has changed.
    bool setAnswers(const Answers& answers);

    /// These two are empty if no container waits.
    [[nodiscard]] QString remark() const;
    [[nodiscard]] QString describe(const NodeRow& node) const;

    [[nodiscard]] bool fitsOn(const NodeRow& node) const { return fitOf(node) == NodeFit::Fits; }

    /// Over a painted tile. With `showsContainers`, the container is outlined in the node's free part.
    void paint(QPainter& painter, const QRect& tile, const NodeRow& node, bool showsContainers) const;

private:
    [[nodiscard]] std::optional<NodeFit> fitOf(const NodeRow& node) const;

    std::shared_ptr<const SelectedWait> m_selected;
};

} // namespace yarnscope
