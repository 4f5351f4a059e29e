#include "widgets/start/cluster_list.h"

#include "widgets/common/label.h"
#include "widgets/common/layouts.h"
#include "widgets/start/start_card.h"

#include <QPushButton>
#include <QVBoxLayout>

#include <span>

namespace yarnscope {

ClusterList::ClusterList(QWidget* parent) : QWidget(parent), m_cards(new QVBoxLayout)
{
    auto* sentence = new Label(tr("Give a ResourceManager's address. Nothing on the cluster is changed."),
                               TextStyle::Small, Label::Tone::Muted);
    sentence->setWordWrap(true);
    auto* button = new QPushButton(tr("Connect…"));
    connect(button, &QPushButton::clicked, this, &ClusterList::dialogRequested);
    m_cards->setSpacing(2);

    QVBoxLayout* column = stackIn(*this, {new Label(tr("Watch a cluster"), TextStyle::Strong), sentence});
    column->setSpacing(10);
    column->addWidget(button, 0, Qt::AlignLeft);
    column->addLayout(m_cards);
}

void ClusterList::setClusters(const std::vector<ClusterProfile>& clusters)
{
    constexpr std::size_t shown = 5;
    clearLayout(*m_cards);
    for (const ClusterProfile& profile : std::span(clusters).first(std::min(clusters.size(), shown))) {
        auto* card = new StartCard(StartCard::Kind::Cluster, QString::fromStdString(profile.name),
                                   QString::fromStdString(profile.addresses.empty() ? "" : profile.addresses.front()));
        connect(card, &StartCard::clicked, this, [this, profile] { emit clusterChosen(profile); });
        m_cards->addWidget(card);
    }
}

} // namespace yarnscope
