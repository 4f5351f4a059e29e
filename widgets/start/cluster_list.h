#pragma once

#include "core/cluster/connection/cluster_request.h"

#include <QWidget>

class QVBoxLayout;

namespace yarnscope {

/// The start page's way to a real cluster: a button for the dialog, and the saved ones.
class ClusterList : public QWidget {
    Q_OBJECT

public:
    explicit ClusterList(QWidget* parent = nullptr);

    void setClusters(const std::vector<ClusterProfile>& clusters);

signals:
    void dialogRequested();
    void clusterChosen(const yarnscope::ClusterProfile& profile);

private:
    QVBoxLayout* m_cards;
};

} // namespace yarnscope
