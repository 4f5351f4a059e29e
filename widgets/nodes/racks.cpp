#include "widgets/nodes/racks.h"

#include "core/wording/units.h"

#include <QCoreApplication>

namespace yarnscope {
namespace {

struct RackWords {
    Q_DECLARE_TR_FUNCTIONS(NodeMap)
};

} // namespace

QStringList describeRack(const FoldedRack& rack)
{
    QStringList lines{RackWords::tr("%1 · %Ln node(s)", nullptr, static_cast<int>(rack.nodes.size()))
                          .arg(QString::fromStdString(rack.name))};
    if (rack.capacity > 0) {
        lines += RackWords::tr("%1 used").arg(formatMemoryOf(rack.used, rack.capacity));
    }
    if (rack.warnedContainers > 0) {
        lines += RackWords::tr("%Ln container(s) warned", nullptr, rack.warnedContainers);
    }
    if (rack.lostNodes > 0) {
        lines += RackWords::tr("%Ln node(s) lost", nullptr, rack.lostNodes);
    }
    return lines;
}

} // namespace yarnscope
