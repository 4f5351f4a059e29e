#include "app/window/connections.h"

#include "app/window/documents.h"
#include "widgets/connect/connect_dialog.h"
#include "widgets/start/cluster_list.h"

#include <QAction>

namespace yarnscope {

namespace {

ClusterRequest requestWithoutDialog(const ClusterProfile& profile)
{
    return {.profile = profile, .proxyPassword = qEnvironmentVariable("YARNSCOPE_PROXY_PASSWORD").toStdString()};
}

} // namespace

Connections::Connections(Session& session, Documents& documents, ClusterList& list, const QString& file,
                         QWidget& window)
    : QObject(&window), m_documents(documents), m_window(window), m_book(file.toStdString())
{
    QAction* action = documents.actions().connect;
    connect(action, &QAction::triggered, this, [this] { showDialog(requestWithoutDialog({})); });
    connect(&list, &ClusterList::dialogRequested, action, &QAction::trigger);
    connect(&list, &ClusterList::clusterChosen, this,
            [this](const ClusterProfile& profile) { m_documents.connectTo(requestWithoutDialog(profile)); });
    connect(&m_book, &ClusterBook::changed, &list, [this, &list] { list.setClusters(m_book.clusters()); });
    connect(&documents, &Documents::opening, this, [this] { m_pending.reset(); });
    connect(&documents, &Documents::connecting, this, [this](const ClusterRequest& request) { m_pending = request; });
    connect(&session, &Session::opened, this, [this] { m_pending.reset(); });
    // The test shows which step fails, and the dialog is where a password is typed.
    connect(&session, &Session::openFailed, this, [this] {
        if (const auto request = std::exchange(m_pending, std::nullopt)) {
            showDialog(*request)->test();
        }
    });
    m_book.reload();
}

ConnectDialog* Connections::showDialog(const ClusterRequest& request)
{
    auto* dialog = new ConnectDialog(m_book, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setRequest(request);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_documents.connectTo(dialog->request()); });
    m_book.reload();
    dialog->open();
    return dialog;
}

} // namespace yarnscope
