#include "tests/mock/mock_server.h"

#include "core/model/ensure.h"

#include <QSslKey>
#include <QSslServer>
#include <QTcpSocket>
#include <QTimer>

namespace yarnscope::testing {

namespace {

MockRequest parseMockRequest(const QByteArray& head)
{
    const QList<QByteArray> lines = head.split('\n');
    const QList<QByteArray> words = lines.first().split(' ');
    MockRequest request{.method = words.value(0), .target = words.value(1)};
    for (const QByteArray& line : lines.mid(1)) {
        const qsizetype colon = line.indexOf(':');
        request.headers[line.left(colon).toLower()] = line.mid(colon + 1).trimmed();
    }
    return request;
}

void sendMockReply(QTcpSocket& socket, const MockReply& reply)
{
    using enum MockReply::Manner;
    if (reply.manner == Silent) {
        return;
    }
    QByteArray head = "HTTP/1.1 " + QByteArray::number(reply.status) + " Mock\r\n";
    for (const auto& [name, value] : reply.headers.asKeyValueRange()) {
        head += name + ": " + value + "\r\n";
    }
    if (reply.manner != Endless && !reply.headers.contains("Content-Length")) {
        head += "Content-Length: " + QByteArray::number(reply.body.size()) + "\r\n";
    }
    socket.write(head + "\r\n" + (reply.manner == Cut ? reply.body.left(reply.body.size() / 2) : reply.body));
    if (reply.manner == Cut) {
        socket.disconnectFromHost();
    } else if (reply.manner == Endless) {
        auto* drip = new QTimer(&socket);
        QObject::connect(drip, &QTimer::timeout, &socket, [&socket] { socket.write(" "); });
        drip->start(10);
    }
}

} // namespace

MockServer::MockServer(Handler handler, const QByteArray& keyAndCertificate)
    : m_handler(std::move(handler)), m_secure(!keyAndCertificate.isEmpty())
{
    m_context->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_context, &QObject::deleteLater);
    m_thread.start();
    change([&] {
        if (m_secure) {
            auto* server = new QSslServer(m_context);
            QSslConfiguration tls;
            tls.setPrivateKey(QSslKey(keyAndCertificate, QSsl::Rsa));
            tls.setLocalCertificate(QSslCertificate(keyAndCertificate));
            tls.setPeerVerifyMode(QSslSocket::VerifyNone);
            server->setSslConfiguration(tls);
            m_server = server;
        } else {
            m_server = new QTcpServer(m_context);
        }
        QObject::connect(m_server, &QTcpServer::pendingConnectionAvailable, m_context,
                         [this] { serve(*m_server->nextPendingConnection()); });
        ENSURE(m_server->listen(QHostAddress::LocalHost));
        m_port = m_server->serverPort();
    });
}

MockServer::~MockServer()
{
    m_thread.quit();
    m_thread.wait();
}

void MockServer::change(const std::function<void()>& task)
{
    QMetaObject::invokeMethod(m_context, task, Qt::BlockingQueuedConnection);
}

std::string MockServer::url() const
{
    return (m_secure ? "https://127.0.0.1:" : "http://127.0.0.1:") + std::to_string(m_port);
}

std::vector<MockRequest> MockServer::requests() const
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

void MockServer::forgetRequests()
{
    const std::scoped_lock lock(m_mutex);
    m_requests.clear();
}

void MockServer::setListening(bool listening)
{
    change([&] {
        m_server->close();
        qDeleteAll(m_server->findChildren<QTcpSocket*>());
        if (listening) {
            ENSURE(m_server->listen(QHostAddress::LocalHost, m_port));
        } else {
            ENSURE(
                (new QTcpSocket(m_server))->bind(QHostAddress::LocalHost, m_port, QAbstractSocket::ReuseAddressHint));
        }
    });
}

void MockServer::serve(QTcpSocket& socket)
{
    const auto answer = [this, &socket, received = std::make_shared<QByteArray>()] {
        *received += socket.readAll();
        // A TLS handshake on a plain port.
        if (received->startsWith('\x16')) {
            sendMockReply(socket, {.status = 400, .body = "no", .manner = MockReply::Manner::Cut});
        } else if (received->startsWith('\x05')) {
            // SOCKS 5: it needs no login, grants the connection, and then answers in place of the server.
            constexpr qsizetype greetingBytes = 3;
            const bool greeting = std::exchange(*received, {}).size() == greetingBytes;
            socket.write(QByteArray::fromHex(greeting ? "0500" : "050000017f0000010000"));
        } else if (received->endsWith("\r\n\r\n")) {
            const MockRequest request = parseMockRequest(std::exchange(*received, {}).trimmed());
            {
                const std::scoped_lock lock(m_mutex);
                m_requests.push_back(request);
            }
            const MockReply reply = m_handler(request);
            QTimer::singleShot(reply.delay, &socket, [&socket, reply] { sendMockReply(socket, reply); });
        }
    };
    QObject::connect(&socket, &QTcpSocket::readyRead, m_context, answer);
    QObject::connect(&socket, &QTcpSocket::disconnected, &socket, &QObject::deleteLater);
    answer();
}

} // namespace yarnscope::testing
