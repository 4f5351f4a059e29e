#include "widgets/nodes/fit_marks.h"

#include "core/wording/units.h"
#include "widgets/common/painting.h"
#include "widgets/nodes/node_layout.h"

#include <QPainter>

namespace yarnscope {

bool FitMarks::setAnswers(const Answers& answers)
{
    const auto selected = answers.selected && !answers.selected->why.entries.empty() ? answers.selected : nullptr;
    return std::exchange(m_selected, selected) != selected;
}

std::optional<NodeFit> FitMarks::fitOf(const NodeRow& node) const
{
    const bool isKnown = m_selected && !node.removed && indexOf(node.id) < m_selected->nodeFits.size();
    return isKnown ? std::optional(m_selected->nodeFits[indexOf(node.id)]) : std::nullopt;
}

QString FitMarks::remark() const
{
    if (!m_selected) {
        return {};
    }
    const auto counted = [this](NodeFit fit) { return std::ranges::count(m_selected->nodeFits, fit); };
    const auto usable = std::ssize(m_selected->nodeFits) - counted(NodeFit::Barred);
    const QString size = formatMemory(m_selected->why.entries.front().wait.size.memoryMiB());
    return usable == counted(NodeFit::TooSmall)
               ? tr("%1 can never fit").arg(size)
               : tr("%1 fits on %2 of %3").arg(size, formatCount(counted(NodeFit::Fits)), formatCount(usable));
}

QString FitMarks::describe(const NodeRow& node) const
{
    const std::optional<NodeFit> fit = fitOf(node);
    if (!fit) {
        return {};
    }
    const QStringList sentences{
        tr("The waiting container may not use this node."), tr("The waiting container can never fit here."),
        tr("The waiting container does not fit here now."),
        tr("The waiting container would fit, but the node is reserved."), tr("The waiting container would fit here.")};
    return sentences[static_cast<int>(*fit)];
}

void FitMarks::paint(QPainter& painter, const QRect& tile, const NodeRow& node, bool showsContainers) const
{
    const std::optional<NodeFit> fit = fitOf(node);
    if (fit == NodeFit::Barred) {
        QColor veil = theme().panel;
        veil.setAlphaF(0.7F);
        painter.fillRect(tile, veil);
    } else if (fit == NodeFit::TooSmall) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().muted, 1.5));
        painter.drawLine(tile.bottomLeft(), tile.topRight());
        painter.restore();
    } else if (fit == NodeFit::Fits && !showsContainers) {
        paintBox(painter, tile, Qt::transparent, theme().accent, 0);
    } else if (fit == NodeFit::Fits) {
        const auto capacity = static_cast<double>(std::max<std::int64_t>(node.capacity.memoryMiB(), 1));
        const Resource& size = m_selected->why.entries.front().wait.size;
        const double from = static_cast<double>(node.used.memoryMiB()) / capacity;
        const double to = std::min(from + (static_cast<double>(size.memoryMiB()) / capacity), 1.0);
        for (const QRect& piece : piecesOf(tile, from, to)) {
            paintBox(painter, piece.adjusted(0, 0, -1, -1), theme().selection, theme().accent, 1.5);
        }
        paintBox(painter, tile.adjusted(-2, -2, 1, 1), Qt::transparent, theme().accent, 2);
    }
}

} // namespace yarnscope
