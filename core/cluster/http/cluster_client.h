#pragma once

#include "core/cluster/http/budget.h"
#include "core/cluster/http/sign_in.h"

#include <QElapsedTimer>

#include <map>

namespace yarnscope {

struct ClusterReply {
    HttpReply http;
    /// For origins.
    std::string address;
    /// When it came, by the cluster's clock and by ours.
    Millis time{};
    Millis elapsed{};

    [[nodiscard]] std::string_view body() const
    {
        return {http.body.constData(), static_cast<std::size_t>(http.body.size())};
    }
};

/// The only door to a cluster: GETs of allowed paths from configured addresses, within the budget.
/// Make and use it on one thread, which it blocks.
class ClusterClient {
public:
    ClusterClient(Connection connection, StopCheck stopped);

    /// `manager` indexes the connection's. `path` is as Hadoop itself serves it, such as /ws/v1/cluster/info, and
    /// `range` is that of HTTP, such as "0-99". Any reply but 200 or 206 is a fault.
    Fetched<ClusterReply> get(std::size_t manager, const std::string& path, const QByteArray& range = {});

    [[nodiscard]] const Connection& connection() const { return m_connection; }
    [[nodiscard]] const SignIn& signInAt(std::size_t manager)
    {
        return signInFor(m_connection.managers.at(manager).rest);
    }

    /// By the cluster's clock, as far as its replies tell it.
    [[nodiscard]] Millis now() const { return m_epoch + elapsed(); }
    /// Since connecting, by a steady clock.
    [[nodiscard]] Millis elapsed() const { return Millis(m_clock.elapsed()); }

    [[nodiscard]] bool hasBudgetLeft() const { return m_budget.left(elapsed()) >= 1; }
    [[nodiscard]] const CostMeter& meter() const { return m_meter; }

private:
    [[nodiscard]] Fetched<QUrl> locate(std::size_t manager, const std::string& path) const;
    SignIn& signInFor(const QUrl& url);
    Fetched<HttpReply> send(QUrl url, HttpHeaders headers);
    void setClock(const HttpReply& reply, Millis asked);

    Connection m_connection;
    StopCheck m_stopped;
    HttpTransport m_transport;
    RequestBudget m_budget;
    CostMeter m_meter;
    /// By scheme, host and port, so that no server sees another's cookie.
    std::map<QUrl, SignIn> m_signIns;
    /// With the time of the next try. Trying a wrong password at every poll would lock the account.
    std::map<const SignIn*, std::pair<Fault, Millis>> m_refusedPasswords;
    QElapsedTimer m_clock;
    Millis m_epoch;
    bool m_clockIsSet = false;
};

/// From a header such as Date.
std::optional<Millis> parseHttpTime(const QByteArray& text);

} // namespace yarnscope
