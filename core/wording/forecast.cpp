#include "core/wording/forecast.h"

#include "core/wording/names.h"
#include "core/wording/sentences.h"
#include "core/wording/units.h"

#include <QCoreApplication>

namespace yarnscope {
namespace {

class ForecastWording {
    Q_DECLARE_TR_FUNCTIONS(ForecastWording)

public:
    static QString of(const ComingRound& round)
    {
        if (round.atRisk.empty()) {
            return tr("The coming round would take nothing.");
        }
        const auto count = static_cast<int>(round.atRisk.size());
        const QString amount = formatMemory(round.amount.memoryMiB());
        const QString first = inOneLine(round.queues.front());
        return round.queues.size() == 1
                   ? tr("The coming round would choose %Ln container(s), %1, in %2.", nullptr, count).arg(amount, first)
                   : tr("The coming round would choose %Ln container(s), %1, most of it in %2.", nullptr, count)
                         .arg(amount, first);
    }

    static QString of(const KillScore& score)
    {
        if (score.examined == 0) {
            return {};
        }
        const auto examined = static_cast<int>(score.examined);
        QStringList sentences{
            tr("The engine reproduces %1 of %Ln kill(s).", nullptr, examined).arg(formatCount(score.reproduced))};
        if (score.predictable > 0) {
            sentences += tr("It had marked %1 of %2 as at risk beforehand, among %Ln marked container(s).", nullptr,
                            static_cast<int>(score.marked))
                             .arg(formatCount(score.predicted), formatCount(score.predictable));
        }
        if (score.kills > score.examined) {
            sentences += tr("%Ln more kill(s) were not examined.", nullptr, static_cast<int>(score.kills - examined));
        }
        return joinSentences(sentences);
    }
};

} // namespace

QString describe(const ComingRound& round)
{
    return ForecastWording::of(round);
}

QString describe(const KillScore& score)
{
    return ForecastWording::of(score);
}

} // namespace yarnscope
