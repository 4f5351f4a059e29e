#pragma once

#include "core/session/why/answers.h"
#include "widgets/tables/data_table.h"

namespace yarnscope {

class ApplicationModel;
class ViewState;

class ApplicationTable : public DataTable {
    Q_OBJECT

public:
    explicit ApplicationTable(ViewState& state, QWidget* parent = nullptr);

    void setAnswers(const Answers& answers);

protected:
    void refresh() override;
    [[nodiscard]] QString emptyText() const override;

private:
    void markSelection();

    ViewState& m_state;
    ApplicationModel* m_model;
};

} // namespace yarnscope
