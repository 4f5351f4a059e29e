#pragma once

#include "widgets/tables/data_table.h"
#include "widgets/whatif/shown_variant.h"

namespace yarnscope {

class ContrastModel;

/// Each queue's or application's figures in the variant, over the baseline's. Those who lose come first.
class ContrastTable : public DataTable {
    Q_OBJECT

public:
    enum class Rows : std::uint8_t { Queues, Applications };

    explicit ContrastTable(Rows rows, QWidget* parent = nullptr);

    void present(const ShownVariant& shown);

protected:
    void refresh() override;
    [[nodiscard]] QString emptyText() const override;

private:
    ContrastModel* m_model;
    ShownVariant m_shown;
};

} // namespace yarnscope
