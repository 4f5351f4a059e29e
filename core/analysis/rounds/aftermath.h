#pragma once

#include "core/analysis/rounds/round_list.h"

namespace yarnscope {

/// A recorded container with the names that go with it.
struct NamedContainer {
    ContainerRecord record;
    /// Its name, or else its id.
    std::string application;
    std::string user;
    std::string queue;
    std::string node;
};

NamedContainer named(const Reader& reader, const ContainerRecord& container);

/// Space that nobody has taken by then counts as having stayed free.
inline constexpr Millis heirWindow{60'000};

/// What became of a container that a round warned or killed.
struct Fate {
    NamedContainer container;
    Millis time{};
    /// By this round.
    bool killed = false;
    /// The round that killed it, this one or a later one.
    std::optional<std::int64_t> killedIn;
    /// Of its warning that this round gave or acted on.
    std::optional<std::int64_t> warnedIn;
    /// Who got its space, if this round killed it.
    std::vector<NamedContainer> heirs;
};

std::vector<Fate> fatesOf(const Reader& reader, const RoundList& list, const RoundEntry& round);

/// For each of the containers, which have ended, the next allocations on its node that fill its memory. Where several
/// were on one node, they are served in order.
std::vector<std::vector<NamedContainer>> heirsOf(const Reader& reader, std::span<const ContainerRecord* const> ended);

} // namespace yarnscope
