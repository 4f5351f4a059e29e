#include "core/formats/rest/settings/queue_properties.h"

#include <QString>

#include <algorithm>
#include <cmath>

namespace yarnscope::reply {
namespace {

/// '%', 'w', or 'a' for an absolute amount.
char kindOfShare(std::string_view value)
{
    return value.ends_with('%') || value.ends_with('w') ? value.back() : 'a';
}

bool mixesKinds(const QueueShare& share)
{
    return std::ranges::any_of(share.vector, [&](const auto& entry) {
        const std::string& first = share.vector.begin()->second;
        return kindOfShare(entry.second) != kindOfShare(first) || (kindOfShare(first) != 'a' && entry.second != first);
    });
}

std::string bracketedAmount(const Amount& amount)
{
    std::string text = "[memory=" + std::to_string(amount.memoryMiB) + ",vcores=" + std::to_string(amount.vcores);
    for (const auto& [type, value] : amount.others) {
        text += ',' + type + '=' + std::to_string(value);
    }
    return text + ']';
}

std::string bracketedVector(const QueueShare& share)
{
    std::string text;
    for (const auto& [type, value] : share.vector) {
        // Java prints an amount as 4096.0 or 1.048576E7, and Hadoop reads neither.
        const bool absolute = kindOfShare(value) == 'a';
        text += (text.empty() ? "[" : ",") + (type == "memory-mb" ? "memory" : type) + '=' +
                (absolute ? QString::number(QString::fromStdString(value).toDouble(), 'f', 0).toStdString() : value);
    }
    return text + ']';
}

bool isAbsoluteShare(const QueueShare& share)
{
    return share.vector.empty() ? !share.configuredMinimum.isZero()
                                : !mixesKinds(share) && kindOfShare(share.vector.begin()->second) == 'a';
}

std::optional<std::string> configuredCapacity(const QueueShare& share)
{
    if (mixesKinds(share) || (isAbsoluteShare(share) && !share.vector.empty())) {
        return bracketedVector(share);
    }
    if (isAbsoluteShare(share)) {
        return bracketedAmount(share.configuredMinimum);
    }
    if (share.weight) {
        return shortestNumber(*share.weight) + 'w';
    }
    if (!share.vector.empty()) {
        const std::string& value = share.vector.begin()->second;
        const QString number = QString::fromStdString(value).chopped(1);
        return shortestNumber(number.toDouble()) + (value.ends_with('w') ? "w" : "");
    }
    return share.capacity > 0 ? std::optional(configuredPercent(*share.capacity)) : std::nullopt;
}

} // namespace

std::string shortestNumber(double number)
{
    constexpr int mostDecimals = 9;
    QString text;
    for (int decimals = 0; decimals <= mostDecimals && (text.isEmpty() || text.toFloat() != static_cast<float>(number));
         ++decimals) {
        text = QString::number(number, 'f', decimals);
    }
    return text.toStdString();
}

std::string configuredPercent(double percent)
{
    constexpr int mostDecimals = 5;
    for (int decimals = 0; decimals <= mostDecimals; ++decimals) {
        const QString text = QString::number(percent, 'f', decimals);
        if (const float fraction = text.toFloat() / 100; fraction * 100 == static_cast<float>(percent)) {
            return text.toStdString();
        }
    }
    return shortestNumber(percent);
}

std::string parentPath(const Queue& queue)
{
    const std::size_t dot = queue.path.rfind('.');
    return dot == std::string::npos ? std::string() : queue.path.substr(0, dot);
}

bool usesCapacityVectors(const Scheduler& scheduler)
{
    std::map<std::string, std::set<char>> kindsBelow;
    for (const Queue& queue : scheduler.queues) {
        const QueueShare& share = queue.shares.at("");
        // In the legacy mode a queue with a weight has no percentage.
        if (mixesKinds(share) || (share.weight && share.capacity > 0 && !parentPath(queue).empty())) {
            return true;
        }
        if (!share.vector.empty() && share.absoluteCapacity > 0) {
            kindsBelow[parentPath(queue)].insert(kindOfShare(share.vector.begin()->second));
        }
    }
    return std::ranges::any_of(kindsBelow, [](const auto& entry) { return entry.second.size() > 1; });
}

std::map<std::string, std::string> shareSettings(const Queue& queue, const std::string& label, bool vectors)
{
    const QueueShare& share = queue.shares.at(label);
    std::map<std::string, std::string> settings;
    if (parentPath(queue).empty()) {

        return settings;
    }
    if (auto capacity = configuredCapacity(share)) {
        settings["capacity"] = std::move(*capacity);
    }
    // For an absolute queue the percentage is only derived from the amounts.
    if (!share.configuredMaximum.isZero()) {
        settings["maximum-capacity"] = bracketedAmount(share.configuredMaximum);
    } else if (share.maximum > 0 && share.maximum < 100 && (vectors || !isAbsoluteShare(share))) {
        settings["maximum-capacity"] = configuredPercent(*share.maximum);
    }
    return settings;
}

} // namespace yarnscope::reply
