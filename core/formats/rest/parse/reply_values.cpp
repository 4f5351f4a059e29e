#include "core/formats/rest/parse/reply_parts.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace yarnscope::reply {
namespace {

void setAmountOfType(Amount& amount, std::string_view type, Element number)
{
    // Negative amounts are accounting bugs of Hadoop's.
    const std::int64_t value = number.count().value_or(0);
    if (type == "memory-mb") {
        amount.memoryMiB = value;
    } else if (type == "vcores") {
        amount.vcores = value;
    } else if (value != 0) {
        amount.others[std::string(type)] = value;
    }
}

} // namespace

Amount& Amount::operator+=(const Amount& other)
{
    const auto add = [](std::int64_t& sum, std::int64_t more) { sum = std::min(sum + more, maxReplyCount); };
    add(memoryMiB, other.memoryMiB);
    add(vcores, other.vcores);
    for (const auto& [type, value] : other.others) {
        add(others[type], value);
    }
    return *this;
}

std::optional<Amount> readAmount(Element resource)
{
    const Element memory = resource.firstOf({"memory", "memorySize"});
    if (!memory) {
        return std::nullopt;
    }
    Amount amount;
    setAmountOfType(amount, "memory-mb", memory);
    setAmountOfType(amount, "vcores", resource.firstOf({"vCores", "virtualCores"}));
    for (const Element type : resource["resourceInformations"].each("resourceInformation")) {
        if (const std::string name = type["name"].text(); name != "memory-mb" && name != "vcores") {
            setAmountOfType(amount, name, type["value"]);
        }
    }
    return amount;
}

std::optional<Amount> readAmount(Element memory, Element vcores)
{
    const auto mebibytes = memory.count();
    return mebibytes ? std::optional(Amount{.memoryMiB = *mebibytes, .vcores = vcores.count().value_or(0)})
                     : std::nullopt;
}

void readAmountMap(const std::vector<Element>& maps, Amount& amount)
{
    for (const Element map : maps) {
        if (map["key"]) {
            setAmountOfType(amount, map["key"].text(), map["value"]);
            continue;
        }
        for (const Element entry : map.children()) {
            if (entry.name() == "entry") {
                setAmountOfType(amount, entry["key"].text(), entry["value"]);
            } else {
                setAmountOfType(amount, entry.name(), entry);
            }
        }
    }
}

std::optional<int> readInt(Element number)
{
    using Limits = std::numeric_limits<int>;
    const auto value = number.integer();
    return value ? std::optional(static_cast<int>(std::clamp<std::int64_t>(*value, Limits::min(), Limits::max())))
                 : std::nullopt;
}

std::string partitionName(std::string_view expression)
{
    return expression == "<DEFAULT_PARTITION>" || expression == "<Not set>" ? std::string() : std::string(expression);
}

std::optional<Outcome> outcomeOf(std::string_view state, std::string_view finalStatus)
{
    // A master that unregisters as FAILED has still finished, as far as the scheduler is concerned.
    const std::string_view word = state.empty() ? finalStatus : state;
    if (word == "FINISHED" || word == "SUCCEEDED") {
        return Outcome::Finished;
    }
    if (word == "FAILED") {
        return Outcome::Failed;
    }
    return word == "KILLED" ? std::optional(Outcome::Killed) : std::nullopt;
}

std::optional<Attempt> parseAttemptId(std::string_view text)
{
    constexpr std::string_view prefix = "appattempt_";
    const std::size_t last = text.rfind('_');
    if (!text.starts_with(prefix) || last < prefix.size()) {
        return std::nullopt;
    }
    const auto application =
        parseApplicationId("application_" + std::string(text.substr(prefix.size(), last - prefix.size())));
    int number = 0;
    const auto [end, error] = std::from_chars(text.data() + last + 1, text.data() + text.size(), number);
    if (!application || error != std::errc() || end != text.data() + text.size() || number <= 0) {
        return std::nullopt;
    }
    return Attempt{.application = *application, .number = number};
}

void noteTime(std::optional<Millis>& latest, std::optional<Millis> time)
{
    latest = std::max(latest, time);
}

} // namespace yarnscope::reply
