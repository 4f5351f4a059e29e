#pragma once

#include <QAbstractTableModel>

#include <vector>

namespace yarnscope {

/// Rows that are replaced in place and never reset, so that a live view keeps its scroll position.
template <class Row>
class RowModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }
    [[nodiscard]] const std::vector<Row>& rows() const { return m_rows; }

protected:
    void replaceRows(std::vector<Row> rows)
    {
        const int count = static_cast<int>(rows.size());
        const int kept = std::min(count, m_count);
        if (count < m_count) {
            beginRemoveRows({}, count, m_count - 1);
            m_count = count;
            endRemoveRows();
        }
        m_rows = std::move(rows);
        if (count > m_count) {
            beginInsertRows({}, m_count, count - 1);
            m_count = count;
            endInsertRows();
        }
        if (kept > 0) {
            emit dataChanged(index(0, 0), index(kept - 1, columnCount({}) - 1));
        }
    }

private:
    std::vector<Row> m_rows;
    int m_count = 0;
};

} // namespace yarnscope
