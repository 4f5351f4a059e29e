#include "widgets/tables/application_model.h"

#include "core/model/known.h"
#include "core/wording/applications.h"
#include "core/wording/observed.h"
#include "core/wording/units.h"
#include "core/wording/waits/obstacles.h"
#include "widgets/common/label.h"
#include "widgets/tables/data_table.h"

namespace yarnscope {

namespace {

using Column = ApplicationModel::Column;

/// Those that wait come first, then those that run, and last all that have ended.
int stateRank(ApplicationPhase phase)
{
    return std::min(static_cast<int>(phase), static_cast<int>(ApplicationPhase::Finished));
}

/// Shorter names first among those with one stem, so that job-9 comes before job-10.
std::strong_ordering compareNames(std::string_view left, std::string_view right)
{
    const auto key = [](std::string_view name) {
        return std::tuple(name.substr(0, name.find_last_not_of("0123456789") + 1), name.size(), name);
    };
    return key(left) <=> key(right);
}

std::strong_ordering compareBy(Column column, const ApplicationRecord& left, const ApplicationRecord& right,
                               const Sight& sight)
{
    switch (column) {
    case Column::Name:
        return compareNames(left.name, right.name);
    case Column::Queue:
        return compareNames(left.queuePath, right.queuePath);
    case Column::User:
        return compareNames(left.user, right.user);
    case Column::State:
        return stateRank(left.phase) <=> stateRank(right.phase);
    case Column::Memory:
        return usedBy(left, sight).value_or(Resource{}).memoryMiB() <=>
               usedBy(right, sight).value_or(Resource{}).memoryMiB();
    case Column::Pending:
        return left.pending.amount.memoryMiB() <=> right.pending.amount.memoryMiB();
    case Column::Containers:
        return left.liveContainers <=> right.liveContainers;
    case Column::Preempted:
        return left.preemptedContainers <=> right.preemptedContainers;
    default:
        return left.ordinal <=> right.ordinal;
    }
}

bool passesFilter(const ApplicationRecord& application, const QString& filter)
{
    return matchesFilter(application.name, filter) || matchesFilter(application.user, filter) ||
           matchesFilter(application.queuePath, filter) || matchesFilter(toString(application.id), filter) ||
           describe(application.phase).contains(filter, Qt::CaseInsensitive);
}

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

void ApplicationModel::show(FramePtr frame, QString filter)
{
    // Rows that are about to go may still be asked for their colours.
    if (!frame) {
        replaceRows({});
    }
    m_frame = std::move(frame);
    m_filter = std::move(filter);
    arrange();
}

void ApplicationModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = static_cast<Column>(std::clamp(column, 0, Columns - 1));
    m_sortOrder = order;
    arrange();
}

void ApplicationModel::arrange()
{
    if (!m_frame) {
        return;
    }
    std::vector<ApplicationRow> shown;
    std::ranges::copy_if(m_frame->cluster->applications, std::back_inserter(shown),
                         [this](const ApplicationRow& row) { return passesFilter(*row, m_filter); });
    std::ranges::sort(shown, [this](const ApplicationRow& left, const ApplicationRow& right) {
        const auto order = compare(*left, *right);
        if (std::is_eq(order)) {
            return left->ordinal > right->ordinal;
        }
        return std::is_lt(order) == (m_sortOrder == Qt::AscendingOrder);
    });
    replaceRows(std::move(shown));
}

const Wait* ApplicationModel::waitOf(const ApplicationRecord& application) const
{
    return m_survey && mayWait(application) ? m_survey->waitOf(application.id) : nullptr;
}

std::strong_ordering ApplicationModel::compare(const ApplicationRecord& left, const ApplicationRecord& right) const
{
    const auto rank = [this](const ApplicationRecord& application) {
        const Wait* wait = waitOf(application);
        return wait != nullptr ? indexOf(wait->binding().reason) : std::numeric_limits<std::size_t>::max();
    };
    return m_sortColumn == Reason ? rank(left) <=> rank(right)
                                  : compareBy(m_sortColumn, left, right, m_frame->cluster->sight);
}

std::optional<int> ApplicationModel::rowOf(const ApplicationId& id) const
{
    const auto found = std::ranges::find(rows(), id, &ApplicationRecord::id);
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
        return formatName(application.queuePath.substr(application.queuePath.starts_with("root.") ? 5 : 0));
    case User:
        return formatName(application.user);
    case State:
        return describeState(application, m_frame->cursor);
    case Submitted:
        // The column has no room for a date. The inspector gives it.
        return application.submitted ? formatClock(*application.submitted).section(u' ', -1) : unknownText();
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
    const ApplicationRecord& application = *rows()[index.row()];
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
