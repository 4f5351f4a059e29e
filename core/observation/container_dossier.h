#pragma once

#include "core/observation/application_book.h"

namespace yarnscope::observation {

/// All that is known of a container, from facts that were released and from those that wait.
struct ContainerDossier {
    enum class Phase : std::uint8_t { Unborn, Reserved, Live, Ended };

    ContainerId id;
    Witnesses witnesses;
    std::int32_t waitingFacts = 0;
    NodeBook::Node* node = nullptr;
    std::optional<Resource> size;
    std::optional<std::int32_t> priority;
    std::optional<Locality> locality;
    bool master = false;
    Rare<ContainerReport> report;

    std::optional<EndCause> cause;
    std::optional<int> exitStatus;
    bool causeInferred = false;
    /// How much the account of its end is worth.
    int endRank = -1;
    /// When it was killed after a new ResourceManager had brought it back from its first end.
    std::optional<Millis> secondEnd;

    Phase phase = Phase::Unborn;
    /// Where it is reserved or runs, and its position among its application's containers.
    NodeBook::Node* place = nullptr;
    std::size_t position = 0;
    /// It has been learnt of since it was last described.
    bool stale = false;
    bool acquired = false;
    bool running = false;
    bool killable = false;
    bool awaitsRecovery = false;
    bool killCounted = false;
    /// It is in a second life, since its first end was sent before that could be known.
    bool revived = false;
    std::int32_t restartsAtEnd = 0;
    std::optional<Millis> warned;

    /// Takes the details of any fact, and the account of an end.
    void learn(const Fact& fact, const fact::Container& told, Outlet& outlet);
    void learnEnd(const Fact& fact, const fact::Container& told);
    /// Makes it ready for a second life.
    void forgetEnd();
    [[nodiscard]] event::Completed completion() const;
};

} // namespace yarnscope::observation
