#pragma once

#include "core/cluster/http/transport.h"

namespace yarnscope {

/// How we sign in at one server. It learns the way from the server's challenge, and keeps its cookies in memory.
class SignIn {
public:
    enum class Way : std::uint8_t { Anonymous, Simple, Kerberos, Password };

    SignIn(const std::string& user, const std::string& password);

    /// Adds the credentials to a request.
    void prepare(QUrl& url, HttpHeaders& headers);
    void keepCookies(const HttpReply& reply);
    /// After a 401: gets ready for another try, or says why there is none. `again` tells that this was that try.
    Result<> answer(const HttpReply& challenge, const QUrl& url, bool again);

    [[nodiscard]] Way way() const { return m_way; }
    [[nodiscard]] std::string user() const { return m_user.toStdString(); }

private:
    Result<> answerKerberos(const QUrl& url, bool again);

    QByteArray m_user;
    QByteArray m_password;
    Way m_way = Way::Anonymous;
    /// A server takes each only once.
    QByteArray m_token;
    QMap<QByteArray, QByteArray> m_cookies;
};

} // namespace yarnscope
