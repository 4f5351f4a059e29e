#include "core/observation/outlet.h"

namespace yarnscope::observation {

Citation Outlet::cite(const Fact& fact, Milestone milestone)
{
    if (!m_lastFileNumber || m_lastFile != fact.source.file) {
        m_lastFile = fact.source.file;
        const std::size_t known = m_files.size();
        m_lastFileNumber = m_files.intern(m_lastFile ? std::string_view(*m_lastFile) : std::string_view());
        if (m_files.size() > known) {
            send(event::SourceAdded{m_files.name(*m_lastFileNumber)});
        }
    }
    const Millis earliest = fact.after.value_or(fact.time.value_or(m_now));
    return {.milestone = milestone,
            .file = *m_lastFileNumber,
            .line = fact.source.line,
            .column = fact.source.column,
            .slack = std::max(m_now - earliest, Millis{})};
}

std::optional<std::size_t> Outlet::typeOf(const std::string& name)
{
    if (const auto known = m_types.find(name)) {
        return known;
    }
    if (m_types.count() == maxResourceTypes) {
        m_droppedType = name;
        return std::nullopt;
    }
    m_types.names.push_back(name);
    return m_types.count() - 1;
}

Resource Outlet::resourceOf(const fact::Amounts& amounts)
{
    Resource resource = Resource::of(amounts.memoryMiB, amounts.vcores);
    for (const auto& [name, amount] : amounts.further) {
        if (const auto type = amount == 0 ? std::nullopt : typeOf(name)) {
            resource[*type] = amount;
        }
    }
    return resource;
}

std::optional<Resource> Outlet::resourceOf(const std::optional<fact::Amounts>& amounts)
{
    return amounts ? std::optional(resourceOf(*amounts)) : std::nullopt;
}

} // namespace yarnscope::observation
