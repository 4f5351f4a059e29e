#pragma once

#include "core/model/result.h"

#include <cstdint>

namespace yarnscope {

/// Why a request gave nothing.
struct Fault {
    enum class Kind : std::uint8_t {
        Unreachable,
        Tls,
        SignIn,
        /// Silent or endless.
        Slow,
        Oversized,
        Cut,
        Malformed,
        /// A standby, or a gateway's login page.
        Redirected,
        NoActive,
        /// The server answered with an error.
        Refused,
        /// We did not ask: the path is not allowed, or the gateway has no route to it.
        NotAsked,
        /// The user did.
        Stopped,
    };

    Kind kind = Kind::Unreachable;
    /// The cause and what to do. Its origin is the address, which never holds a credential.
    Notice notice;
    /// HTTP's, or 0.
    int status = 0;

    /// The server is well, but will not tell this one thing.
    [[nodiscard]] bool isRefusal() const { return kind == Kind::Refused || kind == Kind::SignIn; }
};

template <class Value = void>
using Fetched = tl::expected<Value, Fault>;

inline tl::unexpected<Fault> faultAt(Fault::Kind kind, std::string address, Phrase cause, int status = 0)
{
    return tl::unexpected(Fault{
        .kind = kind, .notice = {.origin = {.file = std::move(address)}, .text = std::move(cause)}, .status = status});
}

} // namespace yarnscope
