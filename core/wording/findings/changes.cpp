#include "core/wording/applications.h"
#include "core/wording/findings/findings.h"
#include "core/wording/names.h"
#include "core/wording/states.h"
#include "core/wording/units.h"

#include <QCoreApplication>
#include <QLocale>

namespace yarnscope {
namespace {

constexpr std::size_t mostChangeLines = 10;

class ChangeWords {
    Q_DECLARE_TR_FUNCTIONS(ChangeWords)

public:
    explicit ChangeWords(const RangeChanges& changes) : m_changes(changes) {}

    std::vector<ChangeSection> sections() &&
    {
        addCluster();
        addList(tr("Not seen"), m_changes.gaps);
        addList(tr("Settings"), m_changes.settings, 3 * mostChangeLines);
        addList(tr("Nodes"), m_changes.nodes);
        addList(tr("Queues"), m_changes.queues);
        addList(tr("Applications, the largest change first"), m_changes.applications);
        std::erase_if(m_sections, [](const ChangeSection& section) { return section.lines.empty(); });
        return std::move(m_sections);
    }

private:
    using Line = ChangeSection::Line;

    static QString memoryOf(const std::optional<Resource>& amount)
    {
        return amount ? formatMemory(amount->memoryMiB()) : tr("unknown");
    }

    /// `pattern` takes the two amounts. Nothing is added if they are the same.
    static void addShift(QStringList& parts, const QString& pattern, const RangeChanges::AmountShift& shift)
    {
        if (memoryOf(shift.before) != memoryOf(shift.after)) {
            parts << pattern.arg(memoryOf(shift.before), memoryOf(shift.after));
        }
    }

    static Line about(const QString& name, const QStringList& parts, const Selection& subject,
                      const QString& marks = {})
    {
        const QString told = parts.isEmpty() ? tr("little changed") : parts.join(QStringLiteral(", "));
        return {told, name, marks, subject};
    }

    void addCluster()
    {
        QStringList lines;
        for (const Millis time : m_changes.restarts) {
            lines << tr("%1  The ResourceManager restarted.").arg(formatClock(time));
        }
        addShift(lines, tr("Capacity: %1 → %2"), m_changes.capacity);
        addShift(lines, tr("Used: %1 → %2"), m_changes.used);
        addShift(lines, tr("Pending: %1 → %2"), m_changes.pending);
        const auto addCount = [&](const QString& pattern, const Shift<std::int64_t>& count) {
            if (count.differs()) {
                lines << pattern.arg(formatCount(count.before), formatCount(count.after));
            }
        };
        addCount(tr("Applications waiting to start: %1 → %2"), m_changes.waiting);
        addCount(tr("Applications running: %1 → %2"), m_changes.running);
        const auto counted = [&](const auto& test) { return std::ranges::count_if(m_changes.applications, test); };
        const auto ending = [&](ApplicationPhase phase) {
            return counted([phase](const RangeChanges::Application& each) { return each.ending == phase; });
        };
        addTotals(lines, tr("Applications"),
                  {{tr("%1 submitted"), counted(&RangeChanges::Application::submitted)},
                   {tr("%1 finished"), ending(ApplicationPhase::Finished)},
                   {tr("%1 failed"), ending(ApplicationPhase::Failed)},
                   {tr("%1 killed"), ending(ApplicationPhase::Killed)},
                   {tr("%1 rejected"), ending(ApplicationPhase::Rejected)}});
        addTotals(lines, tr("Containers"),
                  {{tr("%1 allocated"), m_changes.allocated},
                   {tr("%1 warned"), m_changes.warned},
                   {tr("%1 preempted"), m_changes.killed}});
        ChangeSection& section = m_sections.emplace_back(ChangeSection{.heading = tr("Cluster")});
        for (const QString& line : lines) {
            section.lines.push_back({line});
        }
    }

    static void addTotals(QStringList& lines, const QString& name,
                          std::initializer_list<std::pair<QString, std::optional<std::int64_t>>> totals)
    {
        QStringList parts;
        for (const auto& [pattern, count] : totals) {
            if (count > 0) {
                parts << pattern.arg(formatCount(*count));
            }
        }
        if (!parts.isEmpty()) {
            lines << tr("%1: %2", "a subject and a list of its changes").arg(name, parts.join(QStringLiteral(", ")));
        }
    }

    template <class Item>
    void addList(const QString& heading, const std::vector<Item>& items, std::size_t most = mostChangeLines)
    {
        ChangeSection& section = m_sections.emplace_back(ChangeSection{.heading = heading});
        for (const Item& item : std::span(items).first(std::min(items.size(), most))) {
            section.lines.push_back(lineOf(item));
        }
        if (items.size() > most) {
            section.lines.push_back({tr("and %Ln more", nullptr, static_cast<int>(items.size() - most))});
        }
    }

    static Line lineOf(const RecordedGap& gap)
    {
        const QString cause = inOneLine(gap.cause);
        return {gap.end ? tr("%1 to %2  %3").arg(formatClock(gap.start), formatClock(*gap.end), cause)
                        : tr("Since %1  %2").arg(formatClock(gap.start), cause)};
    }

    static Line lineOf(const RangeChanges::Setting& setting)
    {
        const auto valueOf = [](const std::optional<std::string>& value) {
            return value ? inOneLine(*value).simplified() : tr("not set");
        };
        return {tr("%1  %2: %3 → %4", "time, setting, old and new value")
                    .arg(formatClock(setting.time), inOneLine(setting.key), valueOf(setting.value.before),
                         valueOf(setting.value.after))};
    }

    static Line lineOf(const RangeChanges::Node& node)
    {
        const QStringList patterns{tr("%1  %2 joined."), tr("%1  %2 came back."), tr("%1  %2 left.")};
        const QString text = patterns[static_cast<int>(node.kind)].arg(formatClock(node.time), inOneLine(node.name));
        return {(text + u' ' + inOneLine(node.healthReport).simplified()).trimmed()};
    }

    static Line lineOf(const RangeChanges::Queue& queue)
    {
        QStringList parts;
        if (queue.exists.differs()) {
            parts << (queue.exists.after ? tr("added") : tr("removed"));
        } else if (queue.state.differs()) {
            parts << tr("state %1 → %2").arg(describe(queue.state.before), describe(queue.state.after));
        }
        addShift(parts, tr("used %1 → %2"), queue.used);
        addShift(parts, tr("pending %1 → %2"), queue.pending);
        addShift(parts, tr("guaranteed %1 → %2"), queue.guaranteed);
        addLosses(parts, queue.preempted);
        return about(inOneLine(queue.path), parts, queue.id);
    }

    static Line lineOf(const RangeChanges::Application& application)
    {
        QStringList parts;
        if (application.submitted) {
            parts << tr("submitted");
        }
        addShift(parts, tr("used %1 → %2"), {application.used.before, application.used.after});
        addShift(parts, tr("pending %1 → %2"), {application.pending.before, application.pending.after});
        addLosses(parts, application.preempted);
        if (application.ending) {
            parts << QLocale().toLower(describe(*application.ending));
        }
        QStringList marks{QString::fromStdString(toString(application.id)), inOneLine(application.queue),
                          inOneLine(application.user)};
        marks.removeAll(QString());
        const QString name = application.name.empty() ? marks.takeFirst() : inOneLine(application.name);
        return about(name.simplified(), parts, application.id, marks.join(QStringLiteral(", ")));
    }

    static void addLosses(QStringList& parts, std::int64_t preempted)
    {
        if (preempted > 0) {
            parts << tr("%Ln container(s) preempted", nullptr, static_cast<int>(preempted));
        }
    }

    const RangeChanges& m_changes;
    std::vector<ChangeSection> m_sections;
};

} // namespace

std::vector<ChangeSection> describeChanges(const RangeChanges& changes)
{
    std::vector<ChangeSection> sections = ChangeWords(changes).sections();
    if (sections.empty()) {
        sections.push_back({ChangeWords::tr("Cluster"), {{ChangeWords::tr("Nothing changed.")}}});
    }
    return sections;
}

QString describeRange(TimeRange range)
{
    const QString pattern =
        isCalendarTime(range.end) ? ChangeWords::tr("%1 to %2 UTC (%3)") : ChangeWords::tr("%1 to %2 (%3)");
    const bool isOneDay = range.start / std::chrono::days(1) == range.end / std::chrono::days(1);
    return pattern.arg(formatClock(range.start), isOneDay ? formatTimeOfDay(range.end) : formatClock(range.end),
                       formatDuration(range.length()));
}

QString changesText(const RangeChanges& changes)
{
    const QString source = changes.provenance == Provenance::Simulated ? ChangeWords::tr("Simulated: %1")
                                                                       : ChangeWords::tr("Observed: %1");
    QStringList lines{ChangeWords::tr("What changed from %1").arg(describeRange(changes.range)),
                      source.arg(inOneLine(changes.title))};
    for (const ChangeSection& section : describeChanges(changes)) {
        lines << QString() << section.heading;
        for (const ChangeSection::Line& line : section.lines) {
            const QString subject =
                line.marks.isEmpty() ? line.name : QStringLiteral("%1 (%2)").arg(line.name, line.marks);
            const QString whole =
                ChangeWords::tr("%1: %2", "a subject and a list of its changes").arg(subject, line.text);
            lines << QStringLiteral("- ") + (subject.isEmpty() ? line.text : whole);
        }
    }
    return lines.join(u'\n');
}

} // namespace yarnscope
