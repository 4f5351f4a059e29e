#include "core/cluster/connection/address.h"

#include "core/model/text.h"

#include <QRegularExpression>

namespace yarnscope {

namespace {

Result<QUrl> parseServerUrl(const std::string& text, const QStringList& schemes, const Origin& origin)
{
    if (holdsPassword(text)) {
        return failure(origin, phrase("Cluster", "An address must not hold a password, since others could read it. "
                                                 "Give it in the dialog, or in YARNSCOPE_PASSWORD or "
                                                 "YARNSCOPE_PROXY_PASSWORD."));
    }
    const QUrl url(QString::fromStdString(std::string(trimmed(text))), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0 || !schemes.contains(url.scheme())) {
        // A query may hold a token.
        return failure(origin, phrase("Cluster", "“%1” is not an address such as %2://host:port.")
                                   .arg(text.substr(0, text.find('?')))
                                   .arg(schemes.first().toStdString()));
    }
    return url.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::NormalizePathSegments)
        .adjusted(QUrl::StripTrailingSlash);
}

Result<QUrl> parseWebUrl(const std::string& text, const Origin& origin)
{
    return parseServerUrl(text, {QStringLiteral("http"), QStringLiteral("https")}, origin)
        .and_then([&](const QUrl& url) -> Result<QUrl> {
            if (!url.userName().isEmpty()) {
                return failure(origin, phrase("Cluster", "Give the user by itself, not in the address."));
            }
            // Servlet containers drop what follows a semicolon, which would let a base path choose the endpoint.
            if (url.path().contains(u';') || url.path().contains(u'%')) {
                return failure(origin, phrase("Cluster", "The path of an address must not hold “;” or “%”."));
            }
            return url;
        });
}

QUrl withUrlPath(QUrl url, const QString& path)
{
    url.setPath(path);
    return url;
}

QString pathWithout(const QUrl& url, const char* ending)
{
    return url.path().remove(QRegularExpression(QStringLiteral("(%1)?/*$").arg(QLatin1StringView(ending))));
}

} // namespace

bool holdsPassword(std::string_view address)
{
    const std::size_t scheme = address.find("://");
    const std::string_view rest = address.substr(scheme == std::string_view::npos ? 0 : scheme + 3);
    const std::size_t at = rest.rfind('@');
    return at != std::string_view::npos && rest.find(':') < at;
}

Result<ManagerAddress> parseManagerAddress(const std::string& text, const Origin& origin)
{
    return parseWebUrl(text, origin).map([](const QUrl& url) {
        // Knox's RESOURCEMANAGER service has no /ws, and routes nothing else.
        const QString service = pathWithout(url, "(?<!/ws)/v1/cluster(/.*)?");
        if (service != pathWithout(url, "") || service.endsWith(u"/resourcemanager")) {
            return ManagerAddress{.name = withUrlPath(url, service).toString().toStdString(),
                                  .rest = withUrlPath(url, service + QStringLiteral("/v1/cluster"))};
        }
        const QString root =
            pathWithout(url, "/ws/v1/cluster(/.*)?|^/cluster(/.*)?|(?<=/yarn)/cluster(/.*)?|/ui2(/.*)?");
        return ManagerAddress{.name = withUrlPath(url, root).toString().toStdString(),
                              .rest = withUrlPath(url, root + QStringLiteral("/ws/v1/cluster")),
                              .root = withUrlPath(url, root)};
    });
}

Result<QUrl> parseTimelineAddress(const std::string& text, const Origin& origin)
{
    return parseWebUrl(text, origin).map([](const QUrl& url) {
        return withUrlPath(url, pathWithout(url, "/ws/v[12]/timeline|^/applicationhistory"));
    });
}

Result<QUrl> parseJmxAddress(const std::string& text, const Origin& origin)
{
    return parseWebUrl(text, origin).map([](const QUrl& url) { return withUrlPath(url, pathWithout(url, "/jmx")); });
}

Result<QUrl> parseProxyAddress(const std::string& text, const Origin& origin)
{
    return parseServerUrl(text, {QStringLiteral("http"), QStringLiteral("socks5")}, origin)
        .and_then([&](const QUrl& url) -> Result<QUrl> {
            if (url.port() < 0) {
                return failure(origin, phrase("Cluster", "The proxy's address needs a port."));
            }
            return url;
        });
}

} // namespace yarnscope
