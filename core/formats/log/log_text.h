#pragma once

#include "core/model/fact.h"
#include "core/model/text.h"

#include <charconv>

/// Takes values out of a log's messages. Text that is missing is empty, so calls can be nested without checks.
namespace yarnscope::logtext {

constexpr bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

constexpr bool isWordLetter(char letter)
{
    return isDigit(letter) || letter == '_' || ((letter | ' ') >= 'a' && (letter | ' ') <= 'z');
}

/// For a `start` that is not empty. Most candidates fail at its last letter, which saves a call to compare all.
constexpr bool startsWith(std::string_view text, std::string_view start)
{
    return text.size() >= start.size() && text[start.size() - 1] == start.back() && text.starts_with(start);
}

/// Like find(), which stops at every first letter of `mark`. That is often a blank, so this looks for the next one.
constexpr std::size_t positionOf(std::string_view text, std::string_view mark)
{
    const std::size_t key = mark.size() > 1 && mark.front() == ' ' ? 1 : 0;
    for (std::size_t at = text.find(mark[key], key); at != std::string_view::npos; at = text.find(mark[key], at + 1)) {
        if (startsWith(text.substr(at - key), mark)) {
            return at - key;
        }
    }
    return std::string_view::npos;
}

constexpr bool contains(std::string_view text, std::string_view part)
{
    return positionOf(text, part) != std::string_view::npos;
}

constexpr std::string_view afterSpaces(std::string_view text)
{
    while (!text.empty() && (text.front() == ' ' || text.front() == '\t')) {
        text.remove_prefix(1);
    }
    return text;
}

constexpr std::string_view after(std::string_view text, std::string_view mark)
{
    const std::size_t at = positionOf(text, mark);
    return at == std::string_view::npos ? std::string_view() : text.substr(at + mark.size());
}

/// Empty without `end`, so that a line that was cut short gives no half value.
constexpr std::string_view between(std::string_view text, std::string_view start, std::string_view end)
{
    const std::string_view rest = after(text, start);
    const std::size_t at = positionOf(rest, end);
    return at == std::string_view::npos ? std::string_view() : rest.substr(0, at);
}

/// Up to a blank, a comma, or the quote or escape of a record that wraps the line.
constexpr std::string_view leadingWord(std::string_view text)
{
    const auto endsWord = [](char letter) {
        return letter <= ',' ? letter == ' ' || letter == '\t' || letter == ',' || letter == '"' : letter == '\\';
    };
    std::size_t end = 0;
    while (end < text.size() && !endsWord(text[end])) {
        ++end;
    }
    return text.substr(0, end);
}

constexpr std::string_view wordAfter(std::string_view text, std::string_view mark)
{
    return leadingWord(after(text, mark));
}

template <class Number = std::int64_t>
std::optional<Number> leadingNumber(std::string_view text)
{
    Number number{};
    const bool read = std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
    return read ? std::optional(number) : std::nullopt;
}

/// "<memory:2048, vCores:1, yarn.io/gpu: 2>" at the front of `text`.
std::optional<fact::Amounts> leadingAmounts(std::string_view text);

inline std::optional<fact::Amounts> amountsAfter(std::string_view text, std::string_view mark)
{
    return leadingAmounts(after(text, mark));
}

/// `left` plus `factor` times `right`.
fact::Amounts combined(fact::Amounts left, const fact::Amounts& right, std::int64_t factor);

struct AttemptName {
    ApplicationId application;
    int number = 0;

    friend bool operator==(const AttemptName&, const AttemptName&) = default;
};

/// "appattempt_1700000000000_0012_000001"
std::optional<AttemptName> parseAttemptName(std::string_view word);

/// From an application's id or an attempt's.
std::optional<ApplicationId> applicationIn(std::string_view word);

} // namespace yarnscope::logtext
