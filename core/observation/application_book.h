#pragma once

#include "core/observation/agenda.h"
#include "core/observation/node_book.h"
#include "core/observation/queue_book.h"

#include <array>

namespace yarnscope::observation {

struct ContainerDossier;

/// For each milestone, the strongest witness that has told of it.
class Witnesses {
public:
    void hear(Milestone milestone, Witness witness)
    {
        std::optional<Witness>& best = m_best[indexOf(milestone)];
        best = std::max(best.value_or(witness), witness);
        m_strongest = std::max(m_strongest, witness);
    }

    [[nodiscard]] bool told(Milestone milestone) const { return m_best[indexOf(milestone)].has_value(); }
    [[nodiscard]] bool outrank(Milestone milestone, Witness witness) const
    {
        return m_best[indexOf(milestone)] > witness;
    }
    /// Whether this one's details count for more than those so far.
    [[nodiscard]] bool yieldTo(Witness witness) const { return witness >= m_strongest; }

private:
    std::array<std::optional<Witness>, indexOf(Milestone::Ended) + 1> m_best;
    Witness m_strongest = Witness::User;
};

/// All that is known of an application, from facts that were released and from those that wait.
struct ApplicationDossier {
    ApplicationId id;
    Witnesses witnesses;
    std::int32_t waitingFacts = 0;
    std::string queueName;
    std::string user;
    std::string name;
    std::optional<int> priority;
    ApplicationReport report;
    std::optional<Outcome> outcome;
    std::optional<Refusal> refusal;
    /// By attempt.
    std::map<int, ContainerId> masters;

    /// Set once it has been announced.
    std::optional<QueueId> queue;
    /// It has been learnt of since it was last described.
    bool stale = false;
    bool activated = false;
    bool running = false;
    bool ended = false;
    int attempt = 0;
    bool attemptOpen = false;
    Millis lastHeard{};
    std::vector<PartitionId> demandPartitions;
    std::vector<ContainerDossier*> containers;
};

class ApplicationBook {
public:
    ApplicationBook(Outlet& outlet, QueueBook& queues, NodeBook& nodes)
        : m_outlet(outlet), m_queues(queues), m_nodes(nodes)
    {
    }

    /// Each fact that is learnt must be applied, or given to done().
    ApplicationDossier& learn(const ApplicationId& id);
    void learn(const Fact& fact, const fact::Application& told);
    void learn(const fact::Attempt& told);
    void learnOwner(ApplicationDossier& application, const std::string& queue, const std::string& user);
    ApplicationDossier& done(const ApplicationId& id);

    /// Says whether it has just ended.
    bool apply(const Fact& fact, const fact::Application& told);
    void apply(const fact::Attempt& told);
    void apply(const fact::Requests& told);
    /// Announces it if need be, as one whose start was not seen.
    void meet(ApplicationDossier& application);
    void end(ApplicationDossier& application);
    void managerRestarted();

    /// Drops those that ended long ago, and that nothing refers to.
    void forget();

    [[nodiscard]] ApplicationDossier* find(const ApplicationId& id);
    /// By id.
    [[nodiscard]] std::vector<ApplicationDossier*> live();
    [[nodiscard]] std::int64_t announced() const { return m_announced; }
    [[nodiscard]] std::int64_t withoutQueue() const { return m_withoutQueue; }

private:
    void announce(ApplicationDossier& application, bool startSeen);
    void reject(ApplicationDossier& application, const Fact& fact);
    void describe(ApplicationDossier& application);
    void takeNews(ApplicationDossier& application, const fact::Application& told);
    bool reach(ApplicationDossier& application, Milestone milestone);

    Outlet& m_outlet;
    QueueBook& m_queues;
    NodeBook& m_nodes;
    std::unordered_map<ApplicationId, ApplicationDossier> m_dossiers;
    /// Those that were announced and have not ended.
    std::map<ApplicationId, ApplicationDossier*> m_live;
    Agenda<ApplicationId> m_ended;
    std::int64_t m_announced = 0;
    std::int64_t m_withoutQueue = 0;
};

} // namespace yarnscope::observation
