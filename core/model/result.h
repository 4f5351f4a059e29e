#pragma once

#include "core/model/phrase.h"

#include <tl/expected.hpp>

#include <string>

namespace yarnscope {

/// Where a value or a fault stands. `file` may also name an option such as "--set". Empty and 0 mean unknown.
struct Origin {
    std::string file;
    int line = 0;
    int column = 0;

    friend bool operator==(const Origin&, const Origin&) = default;
};

/// Something to tell the user about their input.
struct Notice {
    Origin origin;
    Phrase text;
};

using Error = Notice;

template <class Value = void>
using Result = tl::expected<Value, Error>;

inline tl::unexpected<Error> failure(Origin origin, Phrase cause)
{
    return tl::unexpected(Error{.origin = std::move(origin), .text = std::move(cause)});
}

inline tl::unexpected<Error> failure(Error error)
{
    return tl::unexpected(std::move(error));
}

} // namespace yarnscope
