#pragma once

#include <QMap>
#include <QThread>
#include <QUrl>

#include <functional>
#include <mutex>

class QTcpServer;
class QTcpSocket;

namespace yarnscope::testing {

struct MockRequest {
    QByteArray method;
    /// As sent: with its query, and with the server if this is a proxy.
    QByteArray target;
    /// By their names in lower case.
    QMap<QByteArray, QByteArray> headers;

    [[nodiscard]] QByteArray path() const { return QUrl::fromEncoded(target).path().toUtf8(); }
};

struct MockReply {
    enum class Manner : std::uint8_t {
        Whole,
        /// Nothing is sent.
        Silent,
        /// A byte now and then, for ever.
        Endless,
        /// Half of the announced body, and then the connection closes.
        Cut,
    };

    int status = 200;
    QByteArray body;
    QMap<QByteArray, QByteArray> headers;
    Manner manner = Manner::Whole;
    std::chrono::milliseconds delay{};
};

/// An HTTP server on a free loopback port, with a thread of its own.
class MockServer {
public:
    /// It is called on the server's thread.
    using Handler = std::function<MockReply(const MockRequest&)>;

    /// With `keyAndCertificate`, as PEM, it serves TLS.
    explicit MockServer(Handler handler, const QByteArray& keyAndCertificate = {});
    ~MockServer();
    Q_DISABLE_COPY_MOVE(MockServer)

    [[nodiscard]] std::string url() const;
    [[nodiscard]] std::vector<MockRequest> requests() const;
    void forgetRequests();
    /// Refuses connections, but keeps the port.
    void setListening(bool listening);
    /// Runs it on the server's thread, between two requests, and waits for it.
    void change(const std::function<void()>& task);

private:
    void serve(QTcpSocket& socket);

    Handler m_handler;
    bool m_secure;
    quint16 m_port = 0;
    mutable std::mutex m_mutex;
    std::vector<MockRequest> m_requests;
    QThread m_thread;
    QObject* m_context = new QObject;
    QTcpServer* m_server = nullptr;
};

} // namespace yarnscope::testing
