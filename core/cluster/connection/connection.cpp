#include "core/cluster/connection/connection.h"

#include "core/cluster/connection/site_files.h"
#include "core/cluster/http/allowed_paths.h"
#include "core/formats/scenario/quantities.h"
#include "core/formats/text_file.h"
#include "core/model/rule_set.h"
#include "core/model/text.h"

#include <QHostAddress>
#include <QSslCertificate>

#include <algorithm>

namespace yarnscope {

namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostManagers = 8;

Result<> resolveAddresses(const ClusterProfile& profile, Connection& connection)
{
    const Origin origin{.file = "URL"};
    if (profile.addresses.empty()) {
        return failure(origin,
                       phrase("Cluster", "Give the address of a ResourceManager, or a yarn-site.xml that has one."));
    }
    if (profile.addresses.size() > mostManagers) {
        return failure(origin, phrase("Cluster", "A cluster has at most %1 addresses.").arg(mostManagers));
    }
    for (const std::string& text : profile.addresses) {
        Result<ManagerAddress> address = parseManagerAddress(text, origin);
        if (!address) {
            return failure(address.error());
        }
        if (std::ranges::count(connection.managers, address->name, &ManagerAddress::name) == 0) {
            connection.managers.push_back(std::move(*address));
        }
    }
    const QUrl& first = connection.managers.front().rest;
    connection.title = profile.name.empty() ? first.authority().toStdString() : profile.name;
    return {};
}

Result<> resolveOtherServers(const ClusterProfile& profile, Connection& connection)
{
    const auto parseInto = [](std::optional<QUrl>& target, auto parse, const std::string& text, const char* option) {
        return text.empty() ? Result<>{} : parse(text, {.file = option}).map([&](const QUrl& url) { target = url; });
    };
    connection.systemProxy = profile.proxy == "system";
    return parseInto(connection.timeline, parseTimelineAddress, profile.timeline, "--timeline")
        .and_then([&] { return parseInto(connection.jmx, parseJmxAddress, profile.jmx, "--jmx"); })
        .and_then([&] {
            return parseInto(connection.proxy, parseProxyAddress, connection.systemProxy ? "" : profile.proxy,
                             "--proxy");
        });
}

Result<> resolveCertificates(const ClusterProfile& profile, Connection& connection)
{
    if (profile.caFile.empty()) {
        return {};
    }
    const Result<std::string> text = readTextFile(profile.caFile);
    if (!text) {
        return failure({.file = "--ca-file"}, phrase("Cluster", "%1 cannot be read as PEM text: %2")
                                                  .arg(profile.caFile)
                                                  .arg(text.error().text.english()));
    }
    for (const std::string& line : splitList(*text, '\n')) {
        connection.certificates += QByteArray::fromStdString(line) + '\n';
    }
    if (QSslCertificate::fromData(connection.certificates).isEmpty()) {
        return failure({.file = "--ca-file"},
                       phrase("Cluster", "%1 holds no certificate in PEM form. “keytool -exportcert -rfc” writes one "
                                         "from a Java trust store.")
                           .arg(profile.caFile));
    }
    return {};
}

Result<> readPaceDuration(const std::string& text, const char* option, Millis& target)
{
    if (text.empty()) {
        return {};
    }
    return parseDuration(text, {.file = option}).and_then([&](Millis duration) -> Result<> {
        if (duration < 100ms || duration > 1h) {
            return failure({.file = option}, phrase("Cluster", "It must be from 100ms to 1h."));
        }
        target = duration;
        return {};
    });
}

Result<> resolvePace(const ClusterProfile& profile, Connection& connection)
{
    return readPaceDuration(profile.interval, "--interval", connection.interval)
        .and_then([&] { return readPaceDuration(profile.timeout, "--timeout", connection.limits.deadline); })
        .and_then([&] {
            return parseWholeNumber(profile.budget.empty() ? "20" : profile.budget, 1, 1000, {.file = "--budget"});
        })
        .map([&](std::int64_t budget) {
            connection.budget = static_cast<double>(budget);
            connection.limits.silence = connection.limits.deadline / 2;
        });
}

Result<> resolveChoices(const ClusterProfile& profile, Connection& connection)
{
    connection.readsLog = profile.log != "off";
    connection.logFile = connection.readsLog ? profile.log : "";
    if (!isAllowedPath("/logs/" + connection.logFile)) {
        return failure({.file = "--log"},
                       phrase("Cluster", "“%1” is not the name of a file in /logs.").arg(profile.log));
    }
    if (!profile.hadoop.empty() && !nearestHadoopVersion(profile.hadoop)) {
        return failure({.file = "--hadoop"},
                       phrase("Cluster", "“%1” is not a version such as 3.4.1.").arg(profile.hadoop));
    }
    connection.hadoop = profile.hadoop;
    if (profile.timezone.empty()) {
        return {};
    }
    return LogClock::named(profile.timezone).map([&](const LogClock& zone) { connection.zone = zone; });
}

bool travelsInTheClear(const QUrl& url)
{
    return url.scheme() == u"http" && url.host() != u"localhost" && !QHostAddress(url.host()).isLoopback();
}

Result<> resolveSignIn(const ClusterRequest& request, Connection& connection)
{
    connection.user = std::string(trimmed(request.profile.user));
    connection.password = request.password;
    connection.proxyPassword = request.proxyPassword;
    if (connection.password.empty()) {
        return {};
    }
    if (connection.user.empty()) {
        return failure({.file = "--user"}, phrase("Cluster", "A password needs a user."));
    }
    std::vector<QUrl> servers{connection.timeline.value_or(QUrl()), connection.jmx.value_or(QUrl())};
    std::ranges::transform(connection.managers, std::back_inserter(servers), &ManagerAddress::rest);
    if (std::ranges::any_of(servers, travelsInTheClear)) {
        return failure({.file = "URL"},
                       phrase("Cluster", "A password is sent only over https://, or to this machine."));
    }
    return {};
}

} // namespace

Result<Connection> resolveConnection(const ClusterRequest& request)
{
    Result<Configuration> files = readSiteFiles(request.profile.configurations);
    if (!files) {
        return failure(files.error());
    }
    ClusterProfile profile = request.profile;
    Connection connection{.notes = std::move(files->notices)};
    // A site's own addresses may be out of reach of one who was given others, such as a gateway's.
    if (profile.addresses.empty()) {
        fillFromSite(profile, files->properties);
    }
    connection.settings = std::move(files->properties);
    for (const auto step : {resolveAddresses, resolveOtherServers, resolveCertificates, resolvePace, resolveChoices}) {
        if (const Result<> resolved = step(profile, connection); !resolved) {
            return failure(resolved.error());
        }
    }
    return resolveSignIn(request, connection)
        .and_then([&] { return parseDuration(request.since.empty() ? "0" : request.since, {.file = "--since"}); })
        .map([&](Millis since) {
            connection.since = since;
            return std::move(connection);
        });
}

} // namespace yarnscope
