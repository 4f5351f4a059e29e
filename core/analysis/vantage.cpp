#include "core/analysis/vantage.h"

#include "core/model/no_events.h"
#include "core/scheduler/cluster.h"
#include "core/simulation/changes.h"
#include "core/simulation/standstill.h"

namespace yarnscope {
namespace {

command::Ask repeatedAsk(const scheduler::Cluster& cluster, const ApplicationId& id, const scheduler::Request& request)
{
    command::Ask ask{.application = id,
                     .size = request.anywhere->size,
                     .count = request.wanted(),
                     .priority = request.key.priority,
                     .requestId = request.key.requestId,
                     .relaxTo = request.anywhere->relaxes ? command::RelaxTo::Any : command::RelaxTo::Rack,
                     .partition = cluster.partitionNames.name(request.partition)};
    for (const auto& [host, entry] : request.hosts) {
        ask.hosts.push_back({host, entry.count});
    }
    for (const auto& [rack, entry] : request.racks) {
        ask.racks.push_back({rack, entry.count});
        ask.relaxTo = entry.relaxes ? ask.relaxTo : command::RelaxTo::Node;
    }
    return ask;
}

/// What the running masters lack, by application.
std::vector<command::Ask> openAsksOf(const scheduler::Cluster& cluster)
{
    std::vector<command::Ask> asks;
    for (const auto& [id, slot] : cluster.applicationById) {
        const scheduler::Attempt& attempt = cluster[slot].attempt;
        for (const std::uint32_t index : attempt.openRequests) {
            if (attempt.master) {
                asks.push_back(repeatedAsk(cluster, id, attempt.requests[index]));
            }
        }
    }
    std::ranges::stable_sort(asks, {}, &command::Ask::application);
    return asks;
}

} // namespace

Vantage::Vantage(Simulation simulation) : m_state(std::move(simulation))
{
    std::get<Simulation>(m_state).ignoreTimeLimit();
}

Vantage::Vantage(Engine engine, Provenance provenance) : m_state(std::move(engine)), m_provenance(provenance) {}

const Engine& Vantage::engine() const
{
    return simulation() != nullptr ? simulation()->engine() : std::get<Engine>(m_state);
}

Millis Vantage::now() const
{
    return simulation() != nullptr ? simulation()->now() : engine().now();
}

const Properties& Vantage::properties() const
{
    return simulation() != nullptr ? simulation()->properties() : *engine().cluster().settings->properties;
}

const ResourceTypes& Vantage::types() const
{
    return simulation() != nullptr ? simulation()->scenario().types : engine().cluster().settings->start.types;
}

Result<> Vantage::intervene(const Change& change, const Observers& observers)
{
    auto* const running = std::get_if<Simulation>(&m_state);
    return running != nullptr ? running->intervene(change, observers)
                              : changeAtStandstill(std::get<Engine>(m_state), change, observers);
}

std::optional<Vantage> Vantage::changedBy(const Change& change) const
{
    Vantage copy = *this;
    auto* const running = std::get_if<Simulation>(&copy.m_state);
    const Result<> made = running != nullptr ? running->interveneOrSpoil(change) : copy.intervene(change);
    return made ? std::optional(std::move(copy)) : std::nullopt;
}

Result<> Vantage::restartWith(const change::Settings& settings)
{
    if (auto* const running = std::get_if<Simulation>(&m_state)) {
        return running->restartWith(settings);
    }
    auto& still = std::get<Engine>(m_state);
    const std::vector<command::Ask> asks = openAsksOf(still.cluster());
    NoEvents nobody;
    return simulated::propertiesAfter(settings, properties(), types())
        .and_then([&](Properties changed) { return still.restartWith(std::move(changed), nobody); })
        .map([&] {
            for (const command::Ask& ask : asks) {
                still.apply(ask, nobody);
            }
        });
}

void Vantage::runUntil(Millis time, const Observers& observers)
{
    if (auto* const running = std::get_if<Simulation>(&m_state)) {
        running->runUntil(time, observers);
    } else {
        runAtStandstill(std::get<Engine>(m_state), time, observers);
    }
}

} // namespace yarnscope
