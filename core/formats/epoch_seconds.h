#pragma once

namespace yarnscope {

/// As seconds since 1970 these are the years 2001 to 2286. As milliseconds they would all lie in early 1970.
constexpr bool looksLikeEpochSeconds(double number)
{
    return number >= 1e9 && number < 1e10;
}

} // namespace yarnscope
