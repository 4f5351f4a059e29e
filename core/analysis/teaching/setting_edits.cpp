#include "core/analysis/teaching/setting_edits.h"

#include "core/analysis/stray_keys.h"
#include "core/config/property_reader.h"
#include "core/model/text.h"

#include <algorithm>

namespace yarnscope {
namespace {

std::string pathOfQueueNamed(const std::string& name)
{
    return name.empty() ? "root" : "root." + name;
}

std::string childListKeyOf(const std::string& name)
{
    return capacityKey(pathOfQueueNamed(name), "queues");
}

void addQueueForms(std::vector<QueueForm>& forms, const Properties& properties, const std::string& parent)
{
    for (const std::string& child : splitList(settingIn(properties, childListKeyOf(parent)))) {
        QueueForm form{.name = parent.empty() ? child : (parent + '.').append(child)};
        for (std::size_t value = 0; value < queueFormKeys.size(); ++value) {
            form.values[value] = settingIn(properties, keyOf(form, value));
        }
        forms.push_back(form);
        addQueueForms(forms, properties, form.name);
    }
}

using ChildLists = std::map<std::string, std::vector<std::string>>;

/// By the name of the parent, which is empty for the root.
Result<ChildLists> childListsOf(const std::vector<QueueForm>& queues)
{
    ChildLists children{{"", {}}};
    for (int number = 1; const QueueForm& queue : queues) {
        const Origin place{.line = number++};
        if (queue.name.empty() || queue.name.find_first_of(", \t") != std::string::npos || queue.name.ends_with('.') ||
            queue.name.starts_with('.')) {
            return failure(place, phrase("SettingEdits", "A queue needs a name with no spaces or commas, such as "
                                                         "“adhoc”, or “batch.nightly” for one inside another."));
        }
        const std::size_t dot = queue.name.rfind('.');
        const std::string parent = dot == std::string::npos ? "" : queue.name.substr(0, dot);
        if (!children.contains(parent)) {
            return failure(place,
                           phrase("SettingEdits", "No queue “%1” is listed above “%2”.").arg(parent).arg(queue.name));
        }
        if (!children.try_emplace(queue.name).second) {
            return failure(place, phrase("SettingEdits", "There are two queues named “%1”.").arg(queue.name));
        }
        children[parent].push_back(queue.name.substr(parent.empty() ? 0 : dot + 1));
    }
    if (queues.empty()) {
        return failure({}, phrase("SettingEdits", "A cluster needs at least one queue."));
    }
    return children;
}

} // namespace

std::string settingIn(const Properties& properties, const std::string& key)
{
    const auto found = properties.find(key);
    return found == properties.end() ? std::string() : std::string(trimmed(found->second.value));
}

change::Settings changeTowards(const Properties& now, const SettingValues& wanted)
{
    change::Settings change;
    for (const auto& [key, value] : wanted) {
        if (value == settingIn(now, key)) {
            continue;
        }
        if (value.empty()) {
            change.unset.push_back(key);
        } else {
            change.set[key].value = value;
        }
    }
    return change;
}

Result<SettingValues> parseSettingLines(std::string_view text)
{
    SettingValues values;
    for (const std::string& line : splitList(text, '\n')) {
        const std::size_t equals = line.find('=');
        const std::string key(trimmed(std::string_view(line).substr(0, equals)));
        if (equals == std::string::npos || !key.starts_with("yarn.")) {
            return failure(
                {}, phrase("SettingEdits", "“%1” is not KEY=VALUE with a key that starts with “yarn.”.").arg(line));
        }
        values[key] = trimmed(std::string_view(line).substr(equals + 1));
    }
    return values;
}

Result<> checkForStrayKeys(const Properties& now, const change::Settings& change)
{
    Properties after = change.set;
    after.insert(now.begin(), now.end());
    for (const Finding& finding : findStrayKeys(after)) {
        if (change.set.contains(finding.key)) {
            return failure(finding.notice);
        }
    }
    return {};
}

std::string keyOf(const QueueForm& queue, std::size_t value)
{
    return capacityKey(pathOfQueueNamed(queue.name), queueFormKeys.at(value));
}

std::vector<QueueForm> queueFormsOf(const Properties& properties)
{
    std::vector<QueueForm> forms;
    addQueueForms(forms, properties, "");
    return forms;
}

Result<change::Settings> changeTowards(const Properties& now, const std::vector<QueueForm>& queues)
{
    return childListsOf(queues).map([&](const ChildLists& children) {
        SettingValues wanted;
        for (const QueueForm& former : queueFormsOf(now)) {
            const std::string prefix = capacityKey(pathOfQueueNamed(former.name)) + '.';
            for (auto each = now.lower_bound(prefix);
                 !children.contains(former.name) && each != now.end() && each->first.starts_with(prefix); ++each) {
                wanted[each->first].clear();
            }
        }
        for (const auto& [parent, names] : children) {
            if (const std::string key = childListKeyOf(parent); names != splitList(settingIn(now, key))) {
                std::string& list = wanted[key];
                for (const std::string& name : names) {
                    list += (list.empty() ? "" : ",") + name;
                }
            }
        }
        for (const QueueForm& queue : queues) {
            for (std::size_t value = 0; value < queueFormKeys.size(); ++value) {
                wanted[keyOf(queue, value)] = queue.values[value];
            }
        }
        return changeTowards(now, wanted);
    });
}

} // namespace yarnscope
