#include "app/option_values.h"

#include "core/formats/scenario/quantities.h"

namespace yarnscope {

Result<> readTimeOption(const char* option, const std::optional<std::string>& text, std::optional<GivenTime>& target)
{
    return text ? parseMoment(*text, {.file = option}).map([&](GivenTime moment) { target = moment; }) : Result<>();
}

Result<> readDurationOption(const char* option, const std::optional<std::string>& text, std::optional<Millis>& target)
{
    return text ? parseDuration(*text, {.file = option}).map([&](Millis time) { target = time; }) : Result<>();
}

} // namespace yarnscope
