#pragma once

#include "core/model/fact.h"
#include "core/model/import_report.h"

#include <QByteArray>

namespace yarnscope::testing {

struct ReadLog {
    std::vector<Fact> facts;
    ImportReport report;
    /// Empty if all went well.
    std::string error;

    template <class Content>
    [[nodiscard]] std::vector<Content> all() const
    {
        std::vector<Content> found;
        for (const Fact& fact : facts) {
            if (const auto* content = std::get_if<Content>(&fact.content)) {
                found.push_back(*content);
            }
        }
        return found;
    }

    [[nodiscard]] std::vector<fact::Container> containers(Milestone milestone) const;
    /// Every sentence of the report, one a line.
    [[nodiscard]] QString notes() const;
};

/// Recognises and reads files, folders or archives, as an import does.
ReadLog readLogFiles(const std::vector<std::string>& paths, const std::string& timezone = {});
ReadLog readLogText(const QByteArray& text, const std::string& timezone = {});

/// A line in Hadoop's own layout, on 2 March 2024 at `time`.
QByteArray logLine(const QByteArray& time, const QByteArray& message);

/// Empty if the folder `shared` does not lie beside the checkout.
QString sharedFolder();

} // namespace yarnscope::testing
