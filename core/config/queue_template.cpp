#include "core/config/queue_reader.h"
#include "core/config/settings.h"
#include "core/model/text.h"

namespace yarnscope {
namespace {

/// The parent's path, then the same with more and more of its last parts as wildcards.
std::vector<std::string> templateOwners(const QueueSettings& parent)
{
    std::vector<std::string> parts = splitList(parent.path, '.');
    std::vector<std::string> owners{parent.path};
    const std::size_t wildcards = std::min<std::size_t>(parts.size() - 1, std::max(parent.maxCreatedDepth, 0));
    for (std::size_t count = 1; count <= wildcards; ++count) {
        parts[parts.size() - count] = "*";
        std::string owner = parts.front();
        for (std::size_t part = 1; part < parts.size(); ++part) {
            owner += '.' + parts[part];
        }
        owners.push_back(std::move(owner));
    }
    return owners;
}

Properties templateProperties(const Properties& properties, const QueueSettings& parent, const std::string& path,
                              bool leaf)
{
    Properties filled;
    const PropertyReader reader(properties);
    for (const char* kind : {leaf ? "leaf-template." : "parent-template.", "template."}) {
        for (const std::string& owner : templateOwners(parent)) {
            const std::string prefix = capacityKey(owner, "auto-queue-creation-v2.") + kind;
            for (const std::string& name : reader.suffixesOf(prefix)) {
                if (const std::string key = capacityKey(path, name); !properties.contains(key)) {
                    filled.emplace(key, properties.at(prefix + name));
                }
            }
        }
    }
    if (leaf) {
        filled.emplace(capacityKey(path, "user-limit-factor"), Property{.value = "-1"});
        filled.emplace(capacityKey(path, "maximum-am-resource-percent"), Property{.value = "1"});
    }
    return filled;
}

} // namespace

Result<QueueSettings> readDynamicQueue(const Settings& settings, const QueueSettings& parent, const std::string& path,
                                       bool leaf, const Resource& clusterTotal)
{
    const Properties filled = templateProperties(*settings.properties, parent, path, leaf);
    PropertyReader reader(*settings.properties, &filled);
    QueueSettings queue{.path = path, .leaf = leaf, .dynamic = true};
    QueueReader(reader, settings, clusterTotal).read(queue, &parent);
    if (reader.fault()) {
        return failure(*reader.fault());
    }
    return queue;
}

} // namespace yarnscope
