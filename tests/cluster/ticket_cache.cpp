#include "tests/cluster/ticket_cache.h"

#include <QDataStream>
#include <QDateTime>

namespace yarnscope::testing {

namespace {

constexpr const char* testRealm = "MOCK.TEST";
constexpr char aes128 = 17;

/// ASN.1, for contents of under 128 bytes.
QByteArray der(int tag, const QByteArray& content)
{
    return QByteArray(1, static_cast<char>(tag)) + static_cast<char>(content.size()) + content;
}

/// A Ticket of RFC 4120.
QByteArray hollowTicket(const QByteArrayList& server)
{
    const auto number = [](char value) { return der(0x02, QByteArray(1, value)); };
    const QByteArray name = der(0xa0, number(1)) + der(0xa1, der(0x30, der(0x1b, server[0]) + der(0x1b, server[1])));
    const QByteArray secret = der(0xa0, number(aes128)) + der(0xa2, der(0x04, "hollow"));
    return der(0x61, der(0x30, der(0xa0, number(5)) + der(0xa1, der(0x1b, testRealm)) + der(0xa2, der(0x30, name)) +
                                   der(0xa3, der(0x30, secret))));
}

void writePrincipal(QDataStream& out, const QByteArrayList& parts)
{
    out << quint32{1} << static_cast<quint32>(parts.size()) << QByteArray(testRealm);
    for (const QByteArray& part : parts) {
        out << part;
    }
}

} // namespace

TicketCache::TicketCache()
{
    qputenv("KRB5_CONFIG", m_folder
                               .write("krb5.conf", "[libdefaults]\ndefault_realm = MOCK.TEST\ndns_lookup_kdc = false\n"
                                                   "dns_lookup_realm = false\ndns_uri_lookup = false\nrdns = false\n"
                                                   "dns_canonicalize_hostname = false\nqualify_shortname = \"\"\n"
                                                   "[domain_realm]\n127.0.0.1 = MOCK.TEST\n")
                               .c_str());
    qputenv("KRB5CCNAME", ("FILE:" + m_folder.path("tickets")).c_str());
    qputenv("KRB5_CLIENT_KTNAME", ("FILE:" + m_folder.path("none")).c_str());
}

TicketCache::~TicketCache()
{
    for (const char* name : {"KRB5_CONFIG", "KRB5CCNAME", "KRB5_CLIENT_KTNAME"}) {
        qunsetenv(name);
    }
}

void TicketCache::write(std::chrono::seconds validFor) const
{
    // MIT's file format, version 4.
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << quint16{0x0504} << quint16{0};
    writePrincipal(out, {"ana"});
    const auto end = static_cast<quint32>(QDateTime::currentSecsSinceEpoch() + validFor.count());
    const quint32 start = end - 36'000;
    for (const QByteArrayList& server : {QByteArrayList{"krbtgt", testRealm}, QByteArrayList{"HTTP", "127.0.0.1"}}) {
        writePrincipal(out, {"ana"});
        writePrincipal(out, server);
        out << quint16{aes128} << QByteArray(16, 'k') << start << start << end << quint32{0} << quint8{0};
        out << quint32{0} << quint32{0} << quint32{0} << hollowTicket(server) << quint32{0};
    }
    m_folder.write("tickets", bytes);
}

} // namespace yarnscope::testing
