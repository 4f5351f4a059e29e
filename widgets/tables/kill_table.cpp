#include "widgets/tables/kill_table.h"

#include "core/analysis/rounds/container_end.h"
#include "core/session/cluster_lookup.h"
#include "core/wording/applications.h"
#include "core/wording/observed.h"
#include "core/wording/units.h"
#include "widgets/common/filter_field.h"
#include "widgets/common/label.h"
#include "widgets/common/row_model.h"
#include "widgets/common/theme.h"
#include "widgets/common/view_state.h"

#include <ranges>

namespace yarnscope {

class KillModel : public RowModel<std::shared_ptr<const ContainerRecord>> {
public:
    enum Column : std::uint8_t { Time, Application, Number, Queue, User, Node, Memory, Loss, Columns };
    using RowModel::RowModel;

    void show(std::shared_ptr<const ClusterView> cluster, std::span<const Blow> kills, const TextFilter& filter)
    {
        // Rows that are about to go may belong to another run.
        if (kills.empty()) {
            replaceRows({});
        }
        m_cluster = std::move(cluster);
        std::vector<std::shared_ptr<const ContainerRecord>> shown;
        for (const Blow& kill : std::views::reverse(kills)) {
            const auto matches = [&](Column column) { return filter.matches(textOf(*kill.container, column)); };
            if (filter.isEmpty() || std::ranges::any_of(std::array{Application, Queue, User, Node}, matches)) {
                shown.push_back(kill.container);
            }
        }
        replaceRows(std::move(shown));
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : Columns; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid()) {
            return {};
        }
        const ContainerRecord& container = *rows()[index.row()];
        const auto column = static_cast<Column>(index.column());
        switch (role) {
        case Qt::DisplayRole:
            return textOf(container, column);
        case Qt::ToolTipRole:
            return plainToolTip(column == Number ? QString::fromStdString(toString(container.id))
                                                 : textOf(container, column));
        case Qt::TextAlignmentRole:
            return alignmentOf(column);
        case Qt::DecorationRole:
            return column == Queue && queueOf(container) ? theme().queue(queueOf(container)->colour) : QVariant();
        default:
            return {};
        }
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
            return QStringList{KillTable::tr("Killed"), KillTable::tr("Application"), KillTable::tr("Container"),
                               KillTable::tr("Queue"),  KillTable::tr("User"),        KillTable::tr("Node"),
                               KillTable::tr("Memory"), KillTable::tr("Work lost")}
                .value(section);
        }
        return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
    }

private:
    static int alignmentOf(int column)
    {
        return ((column >= Memory ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    }

    /// The list may be newer than the frame.
    [[nodiscard]] const QueueRow* queueOf(const ContainerRecord& container) const
    {
        return indexOf(container.queue) < m_cluster->queues.size() ? &m_cluster->queues[indexOf(container.queue)]
                                                                   : nullptr;
    }

    [[nodiscard]] QString nodeOf(const ContainerRecord& container) const
    {
        const NodeRow* node = findNodeIn(*m_cluster, container.node);
        return node ? formatName(node->name) : unknownText();
    }

    [[nodiscard]] QString textOf(const ContainerRecord& container, Column column) const
    {
        const ApplicationRecord* application = findApplicationIn(*m_cluster, container.id.application);
        const std::optional<Millis> ran = knownRunTimeOf(container);
        switch (column) {
        case Time:
            return formatTimeOfDay(*container.finished);
        case Application:
            return application ? displayName(*application) : QString::fromStdString(toString(container.id.application));
        case Number:
            return container.master ? KillTable::tr("master") : u'#' + QString::number(container.id.number);
        case Queue:
            return queueOf(container) ? formatQueuePath(queueOf(container)->path) : unknownText();
        case User:
            return application ? formatName(application->user) : unknownText();
        case Node:
            return nodeOf(container);
        case Memory:
            return container.untold.has(Detail::Size) ? unknownText() : formatMemory(container.size.memoryMiB());
        default:
            return ran ? formatDuration(*ran) : unknownText();
        }
    }

    std::shared_ptr<const ClusterView> m_cluster;
};

KillTable::KillTable(Session& session, ViewState& state, QWidget* parent)
    : DataTable(parent), m_state(state), m_feed(session), m_model(new KillModel(this))
{
    setAccessibleName(tr("Preempted"));
    setModel(m_model);
    setColumnNeeds(
        {{78, 84, 0}, {100, 170, 0}, {60, 76, 0}, {90, 130, 0}, {56, 80, 3}, {90, 170, 2}, {66, 76, 1}, {92, 100, 0}});
    connect(&m_feed, &KillFeed::changed, this, &KillTable::refreshIfShown);
    connect(this, &DataTable::rowChosen, this, [this](int row) { m_state.select(m_model->rows()[row]->id); });
    connect(&state, &ViewState::selectionChanged, this, &KillTable::markSelection);
}

void KillTable::refresh()
{
    m_model->show(frame() ? frame()->cluster : nullptr,
                  frame() ? m_feed.killsUpTo(frame()->cursor) : std::span<const Blow>(), TextFilter(filter()));
    markSelection();
}

QString KillTable::emptyText() const
{
    if (!frame() || !m_feed.isKnown()) {
        return tr("Looking for preempted containers…");
    }
    return frame()->cluster->sight.untold.has(Aspect::Kills)
               ? tr("This source does not tell which containers were preempted.")
               : tr("No container has been preempted by this time.");
}

void KillTable::showEvent(QShowEvent* event)
{
    DataTable::showEvent(event);
    m_feed.setActive(true);
}

void KillTable::hideEvent(QHideEvent* event)
{
    DataTable::hideEvent(event);
    m_feed.setActive(false);
}

void KillTable::markSelection()
{
    const auto* id = std::get_if<ContainerId>(&m_state.selection());
    const auto& rows = m_model->rows();
    const auto found = id ? std::ranges::find(rows, *id, &ContainerRecord::id) : rows.end();
    markRow(found == rows.end() ? std::nullopt : std::optional(static_cast<int>(found - rows.begin())));
}

} // namespace yarnscope
