#include "core/wording/settings.h"

#include "core/model/overloaded.h"
#include "core/wording/names.h"
#include "core/wording/notices.h"
#include "core/wording/units.h"

#include <QCoreApplication>

namespace yarnscope {

QString describeValue(const std::string& value)
{
    const QString text = inOneLine(value).simplified();
    if (text == QString::number(std::numeric_limits<int>::max())) {
        return QCoreApplication::translate("Check", "no limit");
    }
    return text.startsWith(u"org.apache.") && !text.contains(u',') ? text.section(u'.', -1) : text;
}

QString describeAmount(const SettingAmount& amount, const ConfigurationCheck& check)
{
    return std::visit(Overloaded{[](std::monostate) { return QString(); },
                                 [&check](const Resource& resource) {
                                     return check.dominant ? formatResource(resource, check.types)
                                                           : formatMemory(resource.memoryMiB());
                                 },
                                 [](SettingMemory memory) { return formatMemory(memory.mebibytes); },
                                 [](Millis time) { return formatDuration(time); },
                                 [](SettingFraction fraction) { return formatPercent(fraction.value); }},
                      amount);
}

QString describeSource(SettingSource source, const Origin& origin)
{
    const QString place = describe(origin);
    if (source == SettingSource::Default || place.isEmpty()) {
        return QCoreApplication::translate("Check", "default");
    }
    return source == SettingSource::Set ? place : QCoreApplication::translate("Check", "inherited from %1").arg(place);
}

QString describeFinding(const Finding& finding)
{
    const std::array patterns{QCoreApplication::translate("Check", "Hadoop refuses this: %1"),
                              QCoreApplication::translate("Check", "warning: %1"),
                              QCoreApplication::translate("Check", "note: %1")};
    return patterns.at(static_cast<std::size_t>(finding.severity)).arg(describe(finding.notice));
}

} // namespace yarnscope
