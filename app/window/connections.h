#pragma once

#include "core/session/live/cluster_book.h"

class QWidget;

namespace yarnscope {

class ClusterList;
class ConnectDialog;
class Documents;
class Session;

/// Takes the user from the start page or the menu to a cluster, through the dialog where needed.
class Connections : public QObject {
    Q_OBJECT

public:
    /// `file` holds the saved clusters.
    Connections(Session& session, Documents& documents, ClusterList& list, const QString& file, QWidget& window);

private:
    ConnectDialog* showDialog(const ClusterRequest& request);

    Documents& m_documents;
    QWidget& m_window;
    ClusterBook m_book;
    /// Until it has been connected to, or something else is opened.
    std::optional<ClusterRequest> m_pending;
};

} // namespace yarnscope
