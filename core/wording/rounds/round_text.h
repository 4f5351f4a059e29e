#pragma once

#include "core/analysis/rounds/breakpoints.h"
#include "core/analysis/rounds/round_settings.h"
#include "core/analysis/rounds/step_table.h"

#include <QStringList>

/// Rounds as a whole, their lists, tables, settings and breakpoints.
namespace yarnscope {

/// "Round 84", "Rounds 1 to 20" or "The coming round".
QString titleOfRounds(const RoundEntry& first, const RoundEntry& last);

/// A few words on what a round did, or why it took nothing.
QString summaryOf(const RoundEntry& round);
/// The same for a run of rounds that take nothing.
QString summaryOf(std::span<const RoundEntry> rounds);

/// Where the steps come from and how far to trust them. Nothing for a simulated round.
QStringList describeProvenance(const RoundStory& story);

/// What the changed settings do: the first decision that differs, then the outcome.
QStringList describeReplanning(const RoundStory& story);

QString describe(const Breakpoint& breakpoint);

/// Its short name, after its queue's if it has one.
QString nameOf(const RoundStory& story, const RoundSetting& setting);

/// A property's name without the prefix that all of its kind share.
QString shortKey(const std::string& key);

/// To the mebibyte, with every type.
QString exactAmount(const Resource& resource, const ResourceTypes& types);

/// "default", "capacity-scheduler.xml:14" or "inherited from root".
QString describeOrigin(const EffectiveSetting& setting);

/// The plain name of a column.
QString describe(StepColumn column);

/// Shows one resource type of a round's table, with memory in one unit for all cells.
class TableWords {
public:
    TableWords(const RoundStory& story, const std::vector<StepRow>& rows, std::size_t type);

    [[nodiscard]] const QString& unit() const { return m_unit; }
    [[nodiscard]] QString name(const StepRow& row) const;
    /// A dash where the round has not come that far, and "?" where a log lacks the value.
    [[nodiscard]] QString cell(const StepRow& row, StepColumn column) const;

private:
    const RoundStory* m_story;
    std::size_t m_type;
    std::int64_t m_divisor = 1;
    QString m_unit;
};

} // namespace yarnscope
