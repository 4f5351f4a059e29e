#include "widgets/inspector/sheet.h"

#include "core/wording/units.h"

#include <QCoreApplication>

#include <span>

namespace yarnscope {

namespace {

QString sizeAndRole(const ContainerCell& cell)
{
    const QString size = formatMemory(cell.size.memoryMiB());
    if (cell.reservation) {
        return QCoreApplication::translate("Inspector", "reserved · %1").arg(size);
    }
    if (cell.warned) {
        return QCoreApplication::translate("Inspector", "warned · %1").arg(size);
    }
    return cell.master ? QCoreApplication::translate("Inspector", "master · %1").arg(size) : size;
}

} // namespace

void Sheet::event(const QString& label, std::optional<Millis> time)
{
    if (time) {
        lines.push_back({.label = label, .value = formatPreciseClock(*time), .time = time});
    }
}

void Sheet::containers(const std::vector<ContainerCell>& cells,
                       const std::function<QString(const ContainerCell&)>& whose)
{
    if (cells.empty()) {
        return;
    }
    heading(QCoreApplication::translate("Inspector", "Containers"));
    for (const ContainerCell& cell : std::span(cells).first(std::min(cells.size(), longestList))) {
        item(QStringLiteral("#%1 · %2").arg(QString::number(cell.id.number), whose(cell)), sizeAndRole(cell), cell.id);
    }
    endList(cells.size());
}

void Sheet::endList(std::size_t count)
{
    if (count > longestList) {
        remark(QCoreApplication::translate("Inspector", "%1 more are not listed.")
                   .arg(formatCount(static_cast<std::int64_t>(count - longestList))));
    }
}

} // namespace yarnscope
