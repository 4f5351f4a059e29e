#pragma once

#include "core/cluster/connection/connection.h"
#include "core/cluster/http/fault.h"

#include <QMap>

#include <functional>
#include <memory>

class QNetworkAccessManager;
class QSslConfiguration;

namespace yarnscope {

/// Asked ten times a second during any wait.
using StopCheck = std::function<bool()>;

/// False if it was stopped. The thread's events are handled meanwhile.
bool waitUnlessStopped(Millis duration, const StopCheck& stopped);

/// By their names in lower case.
using HttpHeaders = QMap<QByteArray, QByteArray>;

struct HttpReply {
    int status = 0;
    HttpHeaders headers;
    /// That of an error may be cut short.
    QByteArray body;
};

/// One GET at a time, within limits of time and size. It follows no redirect, keeps no cookie and answers no
/// challenge. Make and use it on one thread, which it blocks.
class HttpTransport {
public:
    HttpTransport(const Connection& connection, StopCheck stopped);
    ~HttpTransport();
    Q_DISABLE_COPY_MOVE(HttpTransport)

    Fetched<HttpReply> get(const QUrl& url, const HttpHeaders& headers, qsizetype mostBytes);

private:
    ReplyLimits m_limits;
    StopCheck m_stopped;
    QByteArray m_certificates;
    std::unique_ptr<QNetworkAccessManager> m_network;
    /// Made at the first use, since starting TLS takes a while.
    std::unique_ptr<QSslConfiguration> m_tls;
};

/// For messages: without the query, which may name the user.
std::string shownAddress(const QUrl& url);

} // namespace yarnscope
