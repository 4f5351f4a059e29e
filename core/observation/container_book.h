#pragma once

#include "core/observation/container_dossier.h"
#include "core/observation/settings_book.h"
#include "core/observation/sight_book.h"

namespace yarnscope::observation {

/// Tells each container's life once, however many sources tell of it and wherever they start.
class ContainerBook {
public:
    struct Counts {
        std::int64_t containers = 0;
        std::int64_t reservations = 0;
        std::int64_t warnings = 0;
        std::int64_t kills = 0;
        std::int64_t recovered = 0;
        std::int64_t withoutStart = 0;
        std::int64_t withoutSize = 0;
        std::int64_t withoutEnd = 0;
        std::int64_t inferredKills = 0;
    };

    ContainerBook(Outlet& outlet, ApplicationBook& applications, NodeBook& nodes, SightBook& sight,
                  const SettingsBook& settings)
        : m_outlet(outlet), m_applications(applications), m_nodes(nodes), m_sight(sight), m_settings(settings)
    {
    }

    /// Says whether this is the first that is heard of it.
    bool learn(const Fact& fact, const fact::Container& told, bool fromManagerStart);
    void apply(const Fact& fact, const fact::Container& told);

    /// Ends what no source will tell the end of, at an unknown time.
    void abandon(ContainerDossier& container, std::optional<EndCause> cause);
    /// Call it just before the event. Reservations end, and containers wait to be recovered.
    void managerRestarts();

    /// When the next warning lapses.
    [[nodiscard]] std::optional<Millis> nextLapse() const;
    void lapse();
    /// Drops those that ended long ago.
    void forget();

    [[nodiscard]] const Counts& counts() const { return m_counts; }

private:
    using Phase = ContainerDossier::Phase;

    event::Placement place(ContainerDossier& container, ApplicationDossier& owner, const std::string& node);
    [[nodiscard]] bool isMaster(const ContainerDossier& container, const ApplicationDossier& owner) const;
    bool reserve(ContainerDossier& container, ApplicationDossier& owner, const fact::Container& told);
    void allocate(ContainerDossier& container, ApplicationDossier& owner, const fact::Container& told, bool startSeen);
    void cite(const Fact& fact, const ContainerId& id, Milestone milestone);
    bool applyToReservation(const Fact& fact, ContainerDossier& container, ApplicationDossier& owner);
    bool start(const Fact& fact, ContainerDossier& container, ApplicationDossier& owner);
    bool advance(ContainerDossier& container, ApplicationDossier& owner, const fact::Container& told);
    void revive(const Fact& fact, ContainerDossier& container, ApplicationDossier& owner);
    void recover(ContainerDossier& container);
    void complete(ContainerDossier& container, bool endSeen);
    void unreserve(ContainerDossier& container);
    void retire(ContainerDossier& container, Phase phase);
    void countLateKill(ContainerDossier& container, const ApplicationDossier& owner);

    Outlet& m_outlet;
    ApplicationBook& m_applications;
    NodeBook& m_nodes;
    SightBook& m_sight;
    const SettingsBook& m_settings;
    std::unordered_map<ContainerId, ContainerDossier> m_dossiers;
    Agenda<ContainerId> m_retired;
    Agenda<ContainerId> m_warnings;
    std::int32_t m_restarts = 0;
    Counts m_counts;
};

} // namespace yarnscope::observation
