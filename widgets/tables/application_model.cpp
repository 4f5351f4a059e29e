#include "widgets/tables/application_model.h"

#include "core/model/known.h"
#include "core/session/cluster_lookup.h"
#include "core/wording/applications.h"
#include "core/wording/observed.h"
#include "core/wording/units.h"
#include "core/wording/waits/obstacles.h"
#include "widgets/common/filter_field.h"
#include "widgets/common/label.h"
#include "widgets/common/theme.h"

namespace yarnscope {

namespace {

using Column = ApplicationModel::Column;

/// Those that wait come first, then those that run, and last all that have ended.
int stateRank(ApplicationPhase phase)
{
    return std::min(static_cast<int>(phase), static_cast<int>(ApplicationPhase::Finished));
}

/// Null for a column of numbers.
const std::string* nameIn(Column column, const ApplicationRecord& application)
{
    switch (column) {
    case Column::Name:
        return &application.name;
    case Column::Queue:
        return &application.queuePath;
    case Column::User:
        return &application.user;
    default:
        return nullptr;
    }
}

/// Shorter names first among those with one stem, so that job-9 comes before job-10.
auto orderOfName(std::string_view name)
{
    std::string_view stem = name;
    while (!stem.empty() && stem.back() >= '0' && stem.back() <= '9') {
        stem.remove_suffix(1);
    }
    return std::tuple(stem, name.size(), name);
}

/// The first seven bytes of its stem.
std::int64_t rankOfName(std::string_view name)
{
    const std::string_view stem = std::get<0>(orderOfName(name));
    std::int64_t rank = 0;
    for (std::size_t index = 0; index < 7; ++index) {
        rank = (rank * 256) + (index < stem.size() ? static_cast<unsigned char>(stem[index]) : 0);
    }
    return rank;
}

/// Sorts copies of the names that lie together, since to fetch two records for each comparison takes far longer.
void sortByName(std::vector<ListedApplication>& rows, Column column, Qt::SortOrder order)
{
    std::string names;
    for (const ListedApplication& row : rows) {
        names += *nameIn(column, *row.record);
    }
    std::vector<std::pair<decltype(orderOfName({})), ListedApplication>> keyed;
    keyed.reserve(rows.size());
    for (std::size_t start = 0; const ListedApplication& row : rows) {
        const std::size_t size = nameIn(column, *row.record)->size();
        keyed.emplace_back(orderOfName(std::string_view(names).substr(start, size)), row);
        start += size;
    }
    std::ranges::stable_sort(keyed, [order](const auto& left, const auto& right) {
        return order == Qt::AscendingOrder ? left.first < right.first : right.first < left.first;
    });
    std::ranges::transform(keyed, rows.begin(), [](const auto& entry) { return entry.second; });
}

class ApplicationFilter {
public:
    explicit ApplicationFilter(const QString& filter) : m_text(filter) {}

    bool passes(const ApplicationRecord& application)
    {
        return m_text.matches(application.name) || m_text.matches(application.user) ||
               m_text.matches(application.queuePath) || passes(application.phase) ||
               m_text.matches(toString(application.id));
    }

private:
    bool passes(ApplicationPhase phase)
    {
        const auto [known, isNew] = m_phases.try_emplace(phase);
        known->second = isNew ? m_text.matches(describe(phase)) : known->second;
        return known->second;
    }

    TextFilter m_text;
    std::map<ApplicationPhase, bool> m_phases;
};

QString memoryCell(const std::optional<Resource>& amount)
{
    if (!amount) {
        return unknownText();
    }
    return amount->isZero() ? formatCount(0) : formatMemory(amount->memoryMiB());
}

QString pendingCell(const ApplicationRecord& application, const ClusterView& cluster)
{
    const auto pending = cluster.demandKnown ? pendingOf(application, cluster.sight) : std::nullopt;
    const bool bound = pending && cluster.sight.demandInferred && !hasEnded(application.phase);
    if (!bound) {
        return memoryCell(pending);
    }
    return pending->isZero() ? unknownText() : QStringLiteral("≥ ") + memoryCell(pending);
}

int alignmentOfColumn(int column)
{
    return ((column > Column::State && column != Column::Reason ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter)
        .toInt();
}

} // namespace

void ApplicationModel::show(FramePtr frame, const QString& filter)
{
    // Rows that are about to go may still be asked for their colours.
    if (!frame) {
        replaceRows({});
    }
    const FramePtr before = std::exchange(m_frame, std::move(frame));
    const bool sameFilter = std::exchange(m_filter, filter) == filter;
    const bool holds = std::exchange(m_orderHolds, true) && sameFilter && before && m_frame &&
                       before->cluster->sight == m_frame->cluster->sight;
    arrange(holds ? std::span(before->cluster->applications) : std::span<const ApplicationRow>());
}

void ApplicationModel::setSurvey(std::shared_ptr<const Survey> survey)
{
    m_orderHolds = m_orderHolds && (m_sortColumn != Reason || survey == m_survey);
    m_survey = std::move(survey);
}

void ApplicationModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = static_cast<Column>(std::clamp(column, 0, Columns - 1));
    m_sortOrder = order;
    arrange({});
}

void ApplicationModel::arrange(std::span<const ApplicationRow> before)
{
    if (!m_frame) {
        return;
    }
    const std::vector<ApplicationRow>& now = m_frame->cluster->applications;
    ApplicationFilter filter(m_filter);
    const auto listed = [&](std::uint32_t ordinal) -> std::optional<ListedApplication> {
        const ApplicationRecord& record = *now[ordinal];
        if (!m_filter.isEmpty() && !filter.passes(record)) {
            return std::nullopt;
        }
        return ListedApplication{ordinal, &record, rankOf(record)};
    };
    // In the order of the ordinals, since to jump about in a long run's list is slow.
    std::vector<bool> isPlaced(now.size());
    for (std::size_t ordinal = 0; ordinal < std::min(before.size(), now.size()); ++ordinal) {
        isPlaced[ordinal] = before[ordinal] == now[ordinal];
    }
    std::vector<ListedApplication> kept;
    kept.reserve(rows().size());
    for (const ListedApplication& row : before.empty() ? std::span<const ListedApplication>() : std::span(rows())) {
        if (row.ordinal >= now.size()) {
            continue;
        }
        // Most changes leave an application where it stands.
        const std::optional<ListedApplication> renewed = isPlaced[row.ordinal] ? row : listed(row.ordinal);
        if (renewed && (isPlaced[row.ordinal] || std::is_eq(compare(row, *renewed)))) {
            kept.push_back(*renewed);
            isPlaced[row.ordinal] = true;
        }
    }
    std::vector<ListedApplication> changed;
    // The latest first, which is how ties are broken.
    for (auto ordinal = static_cast<std::uint32_t>(now.size()); ordinal-- > 0;) {
        if (const std::optional<ListedApplication> row = isPlaced[ordinal] ? std::nullopt : listed(ordinal)) {
            changed.push_back(*row);
        }
    }
    const auto inOrder = [this](const ListedApplication& left, const ListedApplication& right) {
        return precedes(left, right);
    };
    if (!changed.empty() && nameIn(m_sortColumn, *changed.front().record)) {
        sortByName(changed, m_sortColumn, m_sortOrder);
    } else {
        std::ranges::stable_sort(changed, inOrder);
    }

    std::vector<ListedApplication> shown;
    shown.reserve(kept.size() + changed.size());
    auto next = kept.begin();
    for (const ListedApplication& row : changed) {
        if (next != kept.end() && inOrder(*next, row)) {
            const auto place = std::lower_bound(next, kept.end(), row, inOrder);
            shown.insert(shown.end(), next, place);
            next = place;
        }
        shown.push_back(row);
    }
    shown.insert(shown.end(), next, kept.end());
    replaceRows(std::move(shown));
}

bool ApplicationModel::precedes(const ListedApplication& left, const ListedApplication& right) const
{
    const auto order = compare(left, right);
    return std::is_eq(order) ? left.ordinal > right.ordinal : std::is_lt(order) == (m_sortOrder == Qt::AscendingOrder);
}

const Wait* ApplicationModel::waitOf(const ApplicationRecord& application) const
{
    return m_survey && mayWait(application) ? m_survey->waitOf(application.id) : nullptr;
}

std::int64_t ApplicationModel::rankOf(const ApplicationRecord& application) const
{
    if (const std::string* name = nameIn(m_sortColumn, application)) {
        return rankOfName(*name);
    }
    switch (m_sortColumn) {
    case State:
        return stateRank(application.phase);
    case Memory:
        return usedBy(application, m_frame->cluster->sight).value_or(Resource{}).memoryMiB();
    case Pending:
        return application.pending.amount.memoryMiB();
    case Reason: {
        const Wait* wait = waitOf(application);
        return wait != nullptr ? static_cast<std::int64_t>(wait->binding().reason) : INT64_MAX;
    }
    case Containers:
        return application.liveContainers;
    case Preempted:
        return application.preemptedContainers;
    default:
        return application.ordinal;
    }
}

std::strong_ordering ApplicationModel::compare(const ListedApplication& left, const ListedApplication& right) const
{
    const std::string* name = left.rank == right.rank ? nameIn(m_sortColumn, *left.record) : nullptr;
    return name ? orderOfName(*name) <=> orderOfName(*nameIn(m_sortColumn, *right.record)) : left.rank <=> right.rank;
}

std::optional<int> ApplicationModel::rowOf(const ApplicationId& id) const
{
    const ApplicationRecord* record = m_frame ? findApplicationIn(*m_frame->cluster, id) : nullptr;
    const auto found = std::ranges::find(rows(), record, &ListedApplication::record);
    return found == rows().end() ? std::nullopt : std::optional(static_cast<int>(found - rows().begin()));
}

int ApplicationModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : Columns;
}

QString ApplicationModel::textOf(const ApplicationRecord& application, Column column) const
{
    const ClusterView& cluster = *m_frame->cluster;
    const auto used = usedBy(application, cluster.sight);
    switch (column) {
    case Name:
        return displayName(application);
    case Queue:
        return formatQueuePath(application.queuePath);
    case User:
        return formatName(application.user);
    case State:
        return describeState(application, m_frame->cursor);
    case Submitted:
        // The column has no room for a date. The inspector gives it.
        return application.submitted ? formatTimeOfDay(*application.submitted) : unknownText();
    case Memory:
        return memoryCell(used);
    case Pending:
        return pendingCell(application, cluster);
    case Reason:
        return waitOf(application) != nullptr ? summarizeWait(*waitOf(application), m_survey->types) : QString();
    case Containers:
        return application.liveContainers == 0 && used != Resource{} ? unknownText()
                                                                     : formatCount(application.liveContainers);
    default:
        return application.preemptedContainers == 0 && cluster.sight.untold.has(Aspect::Kills)
                   ? unknownText()
                   : formatCount(application.preemptedContainers);
    }
}

QColor ApplicationModel::colourOf(const ApplicationRecord& application, Column column) const
{
    if (m_litQueue && !(application.queue && m_frame->cluster->isWithin(*application.queue, *m_litQueue))) {
        return theme().muted;
    }
    if (column == State && hasEnded(application.phase)) {
        return application.phase == ApplicationPhase::Finished ? theme().muted : theme().error;
    }
    return column > State && textOf(application, column) == u"0" ? theme().muted : theme().text;
}

QVariant ApplicationModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const ApplicationRecord& application = *rows()[index.row()].record;
    const auto column = static_cast<Column>(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return textOf(application, column);
    case Qt::ToolTipRole:
        if (const Wait* wait = column == Reason ? waitOf(application) : nullptr) {
            return plainToolTip(describeObstacle(*wait, wait->binding(), m_survey->types));
        }
        if (column == Pending && m_frame->cluster->sight.demandInferred) {
            return tr("A lower bound, inferred from later allocations");
        }
        return column <= State ? plainToolTip(textOf(application, column)) : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOfColumn(column);
    case Qt::ForegroundRole:
        return colourOf(application, column);
    case Qt::DecorationRole:
        if (column == Queue && application.queue) {
            return theme().queue(m_frame->cluster->queues[indexOf(*application.queue)].colour);
        }
        return {};
    default:
        return {};
    }
}

QVariant ApplicationModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        const QStringList titles{
            tr("Application"), tr("Queue"),           tr("User"),      tr("State"),      tr("Memory"),
            tr("Pending"),     tr("Waiting because"), tr("Submitted"), tr("Containers"), tr("Preempted")};
        return titles.value(section);
    }
    return role == Qt::TextAlignmentRole ? alignmentOfColumn(section) : QVariant();
}

} // namespace yarnscope
