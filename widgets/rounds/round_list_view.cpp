#include "widgets/rounds/round_list_view.h"

#include "core/wording/rounds/round_text.h"
#include "core/wording/units.h"

#include <QLocale>

namespace yarnscope {

RoundListView::RoundListView(RoundStepper& stepper, QWidget* parent)
    : SideList(tr("Rounds"), 32, parent), m_stepper(stepper), m_list(stepper.list())
{
    connect(&stepper, &RoundStepper::listChanged, this, &RoundListView::showList);
    connect(&stepper, &RoundStepper::stepChanged, this, &RoundListView::showRound);
}

void RoundListView::showList()
{
    // The old rows are read until they have been replaced, and must not reach past the list.
    if (m_stepper.list()->rounds.size() < m_list->rounds.size()) {
        setRows({});
        m_unfolded.clear();
    }
    m_list = m_stepper.list();
    std::vector<Row> rows;
    for (const RoundRun& run : m_list->folded()) {
        rows.push_back({.key = run.first, .span = run.last - run.first + 1});
        const bool unfolded = run.last > run.first && m_unfolded.contains(m_list->rounds[run.first].number);
        for (std::size_t index = run.first; unfolded && index <= run.last; ++index) {
            rows.push_back({.shape = Shape::OneLine, .key = index, .span = 1, .indented = true});
        }
    }
    rows.push_back({.key = m_list->rounds.size()});
    if (!m_filter.isEmpty()) {
        std::erase_if(rows, [this](const Row& row) { return !passesFilter(row); });
    }
    const std::optional<std::size_t> before = currentRow();
    setRows(std::move(rows));
    // A round can open before the list has come, and its row moves as the quiet rounds before it fold or part.
    if (const auto now = currentRow(); now && now != before && (!before || holdsRowInView())) {
        bringIntoView(*now);
    }
}

std::optional<std::size_t> RoundListView::currentRow() const
{
    const auto current = std::ranges::find_if(rows(), [this](const Row& row) { return isCurrent(row); });
    return current == rows().end() ? std::nullopt : std::optional<std::size_t>(current - rows().begin());
}

void RoundListView::setFilter(const QString& filter)
{
    bool isNumber = false;
    const std::int64_t number = QLocale().toLongLong(filter.trimmed(), &isNumber);
    m_wantedNumber = isNumber ? std::optional(number) : std::nullopt;
    m_filter = TextFilter(filter);
    showList();
}

bool RoundListView::passesFilter(const Row& row) const
{
    const std::span<const RoundEntry> rounds = roundsOf(row);
    if (m_wantedNumber) {
        return !rounds.empty() && rounds.front().number <= *m_wantedNumber && *m_wantedNumber <= rounds.back().number;
    }
    const Content content = contentOf(row);
    return m_filter.matches(content.summary) || m_filter.matches(content.trailing);
}

void RoundListView::showRound()
{
    const auto round = m_stepper.story() ? std::optional(m_stepper.story()->entry) : std::nullopt;
    if (std::exchange(m_shown, round) != round) {
        bringIntoView(currentRow().value_or(rows().size()));
        viewport()->update();
    }
}

std::span<const RoundEntry> RoundListView::roundsOf(const Row& row) const
{
    return std::span(m_list->rounds).subspan(row.key, row.span);
}

bool RoundListView::isCurrent(const Row& row) const
{
    const std::span<const RoundEntry> rounds = roundsOf(row);
    if (!m_shown || rounds.empty() || m_shown->kind == RoundKind::Planned) {
        return m_shown && rounds.empty() && m_shown->kind == RoundKind::Planned;
    }
    const bool unfolded = rounds.size() > 1 && m_unfolded.contains(rounds.front().number);
    return !unfolded && rounds.front().number <= m_shown->number && m_shown->number <= rounds.back().number;
}

SideList::Content RoundListView::contentOf(const Row& row) const
{
    const std::span<const RoundEntry> rounds = roundsOf(row);
    if (rounds.empty()) {
        const RoundEntry coming = m_list->plannedAt(m_list->recorded.end);
        return {.title = titleOfRounds(coming, coming),
                .summary = tr("Planned on a copy"),
                .current = isCurrent(row),
                .quiet = true};
    }
    Content content{.title = titleOfRounds(rounds.front(), rounds.back()),
                    .summary = summaryOf(rounds),
                    .trailing = formatTimeOfDay(rounds.front().time),
                    .current = isCurrent(row),
                    .quiet = rounds.front().takesNothing()};
    if (row.indented) {
        content.title = QString::number(rounds.front().number);
        content.trailing = std::exchange(content.summary, {});
    } else if (rounds.size() > 1) {
        content.unfolded = m_unfolded.contains(rounds.front().number);
    }
    return content;
}

void RoundListView::choose(const Row& row)
{
    const std::span<const RoundEntry> rounds = roundsOf(row);
    const RoundEntry round = rounds.empty() ? m_list->plannedAt(m_list->recorded.end) : rounds.front();
    if (rounds.size() > 1 && m_unfolded.erase(round.number) == 0) {
        m_unfolded.insert(round.number);
    }
    showList();
    // What one wants to know of a round that takes nothing is why, and that is said where it would have acted.
    m_stepper.open(round, {.step = round.takesNothing() && round.reason ? "act" : ""});
}

} // namespace yarnscope
