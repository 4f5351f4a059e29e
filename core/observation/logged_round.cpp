#include "core/observation/logged_round.h"

#include <array>

namespace yarnscope::observation {

namespace {

struct AmountColumn {
    RoundColumn column;
    std::optional<fact::Amounts> fact::RoundQueue::* told;
    Resource RoundRow::* kept;
};

constexpr std::array<AmountColumn, 9> amountColumns{{
    {RoundColumn::Used, &fact::RoundQueue::used, &RoundRow::used},
    {RoundColumn::Pending, &fact::RoundQueue::pending, &RoundRow::pending},
    {RoundColumn::Reserved, &fact::RoundQueue::reserved, &RoundRow::reserved},
    {RoundColumn::Guaranteed, &fact::RoundQueue::guaranteed, &RoundRow::guaranteed},
    {RoundColumn::Ideal, &fact::RoundQueue::ideal, &RoundRow::ideal},
    {RoundColumn::Excess, &fact::RoundQueue::excess, &RoundRow::excess},
    {RoundColumn::Target, &fact::RoundQueue::target, &RoundRow::target},
    {RoundColumn::Untouchable, &fact::RoundQueue::untouchable, &RoundRow::untouchable},
    {RoundColumn::Preemptable, &fact::RoundQueue::preemptable, &RoundRow::preemptable},
}};

} // namespace

RoundTable tableOf(const fact::Round& round, Outlet& outlet, QueueBook& queues, NodeBook& nodes)
{
    RoundTable table;
    table.reserve(round.rows.size());
    for (const fact::RoundQueue& told : round.rows) {
        RoundRow row{
            .queue = queues.resolve(told.queue), .partition = nodes.partition(told.partition), .pass = told.pass};
        for (const AmountColumn& amount : amountColumns) {
            row.*amount.kept = outlet.resourceOf(told.*amount.told).value_or(Resource{});
            row.untold.set(amount.column, !(told.*amount.told));
        }
        row.untold.set(RoundColumn::Weight, told.weight.empty());
        if (told.weight.size() == 1) {
            std::fill_n(row.weight.begin(), outlet.types().count(), told.weight.front());
        } else {
            std::copy_n(told.weight.begin(), std::min(told.weight.size(), maxResourceTypes), row.weight.begin());
        }
        table.push_back(row);
    }
    return table;
}

} // namespace yarnscope::observation
