#pragma once

#include "core/session/rounds/round_stepper.h"
#include "widgets/common/filter_field.h"
#include "widgets/rounds/side_list.h"

#include <set>

namespace yarnscope {

/// All rounds, with each run of those that take nothing folded into one row, and last the coming round.
class RoundListView : public SideList {
    Q_OBJECT

public:
    explicit RoundListView(RoundStepper& stepper, QWidget* parent = nullptr);

    /// Keeps the rows that hold a round of that number, or whose time or summary holds the text.
    void setFilter(const QString& filter);

    [[nodiscard]] Content contentOf(const Row& row) const override;

protected:
    void choose(const Row& row) override;

private:
    void showList();
    void showRound();
    /// A row spans no round if it is the coming one.
    [[nodiscard]] std::span<const RoundEntry> roundsOf(const Row& row) const;
    [[nodiscard]] bool isCurrent(const Row& row) const;
    [[nodiscard]] std::optional<std::size_t> currentRow() const;
    [[nodiscard]] bool passesFilter(const Row& row) const;

    RoundStepper& m_stepper;
    std::shared_ptr<const RoundList> m_list;
    /// The numbers of the first rounds of unfolded runs.
    std::set<std::int64_t> m_unfolded;
    std::optional<RoundEntry> m_shown;
    TextFilter m_filter{QString()};
    std::optional<std::int64_t> m_wantedNumber;
};

} // namespace yarnscope
