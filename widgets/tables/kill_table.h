#pragma once

#include "core/session/rounds/kill_feed.h"
#include "widgets/tables/data_table.h"

namespace yarnscope {

class KillModel;
class ViewState;

/// The containers that preemption has killed up to the cursor, the latest first.
class KillTable : public DataTable {
    Q_OBJECT

public:
    KillTable(Session& session, ViewState& state, QWidget* parent = nullptr);

protected:
    void refresh() override;
    [[nodiscard]] QString emptyText() const override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void markSelection();

    ViewState& m_state;
    KillFeed m_feed;
    KillModel* m_model;
};

} // namespace yarnscope
