#include "core/model/ids.h"

#include <charconv>

namespace yarnscope {
namespace {

std::string zeroPadded(std::int64_t number, std::size_t width)
{
    const std::string digits = std::to_string(number);
    return digits.size() < width ? std::string(width - digits.size(), '0') + digits : digits;
}

/// Takes `prefix` and the number after it off the front of `text`.
template <class Number>
bool takeNumber(std::string_view& text, std::string_view prefix, Number& number)
{
    if (!text.starts_with(prefix)) {
        return false;
    }
    const auto [end, error] = std::from_chars(text.data() + prefix.size(), text.data() + text.size(), number);
    if (error != std::errc() || number < 0) {
        return false;
    }
    text.remove_prefix(end - text.data());
    return true;
}

} // namespace

std::string toString(const ApplicationId& id)
{
    return "application_" + std::to_string(id.clusterTimestamp) + '_' + zeroPadded(id.number, 4);
}

std::string toString(const ContainerId& id)
{
    const std::string epoch = id.epoch > 0 ? 'e' + zeroPadded(id.epoch, 2) + '_' : std::string();
    return "container_" + epoch + std::to_string(id.application.clusterTimestamp) + '_' +
           zeroPadded(id.application.number, 4) + '_' + zeroPadded(id.attempt, 2) + '_' + zeroPadded(id.number, 6);
}

std::optional<ApplicationId> parseApplicationId(std::string_view text)
{
    ApplicationId id;
    const bool whole =
        takeNumber(text, "application_", id.clusterTimestamp) && takeNumber(text, "_", id.number) && text.empty();
    return whole ? std::optional(id) : std::nullopt;
}

std::optional<ContainerId> parseContainerId(std::string_view text)
{
    ContainerId id;
    const bool hasEpoch = takeNumber(text, "container_e", id.epoch);
    const bool whole = takeNumber(text, hasEpoch ? "_" : "container_", id.application.clusterTimestamp) &&
                       takeNumber(text, "_", id.application.number) && takeNumber(text, "_", id.attempt) &&
                       takeNumber(text, "_", id.number) && text.empty();
    return whole ? std::optional(id) : std::nullopt;
}

} // namespace yarnscope
