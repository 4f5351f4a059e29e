#include "core/formats/scenario/likely_word.h"

#include "core/model/text.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace yarnscope {
namespace {

/// What people write, and the scenario's word for it.
constexpr auto synonyms = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"am", "master"},        {"apps", "applications"}, {"config", "configuration"},
    {"containers", "tasks"}, {"cores", "vcores"},      {"count", "tasks"},
    {"cpu", "vcores"},       {"cpus", "vcores"},       {"gpu", "resources"},
    {"gpus", "resources"},   {"interval", "every"},    {"jobs", "applications"},
    {"label", "partition"},  {"labels", "partitions"}, {"mem", "memory"},
    {"memory-mb", "memory"}, {"name", "title"},        {"properties", "settings"},
    {"queues", "settings"},  {"ram", "memory"},        {"start", "at"},
    {"time", "at"},          {"time", "duration"},
});

std::size_t spellingDistance(std::string_view left, std::string_view right)
{
    std::vector<std::size_t> row(right.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : left) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = diagonal + (letter == right[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::optional<std::string_view> likelyWord(std::string_view written, std::span<const std::string_view> known)
{
    constexpr std::size_t longestWord = 100;
    const std::string word = asciiLowercase(written.substr(0, longestWord));
    std::optional<std::string_view> likely;
    std::size_t nearest = word.size() > 4 ? 3 : 2;
    for (const std::string_view candidate : known) {
        if (std::ranges::count(synonyms, std::pair<std::string_view, std::string_view>(word, candidate)) != 0) {
            return candidate;
        }
        if (const std::size_t distance = spellingDistance(word, candidate); distance < nearest) {
            nearest = distance;
            likely = candidate;
        }
    }
    return likely;
}

std::string commaSeparated(std::span<const std::string_view> words)
{
    std::string text;
    for (const std::string_view word : words) {
        text.append(text.empty() ? "" : ", ").append(word);
    }
    return text;
}

} // namespace yarnscope
