#pragma once

#include "core/session/frame.h"
#include "widgets/tables/column_fit.h"

#include <QTableView>

namespace yarnscope {

/// What the tables below the timeline share: their look, a filter, an empty state and copying. While hidden, a table
/// only remembers the latest frame.
class DataTable : public QTableView {
    Q_OBJECT

public:
    explicit DataTable(QWidget* parent = nullptr);

    /// Null clears it.
    void setFrame(const FramePtr& frame);
    [[nodiscard]] const QString& filter() const { return m_filter; }
    void setFilter(const QString& filter);
    /// All rows that pass the filter, under their headings, with tabs between cells.
    [[nodiscard]] QString toText() const;

protected:
    /// Brings the model up to date with frame() and filter().
    virtual void refresh() = 0;
    [[nodiscard]] virtual QString emptyText() const = 0;

    [[nodiscard]] const FramePtr& frame() const { return m_frame; }
    /// Highlights a row, or none, without counting as the user's choice.
    void markRow(std::optional<int> row);
    /// From now on the columns fill the width, and the table does not scroll sideways. A copy has them all.
    void setColumnNeeds(std::vector<ColumnNeed> needs);
    void refreshIfShown();

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

signals:
    void rowChosen(int row);

private:
    [[nodiscard]] QString rowText(std::optional<int> row) const;

    std::vector<ColumnNeed> m_needs;
    FramePtr m_frame;
    QString m_filter;
    bool m_marking = false;
};

} // namespace yarnscope
