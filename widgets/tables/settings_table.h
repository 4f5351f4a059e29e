#pragma once

#include "widgets/tables/data_table.h"

namespace yarnscope {

class SettingsModel;

/// The properties in force at the cursor, each with the place where it was set.
class SettingsTable : public DataTable {
    Q_OBJECT

public:
    explicit SettingsTable(QWidget* parent = nullptr);

protected:
    void refresh() override;
    [[nodiscard]] QString emptyText() const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    SettingsModel* m_model;
    std::shared_ptr<const Properties> m_shown;
    QString m_shownFilter;
};

} // namespace yarnscope
