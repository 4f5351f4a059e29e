#include "core/session/teaching/judgement_json.h"

#include "core/session/json_fields.h"
#include "core/wording/expectations.h"

namespace yarnscope {

std::string judgementsJson(const std::vector<Judgement>& judgements)
{
    std::string json;
    writeObjects(json, judgements, [](JsonObject& object, const Judgement& judgement) {
        object.text("measure", measureKeys.at(indexOf(judgement.expectation.measure)));
        writeOrigin(object, judgement.expectation.origin);
        object.boolean("met", judgement.met);
        if (judgement.reason.empty()) {
            writeInteger(object, "found", judgement.found);
        } else {
            object.text("found", judgement.reason);
        }
        object.text("sentence", describeJudgement(judgement).toStdString());
    });
    return json;
}

} // namespace yarnscope
