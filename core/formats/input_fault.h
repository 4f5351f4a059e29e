#pragma once

#include "core/model/result.h"

#include <exception>

/// Readers of deeply nested input stop at the first fault by throwing it. Their public functions turn it back into a
/// Result with `catchingFaults`, so no caller meets it.
namespace yarnscope {

struct InputFault : std::exception {
    explicit InputFault(Error cause) : error(std::move(cause)) {}

    Error error;
};

[[noreturn]] inline void refuseInput(Origin origin, Phrase cause)
{
    throw InputFault({.origin = std::move(origin), .text = std::move(cause)});
}

template <class Value>
Value orRefuse(Result<Value> result)
{
    if (!result) {
        throw InputFault(std::move(result.error()));
    }
    return std::move(*result);
}

template <class Read>
Result<std::invoke_result_t<Read>> catchingFaults(const Read& read)
{
    try {
        return read();
    } catch (InputFault& fault) {
        return failure(std::move(fault.error));
    }
}

} // namespace yarnscope
