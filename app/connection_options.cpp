#include "app/connection_options.h"

#include "app/interruption.h"
#include "app/terminal.h"

#include <algorithm>

namespace yarnscope {

namespace {

std::size_t profileFieldIndex(const QString& option)
{
    const auto isIt = [&](const ProfileField& field) { return option == QLatin1StringView(field.option); };
    return std::ranges::find_if(profileFields, isIt) - profileFields.begin();
}

} // namespace

void ConnectionOptions::addTo(Arguments& arguments, const QStringList& taken)
{
    const auto add = [&](const char* name, const char* valueName, const QString& help) {
        if (const QString option = QLatin1StringView(name); !taken.contains(option)) {
            arguments.option(name, valueName, m_fields.at(profileFieldIndex(option)), help);
        }
    };
    if (!taken.contains(u"--since")) {
        arguments.option("--since", "DURATION", m_since, tr("Also fill in this much of a cluster's past, such as 6h."));
    }
    arguments.repeatedOption("--config", "FILE", m_configurations,
                             tr("The cluster's capacity-scheduler.xml or yarn-site.xml, for what HTTP does not tell."));
    add("--user", "NAME", tr("For simple authentication, or for a gateway with the password in YARNSCOPE_PASSWORD."));
    add("--ca-file", "FILE", tr("Trust these certificates, in place of the system's."));
    add("--proxy", "URL", tr("An http:// or socks5:// proxy, or \"system\"."));
    add("--timeline", "URL", tr("The Timeline server, for looking back."));
    add("--jmx", "URL", tr("Where /jmx is, if a gateway serves it apart."));
    add("--log", "NAME", tr("The ResourceManager's file in /logs if it is not found, or \"off\"."));
    add("--timezone", "ZONE", tr("The zone of the log's times, if it cannot be worked out."));
    add("--interval", "DURATION", tr("The time between polls; 2s by default."));
    add("--budget", "N", tr("At most this many requests a second on average; 20 by default."));
    add("--timeout", "DURATION",
        tr("Give a reply up after this long, or after half of it in silence; 30s by default."));
    add("--hadoop", "VERSION", tr("Follow this version's rules, not those of the cluster's own."));
}

void ConnectionOptions::set(const QString& option, const std::string& value)
{
    m_fields.at(profileFieldIndex(option)) = value;
}

std::optional<std::string> ConnectionOptions::firstGiven() const
{
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        if (m_fields[index]) {
            return profileFields[index].option;
        }
    }
    if (m_since) {
        return "--since";
    }
    return m_configurations.empty() ? std::nullopt : std::optional<std::string>("--config");
}

Result<ClusterRequest> ConnectionOptions::request(const std::vector<std::string>& targets) const
{
    ClusterProfile given{.configurations = m_configurations};
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        given.*profileFields[index].member = m_fields[index].value_or("");
    }
    return profileFor(targets, given).map([&](ClusterProfile profile) {
        return ClusterRequest{.profile = std::move(profile),
                              .password = qEnvironmentVariable("YARNSCOPE_PASSWORD").toStdString(),
                              .proxyPassword = qEnvironmentVariable("YARNSCOPE_PROXY_PASSWORD").toStdString(),
                              .since = m_since.value_or("")};
    });
}

Result<std::string> ConnectionOptions::recordingOf(const std::string& target)
{
    if (!namesCluster(target)) {
        if (const auto option = firstGiven()) {
            return failure({.file = *option},
                           phrase("ConnectionOptions", "This is for a cluster, not for a recording."));
        }
        return target;
    }
    // Otherwise Ctrl+C would leave the snapshot's folder behind.
    catchInterruption();
    const auto take = [](const ClusterRequest& cluster) { return snapshotCluster(cluster, wasInterrupted); };
    return request({target}).and_then(take).map([&](ClusterSnapshot snapshot) {
        m_snapshot = std::move(snapshot);
        std::ranges::for_each(m_snapshot.notes, qOverload<const Notice&>(terminal::note));
        return m_snapshot.path;
    });
}

} // namespace yarnscope
