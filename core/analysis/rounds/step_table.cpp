#include "core/analysis/rounds/step_table.h"

#include "core/analysis/rounds/trace_lookup.h"

namespace yarnscope {
namespace {

using StepRows = std::vector<StepRow>;

constexpr std::array<Resource RoundRow::*, stepColumnCount> stepMembers{&RoundRow::used,
                                                                        &RoundRow::pending,
                                                                        &RoundRow::guaranteed,
                                                                        nullptr,
                                                                        &RoundRow::untouchable,
                                                                        &RoundRow::preemptable,
                                                                        nullptr,
                                                                        &RoundRow::ideal,
                                                                        &RoundRow::excess,
                                                                        &RoundRow::target,
                                                                        nullptr};

StepRows loggedRows(const LoggedTable& table)
{
    constexpr std::array<std::optional<RoundColumn>, stepColumnCount> columns{RoundColumn::Used,
                                                                              RoundColumn::Pending,
                                                                              RoundColumn::Guaranteed,
                                                                              std::nullopt,
                                                                              RoundColumn::Untouchable,
                                                                              RoundColumn::Preemptable,
                                                                              RoundColumn::Weight,
                                                                              RoundColumn::Ideal,
                                                                              RoundColumn::Excess,
                                                                              RoundColumn::Target,
                                                                              std::nullopt};
    StepRows rows;
    for (const RoundRow& logged : table.rows) {
        StepRow& row = rows.emplace_back(StepRow{.values = logged, .logged = true});
        for (std::size_t column = 0; column < columns.size(); ++column) {
            row.known[column] = columns.at(column) && !logged.untold.has(*columns.at(column));
        }
    }
    return rows;
}

/// Fills a table from the snapshot up to one step.
class TableReplay {
public:
    TableReplay(const RoundTrace& round, const TraceLookup& lookup) : m_round(round), m_lookup(lookup)
    {
        m_rows.reserve(round.snapshot.size());
        for (std::size_t row = 0; row < round.snapshot.size(); ++row) {
            m_rows.push_back({.values = round.snapshot[row], .maximum = round.extras[row].maximum, .known = 0b1111});
        }
    }

    StepRows upTo(const Step& step) &&
    {
        const std::size_t done = step.phase > Phase::Pick ? m_round.selections.size() : step.selection;
        for (std::size_t index = 0; step.phase > Phase::Snapshot && index < done; ++index) {
            const trace::Selection& selection = m_round.selections[index];
            pick(selection, selection.verdicts.size());
        }
        if (step.isOfSelector()) {
            begin(m_round.selections[step.selection], step);
        }
        return std::move(m_rows);
    }

private:
    void copy(const RoundTable& table, std::size_t row, std::initializer_list<StepColumn> columns)
    {
        for (const StepColumn column : columns) {
            if (column == StepColumn::Weight) {
                m_rows[row].values.weight = table[row].weight;
            } else {
                const auto member = stepMembers.at(indexOf(column));
                m_rows[row].values.*member = table[row].*member;
            }
            m_rows[row].known.set(indexOf(column));
        }
    }

    void copy(const RoundTable& table, std::initializer_list<StepColumn> columns)
    {
        for (std::size_t row = 0; row < table.size(); ++row) {
            copy(table, row, columns);
        }
    }

    void begin(const trace::Selection& selection, const Step& step)
    {
        if (step.phase == Phase::Pick) {
            pick(selection, step.isWhole() ? selection.verdicts.size() : step.item + 1);
            return;
        }
        if (selection.sized.empty()) {
            return;
        }
        protect(selection, step.part == StepPart::Group ? step.item + 1 : selection.groups.size());
        if (step.part == StepPart::Pass) {
            share(selection, step);
        } else if (step.phase != Phase::Protect) {
            copy(selection.sized, {StepColumn::Weight, StepColumn::Ideal});
        }
        if (step.phase == Phase::Size && step.isWhole()) {
            copy(selection.sized, {StepColumn::Excess, StepColumn::Target});
        }
        for (std::size_t index = 0; step.part == StepPart::Leaf && index <= step.item; ++index) {
            const Ruling& leaf = selection.sizings[index].ruling;
            copy(selection.sized, m_lookup.rowOf(leaf.queue, leaf.partition), {StepColumn::Excess, StepColumn::Target});
        }
    }

    /// A selector shares afresh, so what an earlier one worked out no longer holds.
    void protect(const trace::Selection& selection, std::size_t groups)
    {
        for (StepRow& row : m_rows) {
            for (const StepColumn column :
                 {StepColumn::Weight, StepColumn::Ideal, StepColumn::Excess, StepColumn::Target}) {
                row.known.reset(indexOf(column));
            }
        }
        for (const trace::Group& group : std::span(selection.groups).first(groups)) {
            for (const QueueId child : childrenOf(group)) {
                copy(selection.sized, m_lookup.rowOf(child, group.partition),
                     {StepColumn::Untouchable, StepColumn::Preemptable});
            }
            for (const trace::Start& start : group.starts) {
                StepRow& row = m_rows[m_lookup.rowOf(start.queue, group.partition)];
                row.values.ideal = start.ideal;
                row.known.set(indexOf(StepColumn::Ideal));
            }
        }
    }

    void share(const trace::Selection& selection, const Step& step)
    {
        for (const trace::Group& group : std::span(selection.groups).first(step.item)) {
            for (const QueueId child : childrenOf(group)) {
                copy(selection.sized, m_lookup.rowOf(child, group.partition), {StepColumn::Weight, StepColumn::Ideal});
            }
        }
        const trace::Group& group = selection.groups[step.item];
        for (const trace::Pass& pass : std::span(group.passes).first(step.pass + 1)) {
            for (const trace::Offer& offer : pass.offers) {
                StepRow& row = m_rows[m_lookup.rowOf(offer.queue, group.partition)];
                row.values.ideal += offer.accepted;
                row.values.weight = offer.weight;
                row.known.set(indexOf(StepColumn::Weight));
            }
        }
    }

    void pick(const trace::Selection& selection, std::size_t verdicts)
    {
        if (!selection.sized.empty()) {
            copy(selection.table, {StepColumn::Untouchable, StepColumn::Preemptable, StepColumn::Weight,
                                   StepColumn::Ideal, StepColumn::Excess});
        }
        if (selection.selector != Selector::QueuePriority) {
            copy(selection.table, {StepColumn::Target});
        }
        for (StepRow& row : m_rows) {
            row.known.set(indexOf(StepColumn::Chosen));
        }
        for (const trace::Verdict& verdict : std::span(selection.verdicts).first(verdicts)) {
            std::optional<QueueId> queue = verdict.queue;
            for (; verdict.reason == RoundReason::Taken && queue; queue = m_round.queues[indexOf(*queue)].parent) {
                m_rows[m_lookup.rowOf(*queue, verdict.partition)].chosen += verdict.size;
            }
        }
    }

    [[nodiscard]] const std::vector<QueueId>& childrenOf(const trace::Group& group) const
    {
        return m_round.queues[indexOf(group.parent)].children;
    }

    const RoundTrace& m_round;
    const TraceLookup& m_lookup;
    StepRows m_rows;
};

/// Types that the calculator does not count are filled in too, but decide nothing.
bool cellDiffers(const StepRow& now, const StepRow& before, StepColumn column, std::size_t types)
{
    const auto differ = [&](const auto& one, const auto& other) {
        return !std::ranges::equal(std::span(one).first(types), std::span(other).first(types));
    };
    const StepRow blank;
    const StepRow& earlier = before.has(column) ? before : blank;
    return column == StepColumn::Weight ? differ(now.values.weight, earlier.values.weight)
                                        : differ(now.amount(column).amounts, earlier.amount(column).amounts);
}

/// The step whose table this one starts from: the part before it, or the phase before its own.
std::optional<Step> stepBefore(const std::vector<Step>& steps, std::size_t index)
{
    const Step& step = steps[index];
    if (!step.isWhole() && index - 1 != step.whole) {
        return steps[index - 1];
    }
    if (step.whole == 0) {
        return std::nullopt;
    }
    Step before = steps[steps[step.whole - 1].whole];
    if (step.phase == Phase::Protect && before.isOfSelector() && before.selection == step.selection) {
        // The phases of the partition before this one have touched only its rows.
        before = step.selection == 0 ? Step{} : Step{.phase = Phase::Pick, .selection = step.selection - 1};
    }
    return before;
}

/// Parents first, and siblings as they were first configured. The scheduler's own order changes with a refresh, which
/// would shuffle the rows when a setting is changed.
void sortAsConfigured(StepRows& rows, const RoundTrace& round)
{
    std::vector<std::size_t> places(round.queues.size());
    std::vector<QueueId> open{rootQueue};
    for (std::size_t place = 0; !open.empty(); ++place) {
        const std::size_t queue = indexOf(open.back());
        open.pop_back();
        places[queue] = place;
        const std::vector<QueueId>& children = round.queues[queue].children;
        const auto added = open.insert(open.end(), children.begin(), children.end());
        std::sort(added, open.end(), std::greater{});
    }
    std::ranges::sort(rows, {}, [&](const StepRow& row) {
        return std::pair(row.values.partition, places[indexOf(row.values.queue)]);
    });
}

} // namespace

const Resource& StepRow::amount(StepColumn column) const
{
    if (column == StepColumn::Maximum) {
        return maximum;
    }
    return column == StepColumn::Chosen ? chosen : values.*stepMembers.at(indexOf(column));
}

std::vector<StepRow> tableAt(const RoundStory& story, std::size_t step)
{
    const Step& place = story.steps[step];
    if (place.phase == Phase::Logged || !story.trace) {
        return story.logged ? loggedRows(*story.logged) : StepRows{};
    }
    const TraceLookup lookup(*story.trace);
    StepRows rows = TableReplay(*story.trace, lookup).upTo(place);
    if (const std::optional<Step> before = stepBefore(story.steps, step); before && place.phase != Phase::Snapshot) {
        const StepRows earlier = TableReplay(*story.trace, lookup).upTo(*before);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (std::size_t column = 0; column < stepColumnCount; ++column) {
                rows[row].changed[column] =
                    rows[row].known[column] &&
                    cellDiffers(rows[row], earlier[row], static_cast<StepColumn>(column), story.countedTypes());
            }
        }
    }
    std::erase_if(rows, [&](const StepRow& row) {
        return row.values.queue == rootQueue || row.values.partition != place.partition.value_or(row.values.partition);
    });
    sortAsConfigured(rows, *story.trace);
    return rows;
}

std::string_view hadoopNameOf(StepColumn column)
{
    constexpr std::array names{"CUR",
                               "PEN",
                               "GAR",
                               "",
                               "UNTOUCHABLE",
                               "PREEMPTABLE",
                               "NORM",
                               "IDEAL_ASSIGNED",
                               "IDEAL_PREEMPT",
                               "ACTUAL_PREEMPT",
                               ""};
    return names.at(indexOf(column));
}

} // namespace yarnscope
