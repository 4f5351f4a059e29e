#include "core/config/share_reader.h"

#include "core/model/text.h"

#include <charconv>

namespace yarnscope {
namespace {

constexpr float maxWeight = 10'000;

bool isBracketed(std::string_view text)
{
    text = trimmed(text);
    return text.starts_with('[') && text.ends_with(']');
}

/// Hadoop reads no absolute amounts from a vector that has one.
bool hasPercent(std::string_view vector)
{
    return vector.find('%') != std::string_view::npos;
}

ShareVector uniformShare(ShareKind kind, double value)
{
    ShareVector vector;
    vector.fill({.kind = kind, .value = value});
    return vector;
}

std::optional<ShareAmount> parseShareAmount(std::string_view text)
{
    if (text.ends_with('%') || text.ends_with('w')) {
        const auto value = parseReal<float>(text.substr(0, text.size() - 1));
        const ShareKind kind = text.back() == '%' ? ShareKind::Percent : ShareKind::Weight;
        return value ? std::optional(ShareAmount{kind, *value}) : std::nullopt;
    }
    const auto amount = parseHadoopAmount(text);
    return amount ? std::optional(ShareAmount{ShareKind::Absolute, static_cast<double>(*amount)}) : std::nullopt;
}

/// A vector without memory counts as unset (C29).
std::optional<ShareVector> readBrackets(PropertyReader& reader, const Settings& settings, const std::string& key)
{
    const std::string given(trimmed(*reader.text(key)));
    ShareVector vector{};
    for (const std::string& entry : splitList(std::string_view(given).substr(1, given.size() - 2))) {
        const std::vector<std::string> sides = splitList(entry, '=');
        const auto type = sides.size() == 2 ? settings.start.types.find(sides[0]) : std::nullopt;
        if (!type) {
            continue;
        }
        if (const auto amount = parseShareAmount(sides[1])) {
            vector[*type] = *amount;
        } else {
            reader.refuse(
                key, phrase("Settings", "%1: \"%2\" is not an amount such as 4096, 10Gi, 50% or 2w.").arg(sides[1]));
        }
    }
    return vector[0].value == 0 ? std::nullopt : std::optional(vector);
}

Resource absolutePart(const std::optional<ShareVector>& vector)
{
    Resource amounts;
    for (std::size_t type = 0; vector && type < maxResourceTypes; ++type) {
        if ((*vector)[type].kind == ShareKind::Absolute) {
            amounts[type] = truncated((*vector)[type].value);
        }
    }
    return amounts.memoryMiB() == 0 ? Resource{} : amounts;
}

float readPercent(PropertyReader& reader, const std::string& key, float fallback)
{
    const float percent = reader.real(key, fallback);
    if (percent < 0 || percent > 100) {
        reader.refuse(key, phrase("Settings", "%1: %2 is not between 0 and 100.").arg(percent));
    }
    return percent;
}

void readWeight(PropertyReader& reader, const Settings& settings, const std::string& key, Share& share)
{
    const std::string given = *reader.text(key);
    const auto weight = parseReal<float>(std::string_view(given).substr(0, given.size() - 1));
    if (!settings.behaviours.flexibleQueues) {
        reader.refuse(key, phrase("Settings", "%1: weights such as \"%2\" need Hadoop 3.4 or later.").arg(given));
    } else if (!weight || (*weight < 0 && *weight != -1) || *weight > maxWeight) {
        reader.refuse(key, phrase("Settings", "%1: \"%2\" is not a weight from 0w to 10000w.").arg(given));
    } else if (*weight >= 0) {
        share.weight = weight;
        share.minimumVector = uniformShare(ShareKind::Weight, *weight);
    }
}

void readCapacity(PropertyReader& reader, const Settings& settings, const std::string& key, bool root, Share& share)
{
    const auto given = reader.text(key);
    if (root) {
        share.capacity = 1;
        share.minimumVector = uniformShare(ShareKind::Percent, 100);
    } else if (!given) {
        return;
    } else if (isBracketed(*given)) {
        share.bracketed = !hasPercent(*given);
        share.minimumVector = readBrackets(reader, settings, key);
        share.absoluteMinimum = share.bracketed ? absolutePart(share.minimumVector) : Resource{};
    } else if (given->ends_with('w')) {
        readWeight(reader, settings, key, share);
    } else {
        const float percent = readPercent(reader, key, 0);
        share.capacity = percent / 100;
        share.minimumVector = uniformShare(ShareKind::Percent, percent);
    }
}

void readMaximum(PropertyReader& reader, const Settings& settings, const std::string& key, bool labelled, Share& share)
{
    const auto given = reader.text(key);
    if (!given) {
        return;
    }
    if (isBracketed(*given)) {
        const auto vector = readBrackets(reader, settings, key);
        share.maximumVector = vector.value_or(ShareVector{});
        share.absoluteMaximum = hasPercent(*given) ? Resource{} : absolutePart(vector);
        if (!settings.legacyQueueMode &&
            std::ranges::count(share.maximumVector, ShareKind::Weight, &ShareAmount::kind) > 0) {
            reader.refuse(key, phrase("Settings", "%1: a maximum cannot be a weight."));
        }
        return;
    }
    // Hadoop checks the range for a label only.
    const float percent = labelled ? readPercent(reader, key, 100) : reader.real(key, 100);
    if (percent != -1) {
        share.maximum = percent / 100;
        share.maximumVector = uniformShare(ShareKind::Percent, percent);
    }
}

} // namespace

std::string shareKey(const std::string& path, const std::string& label, std::string_view name)
{
    return capacityKey(label.empty() ? path : path + ".accessible-node-labels." + label, name);
}

std::optional<std::int64_t> parseHadoopAmount(std::string_view text)
{
    constexpr double kibi = 1024;
    constexpr double mebi = kibi * kibi;
    constexpr std::array<std::pair<std::string_view, double>, 11> bytesPerUnit{{{"", mebi},
                                                                                {"k", 1e3},
                                                                                {"M", 1e6},
                                                                                {"G", 1e9},
                                                                                {"T", 1e12},
                                                                                {"P", 1e15},
                                                                                {"Ki", kibi},
                                                                                {"Mi", mebi},
                                                                                {"Gi", mebi * kibi},
                                                                                {"Ti", mebi * mebi},
                                                                                {"Pi", mebi * mebi * kibi}}};
    text = trimmed(text);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::string_view unit = trimmed(text.substr(end - text.data()));
    const auto* const known = std::ranges::find(bytesPerUnit, unit, &std::pair<std::string_view, double>::first);
    if (error != std::errc() || number < 0 || known == bytesPerUnit.end()) {
        return std::nullopt;
    }
    return truncated(static_cast<double>(number) * known->second / mebi);
}

Share readShare(PropertyReader& reader, const Settings& settings, const std::string& path, const std::string& label)
{
    const bool root = path == "root";
    Share share;
    readCapacity(reader, settings, shareKey(path, label, "capacity"), root, share);
    const std::string maximumKey = shareKey(path, label, "maximum-capacity");
    if (root && !label.empty()) {
        reader.text(maximumKey); // Always 100, whatever it says.
    } else {
        readMaximum(reader, settings, maximumKey, !label.empty(), share);
    }
    return share;
}

} // namespace yarnscope
