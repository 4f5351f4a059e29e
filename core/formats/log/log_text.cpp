#include "core/formats/log/log_text.h"

#include "core/model/resource.h"

#include <algorithm>

namespace yarnscope::logtext {
namespace {

std::optional<std::int64_t> loggedAmount(std::string_view text)
{
    const auto amount = leadingNumber(afterSpaces(text));
    return amount && *amount <= largestAmount && *amount >= -largestAmount ? amount : std::nullopt;
}

} // namespace

std::optional<fact::Amounts> leadingAmounts(std::string_view text)
{
    constexpr std::string_view start = "<memory:";
    text = afterSpaces(text);
    text.remove_prefix(text.starts_with("<<") ? 1 : 0);
    const std::size_t end = text.starts_with(start) ? text.find('>') : std::string_view::npos;
    if (end == std::string_view::npos) {
        return std::nullopt;
    }
    text = text.substr(start.size(), end - start.size());
    const auto memory = loggedAmount(text);
    text = after(text, ":");
    const auto vcores = loggedAmount(text);
    if (!memory || !vcores) {
        return std::nullopt;
    }
    fact::Amounts amounts{*memory, *vcores};
    while (!(text = after(text, ",")).empty()) {
        if (const auto amount = loggedAmount(after(text, ":")); amount && *amount != 0) {
            amounts.further.emplace_back(trimmed(text.substr(0, text.find(':'))), *amount);
        }
    }
    return amounts;
}

fact::Amounts combined(fact::Amounts left, const fact::Amounts& right, std::int64_t factor)
{
    left.memoryMiB += factor * right.memoryMiB;
    left.vcores += factor * right.vcores;
    for (const auto& [name, amount] : right.further) {
        const auto same = std::ranges::find(left.further, name, &std::pair<std::string, std::int64_t>::first);
        (same != left.further.end() ? *same : left.further.emplace_back(name, 0)).second += factor * amount;
    }
    std::erase_if(left.further, [](const auto& entry) { return entry.second == 0; });
    return left;
}

std::optional<AttemptName> parseAttemptName(std::string_view word)
{
    constexpr std::string_view start = "appattempt_";
    if (!word.starts_with(start)) {
        return std::nullopt;
    }
    word.remove_prefix(start.size());
    const auto timestamp = leadingNumber(word);
    const auto application = leadingNumber<std::int32_t>(word = after(word, "_"));
    const auto number = leadingNumber<int>(after(word, "_"));
    if (!timestamp || !application || !number) {
        return std::nullopt;
    }
    return AttemptName{{*timestamp, *application}, *number};
}

std::optional<ApplicationId> applicationIn(std::string_view word)
{
    const auto attempt = parseAttemptName(word);
    return attempt ? attempt->application : parseApplicationId(word);
}

} // namespace yarnscope::logtext
