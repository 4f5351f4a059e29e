#include "core/cluster/http/sign_in.h"

#include "core/cluster/http/kerberos.h"

#include <QNetworkCookie>

#include <utility>

namespace yarnscope {

SignIn::SignIn(const std::string& user, const std::string& password)
    : m_user(QByteArray::fromStdString(user)), m_password(QByteArray::fromStdString(password))
{
    if (!user.empty()) {
        m_way = password.empty() ? Way::Simple : Way::Password;
    }
}

void SignIn::prepare(QUrl& url, HttpHeaders& headers)
{
    if (m_way == Way::Simple) {
        const QString name = QString::fromLatin1("user.name=" + m_user.toPercentEncoding());
        url.setQuery(url.hasQuery() ? url.query(QUrl::FullyEncoded) + u'&' + name : name, QUrl::StrictMode);
    } else if (m_way == Way::Password) {
        // Unasked, because a gateway may otherwise send us to its login page.
        headers["Authorization"] = "Basic " + (m_user + ':' + m_password).toBase64();
    } else if (!m_token.isEmpty()) {
        headers["Authorization"] = "Negotiate " + std::exchange(m_token, {}).toBase64();
    }
    if (!m_cookies.isEmpty()) {
        headers["Cookie"] = m_cookies.values().join("; ");
    }
}

void SignIn::keepCookies(const HttpReply& reply)
{
    constexpr qsizetype mostCookies = 16;
    for (const QNetworkCookie& cookie : QNetworkCookie::parseCookies(reply.headers.value("set-cookie"))) {
        m_cookies.remove(cookie.name());
        if (!cookie.value().isEmpty() && cookie.value() != R"("")" && m_cookies.size() < mostCookies) {
            m_cookies[cookie.name()] = cookie.toRawForm(QNetworkCookie::NameAndValueOnly);
        }
    }
}

Result<> SignIn::answer(const HttpReply& challenge, const QUrl& url, bool again)
{
    const QByteArray schemes = challenge.headers.value("www-authenticate").toLower();
    m_cookies.clear();
    if (schemes.contains("negotiate") && (m_way != Way::Password || !schemes.contains("basic"))) {
        return answerKerberos(url, again);
    }
    if (m_way == Way::Password) {
        return failure(
            {}, phrase("Cluster", "The password of “%1” was refused. Connect again with the right one.").arg(user()));
    }
    if (schemes.contains("basic")) {
        return failure({}, phrase("Cluster", "The server wants a user and a password. Give them in the dialog, or with "
                                             "--user and YARNSCOPE_PASSWORD."));
    }
    if (m_way == Way::Simple) {
        return failure({}, phrase("Cluster", "The server does not accept the user “%1”.").arg(user()));
    }
    // Hadoop's own clients give the name of the account too.
    m_user = qEnvironmentVariable("HADOOP_USER_NAME", qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME")))
                 .toUtf8();
    if (m_user.isEmpty() || again) {
        return failure({},
                       phrase("Cluster", "The server wants a user's name. Give one in the dialog, or with --user."));
    }
    m_way = Way::Simple;
    return {};
}

Result<> SignIn::answerKerberos(const QUrl& url, bool again)
{
    m_way = Way::Kerberos;
    const std::string host = url.host().toStdString();
    if (again) {
        return failure({},
                       phrase("Cluster", "The server refused the Kerberos ticket for HTTP/%1. Use its own name, not "
                                         "an alias or an IP address, and check that the clocks agree.")
                           .arg(host));
    }
    return kerberosToken(host).map([&](QByteArray token) { m_token = std::move(token); });
}

} // namespace yarnscope
