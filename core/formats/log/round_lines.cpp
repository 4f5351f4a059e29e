#include "core/formats/log/round_lines.h"

#include <QByteArrayView>

#include <algorithm>
#include <map>

namespace yarnscope::logtext {
namespace {

/// Rounds are at least this far apart, and their lines closer together, unless the log proves otherwise.
constexpr Millis pauseBetweenRounds{500};
constexpr Millis longestPauseInRound = std::chrono::seconds(50);
constexpr std::size_t mostRowsInRound = 200'000;

/// "1.0", "NaN" or "[0.5, 0.25]"
std::vector<float> loggedWeights(std::string_view text)
{
    std::vector<float> weights;
    for (const std::string& word : splitList(text.starts_with('[') ? between(text, "[", "]") : leadingWord(text))) {
        bool isNumber = false;
        const double weight = QByteArrayView(word).toDouble(&isNumber);
        if (word == "NaN") {
            weights.push_back(std::numeric_limits<float>::quiet_NaN());
        } else if (isNumber) {
            weights.push_back(static_cast<float>(weight));
        }
    }
    return weights;
}

/// Where Java's HashMap puts a key, which is the order in which Hadoop prints a queue's partitions.
std::uint32_t javaBucket(const std::string& key)
{
    std::uint32_t hash = 0;
    for (const char letter : key) {
        hash = (hash * 31U) + static_cast<unsigned char>(letter);
    }
    return (hash ^ (hash >> 16U)) % 16U;
}

} // namespace

fact::Round& RoundLines::current()
{
    const Millis pause = m_log.time && m_lastTime ? *m_log.time - *m_lastTime : Millis(0);
    const auto stride = m_log.searchedLine && m_lastSearchedLine
                            ? std::optional(*m_log.searchedLine - *m_lastSearchedLine)
                            : std::nullopt;
    if (m_open && std::chrono::abs(pause) < pauseBetweenRounds) {
        m_stride = stride;
    } else if (m_open && stride && stride == m_stride) {
        // No line of a round's end lies between the two, so the ResourceManager only stalled.
        ++m_log.tally.pausesInRounds;
    } else if (!m_endsAreLogged || m_log.searchedLine || pause > longestPauseInRound) {
        close();
    }
    if (m_open && std::get<fact::Round>(m_open->content).rows.size() > mostRowsInRound) {
        close();
    }
    m_lastTime = m_log.time;
    m_lastSearchedLine = m_log.searchedLine;
    if (!m_open) {
        m_open = Fact{.time = m_log.time, .source = m_log.source, .content = fact::Round{}};
    }
    return std::get<fact::Round>(m_open->content);
}

Verdict RoundLines::row(std::string_view message)
{
    const std::string_view columns = after(message, "NAME: ");
    const std::string_view queue = leadingWord(columns);
    if (!columns.substr(queue.size()).starts_with(" CUR:")) {
        return Verdict::Other;
    }
    if (!contains(columns, "NORM:")) {
        return Verdict::Broken;
    }
    m_log.compareClocks(m_log.localTime, leadingNumber(message), std::chrono::seconds(10));
    const auto announced = std::exchange(m_announced, {});
    fact::RoundQueue row{.queue = std::string(queue),
                         .partition = announced.first == queue ? announced.second : "",
                         .used = amountsAfter(columns, " CUR:"),
                         .pending = amountsAfter(columns, " PEN:"),
                         .reserved = amountsAfter(columns, " RESERVED:"),
                         .guaranteed = amountsAfter(columns, " GAR:"),
                         .weight = loggedWeights(afterSpaces(after(columns, " NORM:"))),
                         .ideal = amountsAfter(columns, " IDEAL_ASSIGNED:"),
                         .excess = amountsAfter(columns, " IDEAL_PREEMPT:"),
                         .untouchable = amountsAfter(columns, " UNTOUCHABLE:"),
                         .preemptable = amountsAfter(columns, " PREEMPTABLE:")};
    // Versions without RESERVED print the row before they work this out.
    if (row.reserved) {
        row.target = amountsAfter(columns, " ACTUAL_PREEMPT:");
    }
    ++m_log.tally.roundRows;
    m_log.tally.rowsWithoutAmounts += row.used ? 0 : 1;
    m_log.tally.rowsWithNanWeight +=
        std::ranges::any_of(row.weight, [](float each) { return std::isnan(each); }) ? 1 : 0;
    current().rows.push_back(std::move(row));
    return Verdict::Read;
}

Verdict RoundLines::toObtain(std::string_view message)
{
    if (!contains(message, " resource-to-obtain=")) {
        return Verdict::Other;
    }
    m_announced = {std::string(wordAfter(message, "=")), std::string(wordAfter(message, " partition="))};
    return Verdict::Read;
}

/// An epoch time, and then for each leaf its name and six pairs of memory and vcores.
Verdict RoundLines::queueState(std::string_view message)
{
    constexpr std::size_t fieldsOfQueue = 13;
    const std::vector<std::string> fields = splitList(after(message, ":"));
    if (fields.empty() || (fields.size() - 1) % fieldsOfQueue != 0) {
        return Verdict::Broken;
    }
    m_log.compareClocks(m_log.localTime, leadingNumber(fields[0]), std::chrono::seconds(10));
    std::vector<fact::RoundQueue>& rows = current().rows;
    std::map<std::string_view, std::size_t> printed;
    rows.reserve(rows.size() + (fields.size() / fieldsOfQueue));
    for (std::size_t index = 0; index < rows.size(); ++index) {
        printed.emplace(rows[index].queue, index);
    }
    for (std::size_t first = 1; first < fields.size(); first += fieldsOfQueue) {
        const auto pair = [&](std::size_t number) {
            const std::size_t at = first + 1 + (2 * number);
            return leadingAmounts("<memory:" + fields[at] + ", vCores:" + fields[at + 1] + '>');
        };
        if (const auto known = printed.find(fields[first]); known == printed.end()) {
            rows.push_back({.queue = fields[first],
                            .used = pair(0),
                            .pending = pair(1),
                            .guaranteed = pair(2),
                            .ideal = pair(3),
                            .excess = pair(4),
                            .target = pair(5)});
        } else if (!rows[known->second].target) {
            rows[known->second].target = pair(5);
        }
    }
    return Verdict::Read;
}

Verdict RoundLines::selected(std::string_view message)
{
    const auto count = leadingNumber(after(message, "total "));
    if (!count || !contains(message, " containers selected")) {
        return Verdict::Other;
    }
    current().selected = count;
    return Verdict::Read;
}

Verdict RoundLines::ended(std::string_view message)
{
    if (!contains(message, " ms")) {
        return Verdict::Other;
    }
    current();
    close();
    m_endsAreLogged = true;
    return Verdict::Read;
}

void RoundLines::closeIfStale()
{
    if (m_open && m_log.time && m_lastTime && *m_log.time - *m_lastTime > longestPauseInRound) {
        close();
    }
}

/// A row does not name its partition. But the rows of one queue follow each other, one for each partition.
void RoundLines::namePartitions(std::vector<fact::RoundQueue>& rows) const
{
    std::vector<std::string> partitions{""};
    partitions.insert(partitions.end(), m_log.labels.begin(), m_log.labels.end());
    std::ranges::stable_sort(partitions, {}, javaBucket);
    for (auto first = rows.begin(); first != rows.end();) {
        const auto last =
            std::find_if(first, rows.end(), [&first](const auto& row) { return row.queue != first->queue; });
        const bool fits =
            std::equal(first, last, partitions.begin(), partitions.end(), [](const auto& row, const auto& name) {
                return row.partition.empty() || row.partition == name;
            });
        for (std::size_t index = 0; first != last; ++first, ++index) {
            first->partition = fits ? partitions[index] : first->partition;
        }
    }
}

void RoundLines::close()
{
    if (!m_open) {
        return;
    }
    std::vector<fact::RoundQueue>& rows = std::get<fact::Round>(m_open->content).rows;
    namePartitions(rows);
    std::map<std::pair<std::string_view, std::string_view>, int> passes;
    for (fact::RoundQueue& row : rows) {
        row.pass = passes[{row.queue, row.partition}]++;
    }
    ++m_log.tally.rounds;
    m_log.facts->push_back(std::move(*m_open));
    m_open.reset();
}

} // namespace yarnscope::logtext
