#include "app/expectation_output.h"

#include "app/terminal.h"
#include "core/wording/expectations.h"
#include "core/wording/notices.h"

#include <QCoreApplication>

namespace yarnscope {

ExitStatus printJudgements(const std::vector<Judgement>& judgements, bool asNotes)
{
    std::vector<QStringList> rows;
    for (const Judgement& judgement : judgements) {
        if (!asNotes || !judgement.met) {
            rows.push_back({judgement.met ? QCoreApplication::translate("Expectations", "met")
                                          : QCoreApplication::translate("Expectations", "NOT MET"),
                            describe(judgement.expectation.origin), describeJudgement(judgement)});
        }
    }
    const QString text = (rows.empty() ? QString() : terminal::columns(rows) + u'\n') + describeScore(judgements);
    if (asNotes) {
        terminal::note(text);
    } else {
        terminal::printLine(u'\n' + text);
    }
    return areAllMet(judgements) ? ExitStatus::Done : ExitStatus::CheckFailed;
}

Error nothingToExpect()
{
    return {{"--expect"}, phrase("Expectations", "No input has expectations. List them under “expect” in a scenario.")};
}

} // namespace yarnscope
