#include "core/cluster/http/kerberos.h"

#include <QScopeGuard>

#include <gssapi/gssapi.h>
#include <gssapi/gssapi_krb5.h>

#include <array>

namespace yarnscope {

namespace {

std::string gssStatusText(OM_uint32 major, OM_uint32 minor)
{
    OM_uint32 ignored = 0;
    OM_uint32 more = 0;
    gss_buffer_desc buffer{};
    gss_display_status(&ignored, minor != 0 ? minor : major, minor != 0 ? GSS_C_MECH_CODE : GSS_C_GSS_CODE,
                       GSS_C_NO_OID, &more, &buffer);
    const QByteArray text(static_cast<const char*>(buffer.value), static_cast<qsizetype>(buffer.length));
    gss_release_buffer(&ignored, &buffer);
    return text.toStdString();
}

/// SPNEGO would hide these causes behind "cannot find mechanisms to negotiate".
Result<> checkKerberosTicket()
{
    OM_uint32 minor = 0;
    OM_uint32 secondsLeft = 0;
    gss_cred_id_t credential = GSS_C_NO_CREDENTIAL;
    const OM_uint32 major = gss_acquire_cred(&minor, GSS_C_NO_NAME, GSS_C_INDEFINITE, gss_mech_set_krb5, GSS_C_INITIATE,
                                             &credential, nullptr, &secondsLeft);
    gss_release_cred(&minor, &credential);
    if (GSS_ROUTINE_ERROR(major) == GSS_S_CREDENTIALS_EXPIRED || (major == GSS_S_COMPLETE && secondsLeft == 0)) {
        return failure({}, phrase("Cluster", "Your Kerberos ticket has expired: run kinit."));
    }
    if (major != GSS_S_COMPLETE) {
        return failure({}, phrase("Cluster", "The server wants Kerberos, and you have no ticket: run kinit."));
    }
    return {};
}

} // namespace

Result<QByteArray> kerberosToken(const std::string& host)
{
    if (const Result<> ticket = checkKerberosTicket(); !ticket) {
        return failure(ticket.error());
    }
    OM_uint32 minor = 0;
    gss_name_t server = GSS_C_NO_NAME;
    gss_ctx_id_t context = GSS_C_NO_CONTEXT;
    gss_buffer_desc token{};
    const auto release = qScopeGuard([&] {
        OM_uint32 ignored = 0;
        gss_release_buffer(&ignored, &token);
        gss_delete_sec_context(&ignored, &context, GSS_C_NO_BUFFER);
        gss_release_name(&ignored, &server);
    });

    std::string service = "HTTP@" + host;
    gss_buffer_desc serviceName{.length = service.size(), .value = service.data()};
    std::array<unsigned char, 6> spnegoArcs{0x2b, 0x06, 0x01, 0x05, 0x05, 0x02};
    gss_OID_desc spnego{.length = spnegoArcs.size(), .elements = spnegoArcs.data()};
    OM_uint32 major = gss_import_name(&minor, &serviceName, GSS_C_NT_HOSTBASED_SERVICE, &server);
    if (major == GSS_S_COMPLETE) {
        // No flags: above all, the ticket is not delegated to the server.
        major = gss_init_sec_context(&minor, GSS_C_NO_CREDENTIAL, &context, server, &spnego, 0, GSS_C_INDEFINITE,
                                     GSS_C_NO_CHANNEL_BINDINGS, GSS_C_NO_BUFFER, nullptr, &token, nullptr, nullptr);
    }
    if (GSS_ERROR(major) != 0) {
        return failure({},
                       phrase("Cluster", "Kerberos gives no ticket for HTTP/%1 (%2). Use the server's own name, not "
                                         "an alias or an IP address, and check krb5.conf.")
                           .arg(host)
                           .arg(gssStatusText(major, minor)));
    }
    return QByteArray(static_cast<const char*>(token.value), static_cast<qsizetype>(token.length));
}

} // namespace yarnscope
