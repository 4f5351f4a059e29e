#pragma once

#include "core/model/scenario.h"

#include <array>

/// Turns what a form holds into a change of settings. An empty value stands for one that is not set.
namespace yarnscope {

using SettingValues = std::map<std::string, std::string>;

[[nodiscard]] std::string settingIn(const Properties& properties, const std::string& key);

/// Only what differs from `now`.
change::Settings changeTowards(const Properties& now, const SettingValues& wanted);

/// Lines of KEY=VALUE.
Result<SettingValues> parseSettingLines(std::string_view text);

/// Refuses a key that Hadoop would pass over in silence, as one that is misspelt or names no queue.
Result<> checkForStrayKeys(const Properties& now, const change::Settings& change);

inline constexpr std::array<std::string_view, 7> queueFormKeys{"capacity",
                                                               "maximum-capacity",
                                                               "user-limit-factor",
                                                               "minimum-user-limit-percent",
                                                               "maximum-am-resource-percent",
                                                               "ordering-policy",
                                                               "state"};

struct QueueForm {
    /// The path without "root.".
    std::string name;
    /// By queueFormKeys.
    std::array<std::string, queueFormKeys.size()> values;
};

/// The configured queues below the root, depth first.
std::vector<QueueForm> queueFormsOf(const Properties& properties);

/// Makes these the queues: one that is not among them is removed. An error's line is the number of its form, from 1.
Result<change::Settings> changeTowards(const Properties& now, const std::vector<QueueForm>& queues);

/// The full key of one of a form's values.
std::string keyOf(const QueueForm& queue, std::size_t value);

} // namespace yarnscope
