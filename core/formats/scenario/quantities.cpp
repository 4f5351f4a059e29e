#include "core/formats/scenario/quantities.h"

#include "core/model/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>

namespace yarnscope {
namespace {

struct QuantityUnit {
    /// Its spellings, with a comma between them.
    std::string_view names;
    double factor;
};

constexpr std::array timeUnits{QuantityUnit{"ms", 1}, QuantityUnit{"s,sec,secs,second,seconds", 1e3},
                               QuantityUnit{"m,min,mins,minute,minutes", 60e3},
                               QuantityUnit{"h,hr,hrs,hour,hours", 3600e3}, QuantityUnit{"d,day,days", 86400e3}};

constexpr std::array memoryUnits{QuantityUnit{"k,kb,ki,kib", 1.0 / 1024}, QuantityUnit{"m,mb,mi,mib", 1},
                                 QuantityUnit{"g,gb,gi,gib", 1024}, QuantityUnit{"t,tb,ti,tib", 1024 * 1024}};

/// Takes a number that is not negative from the front of `rest`, with the spaces after it.
std::optional<double> takeAmount(std::string_view& rest)
{
    double value = 0;
    const auto [end, fault] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
    if (fault != std::errc() || !std::isfinite(value) || std::signbit(value)) {
        return std::nullopt;
    }
    rest = trimmed(rest.substr(end - rest.data()));
    return value;
}

std::optional<double> takeUnit(std::string_view& rest, std::span<const QuantityUnit> units)
{
    const std::size_t length = std::min(rest.find_first_of("0123456789. "), rest.size());
    const std::string name = asciiLowercase(rest.substr(0, length));
    rest = trimmed(rest.substr(length));
    for (const QuantityUnit& unit : units) {
        if (std::ranges::count(splitList(unit.names), name) != 0) {
            return unit.factor;
        }
    }
    return std::nullopt;
}

std::optional<double> clockMillis(std::string_view rest)
{
    double seconds = 0;
    for (int part = 0; part < 3; ++part) {
        const auto amount = takeAmount(rest);
        if (!amount || (part > 0 && *amount >= 60)) {
            break;
        }
        seconds = (seconds * 60) + *amount;
        if (!rest.starts_with(':')) {
            return rest.empty() ? std::optional(seconds * 1000) : std::nullopt;
        }
        rest.remove_prefix(1);
    }
    return std::nullopt;
}

std::optional<double> sumOfTimes(std::string_view rest)
{
    double sum = 0;
    do {
        const auto amount = takeAmount(rest);
        const auto factor = takeUnit(rest, timeUnits);
        if (!amount || !factor) {
            return std::nullopt;
        }
        sum += *amount * *factor;
    } while (!rest.empty());
    return sum;
}

} // namespace

Result<double> parseExactDuration(std::string_view text, const Origin& origin)
{
    text = trimmed(text);
    if (text == "0") {
        return 0;
    }
    const auto millis = text.find(':') != std::string_view::npos ? clockMillis(text) : sumOfTimes(text);
    if (!millis) {
        return failure(origin, phrase("Scenario", "“%1” is not a time. Give a unit, as in 250ms, 90s, 2m30s, 1h or 1d.")
                                   .arg(std::string(text)));
    }
    if (*millis > static_cast<double>(longestTime.count())) {
        return failure(origin,
                       phrase("Scenario", "“%1” is longer than the limit of ten years.").arg(std::string(text)));
    }
    return *millis;
}

Result<Millis> parseDuration(std::string_view text, const Origin& origin)
{
    return parseExactDuration(text, origin).map([](double millis) { return Millis(std::llround(millis)); });
}

Result<std::int64_t> parseMemory(std::string_view text, const Origin& origin)
{
    std::string_view rest = trimmed(text);
    const auto amount = takeAmount(rest);
    const auto factor = rest.empty() ? 1 : takeUnit(rest, memoryUnits);
    if (!amount || !factor || !rest.empty()) {
        return failure(
            origin,
            phrase("Scenario", "“%1” is not an amount of memory, such as 512 MiB or 64 GiB.").arg(std::string(text)));
    }
    const double mebibytes = *amount * *factor;
    if (mebibytes < 1 || mebibytes > static_cast<double>(mostMemoryMiB)) {
        return failure(origin, phrase("Scenario", "“%1” is not between 1 MiB and 1024 TiB.").arg(std::string(text)));
    }
    return std::llround(mebibytes);
}

Result<std::int64_t> parseWholeNumber(std::string_view text, std::int64_t least, std::int64_t most,
                                      const Origin& origin)
{
    std::string digits(trimmed(text));
    std::erase(digits, '_');
    std::int64_t value = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (fault != std::errc() || end != digits.data() + digits.size() || value < least || value > most) {
        return failure(origin, phrase("Scenario", "“%1” is not a whole number from %2 to %3.")
                                   .arg(std::string(text))
                                   .arg(least)
                                   .arg(most));
    }
    return value;
}

Result<double> parseShare(std::string_view text, const Origin& origin)
{
    std::string_view rest = trimmed(text);
    const auto amount = takeAmount(rest);
    const double whole = rest == "%" ? 100 : 1;
    if (!amount || (!rest.empty() && rest != "%") || *amount > whole) {
        return failure(origin, phrase("Scenario", "“%1” is not a share from 0% to 100%.").arg(std::string(text)));
    }
    return *amount / whole;
}

Result<double> parseAmount(std::string_view text, const Origin& origin)
{
    std::string_view rest = trimmed(text);
    const auto amount = takeAmount(rest);
    if (!amount || !rest.empty()) {
        return failure(origin, phrase("Scenario", "“%1” is not a number of 0 or more.").arg(std::string(text)));
    }
    return *amount;
}

std::string writtenNumber(double value)
{
    std::array<char, 400> digits{};
    char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed).ptr;
    return {digits.data(), end};
}

std::string writtenTime(double millis)
{
    for (const auto& [unit, length] : {std::pair{"h", 3600e3}, std::pair{"m", 60e3}, std::pair{"s", 1e3}}) {
        if (millis > 0 && std::fmod(millis, length) == 0) {
            return writtenNumber(millis / length) + unit;
        }
    }
    return millis == 0 ? "0s" : writtenNumber(millis) + "ms";
}

std::string writtenMemory(std::int64_t mebibytes)
{
    return mebibytes % 1024 == 0 ? std::to_string(mebibytes / 1024) + " GiB" : std::to_string(mebibytes) + " MiB";
}

} // namespace yarnscope
