#include "core/session/import/only_rounds.h"

#include "core/recording/reader.h"

namespace yarnscope {

std::optional<Notice> noteIfOnlyRounds(const Reader& reader)
{
    if (reader.head().rounds == 0 || reader.head().applicationsSeen > 0) {
        return std::nullopt;
    }
    bool logged = false;
    bool hasAmounts = false;
    reader.forEachRound([&](const RoundRecord& round) {
        if (round.source) {
            logged = true;
            hasAmounts = hasAmounts || std::ranges::any_of(*round.table, [](const RoundRow& row) {
                             return !row.untold.has(RoundColumn::Used);
                         });
        }
    });
    if (!logged) {
        return std::nullopt;
    }
    return Notice{
        .text = hasAmounts ? phrase("OnlyRounds", "This log holds only preemption rounds. The Debug layout shows them.")
                           : phrase("OnlyRounds", "This log holds only preemption rounds, and their amounts are "
                                                  "missing. The Debug layout shows what is left.")};
}

bool saysOnlyRounds(const std::vector<Notice>& notes)
{
    return std::ranges::any_of(notes,
                               [](const Notice& note) { return note.text.context == std::string_view("OnlyRounds"); });
}

} // namespace yarnscope
