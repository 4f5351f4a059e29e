#include "core/session/teaching/judgement_json.h"

#include "core/formats/script/json_object.h"
#include "core/wording/expectations.h"

namespace yarnscope {

std::string judgementsJson(const std::vector<Judgement>& judgements)
{
    std::string json = "[";
    for (const Judgement& judgement : judgements) {
        const Expectation& expectation = judgement.expectation;
        json += json.size() > 1 ? "," : "";
        JsonObject object(json);
        object.text("measure", measureKeys.at(indexOf(expectation.measure)))
            .text("file", expectation.origin.file)
            .integer("line", expectation.origin.line)
            .boolean("met", judgement.met);
        if (judgement.found) {
            object.integer("found", *judgement.found);
        } else if (!judgement.reason.empty()) {
            object.text("found", judgement.reason);
        } else {
            object.field("found") += "null";
        }
        object.text("sentence", describeJudgement(judgement).toStdString()).close();
    }
    return json + ']';
}

} // namespace yarnscope
