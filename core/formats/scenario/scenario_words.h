#pragma once

#include "core/formats/scenario/yaml_value.h"

/// How scenarios spell the model's enumerations, in the order of their values.
namespace yarnscope::scenario_words {

inline Words shapes()
{
    return {"fixed", "uniform", "normal", "log-normal", "exponential"};
}

inline Words relaxTo()
{
    return {"node", "rack", "any"};
}

inline Words whenWarned()
{
    return {"ignore", "give-back"};
}

inline Words newAttempt()
{
    return {"continue", "start-over"};
}

inline Words changeKinds()
{
    return {"settings", "nodes", "applications", "restart"};
}

inline Words tieOrders()
{
    return {"ascending", "native"};
}

} // namespace yarnscope::scenario_words
