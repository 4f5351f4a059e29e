#pragma once

#include "core/formats/rest/settings/rebuilt_settings.h"
#include "core/formats/rest/watch/queue_watch.h"
#include "core/model/import_report.h"

namespace yarnscope::reply {

/// Gathers the scheduler's settings from the replies that state or betray them, and tells them when they change.
class SettingsWatch {
public:
    SettingsWatch(FactOutput& output, const QueueWatch& queues) : m_output(output), m_queues(queues) {}

    void read(const Reply& reply);
    void finishPoll();
    void report(ImportReport& report) const;

private:
    void readConfiguration(const Reply& reply);
    void noteSize(const Amount& size);
    void tell(const Properties& properties, Properties& told, fact::Settings::Strength strength);

    FactOutput& m_output;
    const QueueWatch& m_queues;
    Evidence m_evidence;
    /// The earliest reply of this poll that bears on the settings.
    std::optional<Reading> m_news;
    RebuiltSettings m_told;
};

} // namespace yarnscope::reply
