#pragma once

#include "widgets/tables/data_table.h"

namespace yarnscope {

class MetricsModel;
class ViewState;

/// The filter picks rows by queue or user, or else columns by name.
class MetricsTable : public DataTable {
    Q_OBJECT

public:
    explicit MetricsTable(ViewState& state, QWidget* parent = nullptr);

protected:
    void refresh() override;
    [[nodiscard]] QString emptyText() const override;

private:
    void fitColumns();
    void markSelection();

    ViewState& m_state;
    MetricsModel* m_model;
    /// Within the selected queue.
    std::optional<std::string> m_chosenUser;
};

} // namespace yarnscope
