#pragma once

#include "core/analysis/rounds/step_table.h"

#include <QTableView>

namespace yarnscope {

class FilterField;
class StepTableModel;

/// The round's table as it stands at a step, under plain names and Hadoop's, with the changed cells marked. Where
/// rows are many, a field in its corner filters them by queue.
class StepTableView : public QTableView {
    Q_OBJECT

public:
    /// True for a cell that the step has changed.
    static constexpr int changedRole = Qt::UserRole;

    explicit StepTableView(QWidget* parent = nullptr);

    /// It scrolls to `focus`, or else to the first change. `colours` is indexed by queue.
    void setTable(std::shared_ptr<const RoundStory> story, std::vector<StepRow> rows, std::size_t type,
                  std::vector<QueueColour> colours, std::optional<QueueId> focus);

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void queueChosen(yarnscope::QueueId queue);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();
    void showTellingRow();
    void copyAll() const;

    StepTableModel* m_model;
    FilterField* m_filter = nullptr;
    std::optional<QueueId> m_focus;
    /// What the columns were last fitted to.
    int m_nameWidth = 0;
    StepColumn m_dispensable = StepColumn::Chosen;
};

} // namespace yarnscope
