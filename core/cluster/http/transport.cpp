#include "core/cluster/http/transport.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

namespace yarnscope {

namespace {

constexpr Millis stopCheckInterval{100};

class SystemProxies : public QNetworkProxyFactory {
public:
    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery& query) override { return systemProxyForQuery(query); }
};

double inSeconds(Millis duration)
{
    return std::chrono::duration<double>(duration).count();
}

/// Waits for one reply and takes it in.
class Download {
public:
    Download(QNetworkReply& reply, const ReplyLimits& limits) : m_reply(reply), m_limits(limits) {}

    Fetched<HttpReply> run(const StopCheck& stopped)
    {
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, &m_loop, [&] { checkTime(stopped); });
        QObject::connect(&m_reply, &QNetworkReply::metaDataChanged, &m_loop, [this] { takeHeaders(); });
        QObject::connect(&m_reply, &QNetworkReply::readyRead, &m_loop, [this] { takeBytes(); });
        QObject::connect(&m_reply, &QNetworkReply::finished, &m_loop, &QEventLoop::quit);
        QObject::connect(&m_reply, &QNetworkReply::sslErrors, &m_loop,
                         [this](const QList<QSslError>& errors) { m_tlsError = errors.value(0); });
        m_reply.setReadBufferSize(qint64{1} << 20U);
        watch.start(stopCheckInterval);
        if (!m_reply.isFinished()) {
            m_loop.exec();
        }
        takeHeaders();
        takeBytes();
        if (m_fault) {
            return tl::unexpected(*m_fault);
        }
        if (isError() || m_reply.error() == QNetworkReply::NoError) {
            return std::move(m_result);
        }
        return explainNetworkError();
    }

private:
    [[nodiscard]] bool isError() const { return m_result.status >= 300 && m_result.status != 407; }

    [[nodiscard]] tl::unexpected<Fault> fault(Fault::Kind kind, Phrase cause) const
    {
        return faultAt(kind, shownAddress(m_reply.url()), std::move(cause));
    }

    void giveUp(Fault::Kind kind, Phrase cause)
    {
        if (!m_fault) {
            m_fault = fault(kind, std::move(cause)).value();
        }
        m_loop.quit();
    }

    void takeHeaders()
    {
        m_result.status = m_reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        for (const auto& [name, value] : m_reply.rawHeaderPairs()) {
            m_result.headers[name.toLower()] = value;
        }
        // Jetty announces a body with this status, and never sends it.
        if (m_result.status == 416) {
            m_loop.quit();
        }
    }

    void takeBytes()
    {
        constexpr qint64 piece = qint64{1} << 18U;
        constexpr qsizetype longestErrorBody = qsizetype{1} << 16U;
        m_silence.setRemainingTime(m_limits.silence);
        while (!m_fault && m_reply.isOpen() && m_reply.bytesAvailable() > 0) {
            const QByteArray bytes = m_reply.read(std::min(piece, m_reply.bytesAvailable()));
            if (bytes.isEmpty()) {
                return;
            }
            if (isError() && m_result.body.size() > longestErrorBody) {
                m_loop.quit();
                return;
            }
            if (!isError() && m_result.body.size() + bytes.size() > m_limits.bytes) {
                giveUp(Fault::Kind::Oversized, phrase("Cluster", "The reply is larger than the limit of %1 MiB.")
                                                   .arg(std::max<qsizetype>(m_limits.bytes >> 20U, 1)));
                return;
            }
            m_result.body += bytes;
        }
    }

    void checkTime(const StopCheck& stopped)
    {
        if (stopped()) {
            giveUp(Fault::Kind::Stopped, phrase("Cluster", "Stopped before the answer came."));
        } else if (m_silence.hasExpired()) {
            giveUp(Fault::Kind::Slow, phrase("Cluster", "No answer came for %L1 s. The server may be overloaded, or a "
                                                        "firewall may be in the way.")
                                          .arg(inSeconds(m_limits.silence)));
        } else if (m_deadline.hasExpired()) {
            giveUp(Fault::Kind::Slow,
                   phrase("Cluster", "The reply had not ended after %L1 s.").arg(inSeconds(m_limits.deadline)));
        }
    }

    [[nodiscard]] tl::unexpected<Fault> explainTlsError() const
    {
        Phrase cause = phrase("Cluster", "TLS failed: %1. If the port serves plain HTTP, use http://.")
                           .arg(m_reply.errorString().toStdString());
        if (m_tlsError.error() == QSslError::HostNameMismatch) {
            cause = phrase("Cluster", "The certificate is for “%1”. Use that name in the address.")
                        .arg(m_tlsError.certificate().subjectDisplayName().toStdString());
        } else if (m_tlsError.error() != QSslError::NoError) {
            cause = phrase("Cluster", "The certificate is not trusted: %1. Give the CA file of its issuer, “%2”.")
                        .arg(m_tlsError.errorString().toStdString())
                        .arg(m_tlsError.certificate().issuerDisplayName().toStdString());
        }
        return fault(Fault::Kind::Tls, std::move(cause));
    }

    [[nodiscard]] tl::unexpected<Fault> explainNetworkError() const
    {
        using enum Fault::Kind;
        const QNetworkReply::NetworkError error = m_reply.error();
        // Qt's own text may quote the address with its query.
        const std::string detail =
            m_reply.errorString().replace(m_reply.url().toString(), m_reply.url().host()).toStdString();
        if (error == QNetworkReply::ProxyAuthenticationRequiredError) {
            return fault(SignIn, phrase("Cluster", "The proxy wants a login. Name the user in its address, and put the "
                                                   "password in YARNSCOPE_PROXY_PASSWORD."));
        }
        if (error >= QNetworkReply::ProxyConnectionRefusedError && error <= QNetworkReply::UnknownProxyError) {
            return fault(Unreachable, phrase("Cluster", "The proxy failed: %1. Check its address.").arg(detail));
        }
        if (m_result.status != 0) {
            return fault(Cut, phrase("Cluster", "The reply broke off before its end: %1.").arg(detail));
        }
        switch (error) {
        case QNetworkReply::ConnectionRefusedError:
            return fault(Unreachable, phrase("Cluster", "The connection was refused. Check the port, and that the "
                                                        "server is running."));
        case QNetworkReply::HostNotFoundError:
            return fault(Unreachable, phrase("Cluster", "The host is unknown. Check its name, or give a proxy."));
        case QNetworkReply::SslHandshakeFailedError:
            return explainTlsError();
        case QNetworkReply::RemoteHostClosedError:
        case QNetworkReply::ProtocolFailure:
            return fault(Cut, phrase("Cluster", "The server closed the connection, or does not speak HTTP. If the port "
                                                "serves TLS, use https://."));
        default:
            return fault(Unreachable, phrase("Cluster", "The request failed: %1.").arg(detail));
        }
    }

    QNetworkReply& m_reply;
    ReplyLimits m_limits;
    QDeadlineTimer m_silence{m_limits.silence};
    QDeadlineTimer m_deadline{m_limits.deadline};
    QEventLoop m_loop;
    QSslError m_tlsError;
    HttpReply m_result;
    std::optional<Fault> m_fault;
};

} // namespace

bool waitUnlessStopped(Millis duration, const StopCheck& stopped)
{
    const QDeadlineTimer end(duration, Qt::PreciseTimer);
    while (!stopped() && !end.hasExpired()) {
        QEventLoop loop;
        QTimer::singleShot(std::min(Millis(end.remainingTime()), stopCheckInterval), &loop, &QEventLoop::quit);
        loop.exec();
    }
    return !stopped();
}

std::string shownAddress(const QUrl& url)
{
    return url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment).toStdString();
}

HttpTransport::HttpTransport(const Connection& connection, StopCheck stopped)
    : m_limits(connection.limits),
      m_stopped(std::move(stopped)),
      m_certificates(connection.certificates),
      m_network(std::make_unique<QNetworkAccessManager>())
{
    if (connection.systemProxy) {
        m_network->setProxyFactory(new SystemProxies);
    } else if (const auto& proxy = connection.proxy) {
        m_network->setProxy({proxy->scheme() == u"http" ? QNetworkProxy::HttpProxy : QNetworkProxy::Socks5Proxy,
                             proxy->host(), static_cast<quint16>(proxy->port()), proxy->userName(),
                             QString::fromStdString(connection.proxyPassword)});
    } else {
        m_network->setProxy(QNetworkProxy::NoProxy);
    }
}

HttpTransport::~HttpTransport() = default;

Fetched<HttpReply> HttpTransport::get(const QUrl& url, const HttpHeaders& headers, qsizetype mostBytes)
{
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    for (const auto attribute :
         {QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::CookieSaveControlAttribute,
          QNetworkRequest::AuthenticationReuseAttribute}) {
        request.setAttribute(attribute, QNetworkRequest::Manual);
    }
    // Honest replies shrink by more than Qt allows. Our own limit counts what comes out.
    request.setDecompressedSafetyCheckThreshold(-1);
    request.setRawHeader("User-Agent", "yarnscope/" + QCoreApplication::applicationVersion().toUtf8());
    for (const auto& [name, value] : headers.asKeyValueRange()) {
        request.setRawHeader(name, value);
    }
    // Qt signs in to a proxy by itself only for a tunnel, since we keep it from answering challenges.
    if (const QNetworkProxy proxy = m_network->proxy();
        url.scheme() == u"http" && proxy.type() == QNetworkProxy::HttpProxy && !proxy.user().isEmpty()) {
        request.setRawHeader("Proxy-Authorization",
                             "Basic " + (proxy.user() + u':' + proxy.password()).toUtf8().toBase64());
    }
    if (url.scheme() == u"https" && !m_certificates.isEmpty()) {
        if (!m_tls) {
            m_tls = std::make_unique<QSslConfiguration>(QSslConfiguration::defaultConfiguration());
            // Beside the system's, a self-signed certificate would be hidden by any other of the same name.
            m_tls->setCaCertificates(QSslCertificate::fromData(m_certificates));
        }
        request.setSslConfiguration(*m_tls);
    }
    ReplyLimits limits = m_limits;
    limits.bytes = std::min(limits.bytes, mostBytes);
    const std::unique_ptr<QNetworkReply> reply(m_network->get(request));
    Fetched<HttpReply> result = Download(*reply, limits).run(m_stopped);
    if (!reply->isFinished()) {
        reply->abort();
    }
    return result;
}

} // namespace yarnscope
