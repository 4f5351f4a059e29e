#pragma once

#include "core/formats/rest/poll_reader.h"

#include <QByteArray>
#include <QStringList>

namespace yarnscope::testing {

template <class Content>
struct Timed : Content {
    std::optional<Millis> time;
    std::optional<Millis> after;
    SourceLine source;
};

/// What a reader came to.
struct Told {
    std::vector<Fact> facts;
    ImportReport report;
    /// The cause, if it refused.
    std::optional<Error> error;

    template <class Content>
    [[nodiscard]] std::vector<Timed<Content>> all() const
    {
        std::vector<Timed<Content>> found;
        for (const Fact& fact : facts) {
            if (const auto* content = std::get_if<Content>(&fact.content)) {
                found.push_back({*content, fact.time, fact.after, fact.source});
            }
        }
        return found;
    }

    template <class Content>
    [[nodiscard]] std::vector<Timed<Content>> all(Milestone milestone) const
    {
        std::vector<Timed<Content>> found = all<Content>();
        std::erase_if(found, [milestone](const Content& one) { return one.milestone != milestone; });
        return found;
    }

    /// The weaker under the stronger.
    [[nodiscard]] Properties settings() const;
    /// Empty if it is not set. A key that does not start with "yarn." is the scheduler's.
    [[nodiscard]] std::string setting(const std::string& key) const;
    [[nodiscard]] fact::Counted counted() const;
    [[nodiscard]] QString cause() const;
};

Told readSaved(const std::vector<std::string>& paths);
/// In these bodies an apostrophe stands for a double quote.
Told readBodies(std::initializer_list<QByteArray> bodies);
QByteArray withQuotes(QByteArray body);

std::string replyFixture(const std::string& name);
/// Files of other people's clusters, which a checkout may have beside it, in the given folder and below.
QStringList sharedFiles(const QString& folder, const QStringList& patterns);

bool mentions(const std::vector<Notice>& notices, std::string_view words);

} // namespace yarnscope::testing
