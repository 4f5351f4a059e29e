#pragma once

#include "core/session/frame.h"
#include "core/session/why/answers.h"
#include "widgets/common/row_model.h"

#include <QCoreApplication>

#include <span>

namespace yarnscope {

/// It points into the model's frame. With the ordinal at hand, rows are found and dropped without reading records.
struct ListedApplication {
    std::uint32_t ordinal = 0;
    const ApplicationRecord* record = nullptr;
    /// Where it stands by the column that is sorted. Names that this cannot tell apart are read from the records.
    std::int64_t rank = 0;
};

/// From frame to frame it places only the applications that have changed, which are few among those of a long run.
class ApplicationModel : public RowModel<ListedApplication> {
    Q_DECLARE_TR_FUNCTIONS(ApplicationModel)

public:
    enum Column : std::uint8_t {
        Name,
        Queue,
        User,
        State,
        Memory,
        Pending,
        Reason,
        Submitted,
        Containers,
        Preempted,
        Columns
    };

    using RowModel::RowModel;

    /// The applications at the frame's cursor whose name, id, queue, user or state holds the filter.
    void show(FramePtr frame, const QString& filter);
    /// It counts from the next call of show().
    void setSurvey(std::shared_ptr<const Survey> survey);
    /// Dims the applications outside the queue.
    void setLitQueue(std::optional<QueueId> queue) { m_litQueue = queue; }
    [[nodiscard]] std::optional<int> rowOf(const ApplicationId& id) const;

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    /// The rows stand as they do for `before`.
    void arrange(std::span<const ApplicationRow> before);
    [[nodiscard]] bool precedes(const ListedApplication& left, const ListedApplication& right) const;
    [[nodiscard]] const Wait* waitOf(const ApplicationRecord& application) const;
    [[nodiscard]] std::int64_t rankOf(const ApplicationRecord& application) const;
    [[nodiscard]] std::strong_ordering compare(const ListedApplication& left, const ListedApplication& right) const;
    [[nodiscard]] QString textOf(const ApplicationRecord& application, Column column) const;
    [[nodiscard]] QColor colourOf(const ApplicationRecord& application, Column column) const;

    FramePtr m_frame;
    std::shared_ptr<const Survey> m_survey;
    QString m_filter;
    bool m_orderHolds = false;
    std::optional<QueueId> m_litQueue;
    Column m_sortColumn = State;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace yarnscope
