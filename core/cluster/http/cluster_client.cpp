#include "core/cluster/http/cluster_client.h"

#include "core/cluster/http/allowed_paths.h"
#include "core/formats/rest/reply.h"

#include <QDateTime>
#include <QLocale>

namespace yarnscope {

namespace {

/// Log files come in pieces that are smaller than this.
constexpr qsizetype mostRangeBytes = qsizetype{8} << 20U;

QUrl serverOf(const QUrl& url)
{
    return url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

tl::unexpected<Fault> explainRedirect(const HttpReply& reply, const QUrl& url)
{
    const QByteArray refresh = reply.headers.value("refresh");
    const QByteArray target = reply.headers.value("location", refresh.mid(refresh.indexOf('=') + 1));
    // Only the server is named, since the rest may hold a token.
    return faultAt(Fault::Kind::Redirected, shownAddress(url),
                   phrase("Cluster",
                          "It redirects to %1, and redirects are not followed. If that is the active "
                          "ResourceManager, add its address. If it is a login page, give a user and a password.")
                       .arg(shownAddress(serverOf(url.resolved(QUrl::fromEncoded(target))))),
                   reply.status);
}

tl::unexpected<Fault> explainRefusal(const HttpReply& reply, const QUrl& url, const std::string& said)
{
    Phrase cause = phrase("Cluster", "The server answers with status %1.").arg(reply.status);
    if (reply.status == 404) {
        cause =
            phrase("Cluster", "The server does not have this (status 404). Check the port, and a gateway's base path.");
    } else if (reply.status == 403) {
        cause =
            phrase("Cluster", "You may not read this (status 403). Ask an administrator, or connect as another user.");
    } else if (!said.empty()) {
        cause = phrase("Cluster", "The server answers with status %1: %2").arg(reply.status).arg(said);
    }
    return faultAt(Fault::Kind::Refused, shownAddress(url), std::move(cause), reply.status);
}

/// What an error's body says, unless it quotes the request's credentials.
std::string safeRefusalText(const HttpReply& reply, const Connection& connection)
{
    const QByteArray said = QByteArray::fromStdString(reply::errorMessage(reply.body.toStdString()));
    for (const std::string& secret : std::initializer_list<std::string>{connection.password, connection.proxyPassword,
                                                                        "Basic ", "Negotiate ", "hadoop.auth", "&s="}) {
        if (!secret.empty() && said.contains(secret.c_str())) {
            return {};
        }
    }
    return QString::fromUtf8(said).simplified().left(300).toStdString();
}

} // namespace

std::optional<Millis> parseHttpTime(const QByteArray& text)
{
    // Hadoop sends Date twice, and Qt joins the two.
    const QString first = QString::fromLatin1(text.mid(5, 20));
    const QDate date = QLocale::c().toDate(first.left(11), QStringLiteral("dd MMM yyyy"));
    const QTime time = QTime::fromString(first.mid(12), Qt::ISODate);
    if (!date.isValid() || !time.isValid()) {
        return std::nullopt;
    }
    return Millis(QDateTime(date, time, Qt::UTC).toMSecsSinceEpoch());
}

ClusterClient::ClusterClient(Connection connection, StopCheck stopped)
    : m_connection(std::move(connection)),
      m_stopped(std::move(stopped)),
      m_transport(m_connection, m_stopped),
      m_budget(m_connection.budget,
               m_connection.budget *
                   std::clamp(std::chrono::duration<double>(m_connection.interval).count(), 1.0, 10.0)),
      m_epoch(QDateTime::currentMSecsSinceEpoch())
{
    m_clock.start();
}

Fetched<QUrl> ClusterClient::locate(std::size_t manager, const std::string& path) const
{
    if (!isAllowedPath(path)) {
        return faultAt(Fault::Kind::NotAsked, path,
                       phrase("Cluster", "This is not among the paths that may be asked for."));
    }
    const ManagerAddress& address = m_connection.managers.at(manager);
    std::optional<QUrl> base = path.starts_with("/jmx") && m_connection.jmx ? m_connection.jmx : address.root;
    std::string_view below = path;
    if (const std::string_view rest = "/ws/v1/cluster"; path.starts_with(rest)) {
        base = address.rest;
        below.remove_prefix(rest.size());
    } else if (path.starts_with("/ws/")) {
        base = m_connection.timeline;
    }
    if (!base) {
        return faultAt(Fault::Kind::NotAsked, address.name,
                       phrase("Cluster", "This address has no route to %1.").arg(path.substr(0, path.find('?'))));
    }
    return QUrl(base->toString(QUrl::FullyEncoded) + QString::fromUtf8(below));
}

SignIn& ClusterClient::signInFor(const QUrl& url)
{
    return m_signIns.try_emplace(serverOf(url), m_connection.user, m_connection.password).first->second;
}

Fetched<HttpReply> ClusterClient::send(QUrl url, HttpHeaders headers)
{
    if (!waitUnlessStopped(m_budget.take(elapsed()), m_stopped)) {
        return faultAt(Fault::Kind::Stopped, shownAddress(url), phrase("Cluster", "Stopped before the answer came."));
    }
    SignIn& signIn = signInFor(url);
    signIn.prepare(url, headers);
    const Millis asked = elapsed();
    Fetched<HttpReply> reply =
        m_transport.get(url, headers, headers.contains("Range") ? mostRangeBytes : m_connection.limits.bytes);
    m_meter.add(elapsed(), elapsed() - asked, reply ? reply->body.size() : 0);
    if (reply) {
        signIn.keepCookies(*reply);
        // Other servers, and the standby, have clocks of their own.
        if (reply->status == 200 && (!m_clockIsSet || url.path().endsWith(u"/v1/cluster/metrics"))) {
            setClock(*reply, asked);
        }
    }
    return reply;
}

void ClusterClient::setClock(const HttpReply& reply, Millis asked)
{
    // The header is cut to the second, so it only bounds the clock. Each reply narrows the bounds.
    if (const std::optional<Millis> date = parseHttpTime(reply.headers.value("date"))) {
        m_epoch = std::clamp(m_epoch, *date - elapsed() - Millis(1), *date + Millis(1001) - asked);
        m_clockIsSet = true;
    }
}

Fetched<ClusterReply> ClusterClient::get(std::size_t manager, const std::string& path, const QByteArray& range)
{
    const Fetched<QUrl> url = locate(manager, path);
    if (!url) {
        return tl::unexpected(url.error());
    }
    SignIn& signIn = signInFor(*url);
    if (const auto refused = m_refusedPasswords.find(&signIn);
        refused != m_refusedPasswords.end() && elapsed() < refused->second.second) {
        return tl::unexpected(refused->second.first);
    }
    // Qt asks for gzip unless told otherwise.
    HttpHeaders headers{{"Accept", path.starts_with("/logs") ? "*/*" : "application/json"}};
    if (!range.isEmpty()) {
        headers.insert({{"Range", "bytes=" + range}, {"Accept-Encoding", "identity"}});
    }
    Fetched<HttpReply> reply = send(*url, headers);
    for (bool again = false; reply && reply->status == 401; again = true) {
        if (const Result<> ready = signIn.answer(*reply, *url, again); !ready) {
            const auto fault = faultAt(Fault::Kind::SignIn, shownAddress(*url), ready.error().text, reply->status);
            // Hadoop also answers 401 to a user who is signed in, for what that user may not see.
            if (signIn.way() == SignIn::Way::Password && path.ends_with("/info")) {
                m_refusedPasswords[&signIn] = {fault.value(), elapsed() + std::chrono::minutes(30)};
            }
            return fault;
        }
        reply = send(*url, headers);
    }
    if (!reply) {
        return tl::unexpected(reply.error());
    }
    // Hadoop 2.6 redirects with status 200.
    if (reply->status / 100 == 3 || reply->headers.contains("refresh")) {
        return explainRedirect(*reply, *url);
    }
    if (reply->status != 200 && reply->status != 206) {
        return explainRefusal(*reply, *url, safeRefusalText(*reply, m_connection));
    }
    return ClusterReply{.http = std::move(*reply), .address = shownAddress(*url), .time = now(), .elapsed = elapsed()};
}

} // namespace yarnscope
