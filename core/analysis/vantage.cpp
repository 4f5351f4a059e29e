#include "core/analysis/vantage.h"

#include "core/scheduler/cluster.h"
#include "core/simulation/standstill.h"

namespace yarnscope {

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

void Vantage::runUntil(Millis time, const Observers& observers)
{
    if (auto* const running = std::get_if<Simulation>(&m_state)) {
        running->runUntil(time, observers);
    } else {
        runAtStandstill(std::get<Engine>(m_state), time, observers);
    }
}

} // namespace yarnscope
