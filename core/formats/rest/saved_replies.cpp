#include "core/formats/rest/saved_replies.h"

#include "core/formats/rest/poll_reader.h"
#include "core/formats/rest/saved/reply_notes.h"
#include "core/formats/rest/saved/reply_times.h"

#include <algorithm>
#include <set>

namespace yarnscope {
namespace {

using reply::SavedReply;

/// Tells where one poll ends: at a pause, or where the same thing is asked for again.
class PollCutter {
public:
    bool startsAnother(const SavedReply& saved)
    {
        constexpr Millis pause{5000};
        const reply::Reply& reply = saved.reply;
        const bool ofCluster = reply.kind == reply::Kind::Scheduler || reply.kind == reply::Kind::Metrics ||
                               reply.kind == reply::Kind::Applications || reply.kind == reply::Kind::Nodes;
        const auto subject =
            std::tuple(reply.kind, reply.beans.empty(),
                       reply.containers.empty() ? ApplicationId{} : reply.containers.front().id.application);
        const bool counts = ofCluster || !reply.beans.empty() || !reply.containers.empty();
        const bool another = (counts && m_subjects.contains(subject)) || saved.time - m_last > pause;
        if (another) {
            m_subjects.clear();
        }
        m_subjects.insert(subject);
        m_last = saved.time;
        return another;
    }

private:
    std::set<std::tuple<reply::Kind, bool, ApplicationId>> m_subjects;
    Millis m_last{};
};

class SavedReplyStream : public FactStream {
public:
    explicit SavedReplyStream(std::vector<InputFile> files) : m_files(std::move(files)) {}

    Result<bool> read(std::vector<Fact>& facts) override
    {
        if (m_next < m_files.size()) {
            return readFile(m_files[m_next++]).map([] { return true; });
        }
        if (m_replies.empty()) {
            return failure(!m_withoutData.empty()
                               ? m_withoutData.front()
                               : Error{{m_files.front().name},
                                       phrase("Replies", "This table only dates replies. Give them with it.")});
        }
        m_report.assumed = reply::dateReplies(m_replies, m_requests);
        readPolls(facts);
        addCoverage(facts);
        reply::describeReplies(m_replies, m_report);
        std::ranges::move(m_withoutData, std::back_inserter(m_report.found));
        m_replies.clear();
        return false;
    }

    [[nodiscard]] double fractionRead() const override
    {
        return static_cast<double>(m_next) / static_cast<double>(m_files.size());
    }

    void report(ImportReport& report) const override
    {
        for (const auto list : {&ImportReport::found, &ImportReport::assumed, &ImportReport::toAskFor}) {
            std::ranges::copy(m_report.*list, std::back_inserter(report.*list));
        }
    }

private:
    Result<> readFile(const InputFile& input)
    {
        Result<reply::SavedFile> file = reply::readSavedFile(input);
        if (!file && input.named) {
            return failure(file.error());
        }
        if (!file) {
            m_withoutData.push_back(file.error());
            return {};
        }
        std::ranges::move(file->replies, std::back_inserter(m_replies));
        std::ranges::move(file->requests, std::back_inserter(m_requests));
        // One for a file is enough, however many replies it has.
        if (!file->withoutData.empty()) {
            m_withoutData.push_back(std::move(file->withoutData.front()));
        }
        return {};
    }

    void readPolls(std::vector<Fact>& facts)
    {
        PollReader reader;
        // With nothing to draw over time, the totals are all that the beans have to show.
        if (m_replies.size() == 1) {
            reader.countFromStart();
        }
        PollCutter cutter;
        Millis latest{};
        for (const SavedReply& saved : m_replies) {
            if (cutter.startsAnother(saved)) {
                std::ranges::move(reader.finishPoll(), std::back_inserter(facts));
            }
            reader.read({.path = saved.path, .sent = saved.time, .answered = saved.time}, saved.reply);
            latest = std::max(latest, saved.time);
        }
        std::ranges::move(reader.finishPoll(), std::back_inserter(facts));
        // No further poll will explain the ends that wait for one.
        std::ranges::move(reader.finishPoll(), std::back_inserter(facts));
        // The recording lasts until the last reply, even if that brought no news.
        facts.push_back({.time = latest > Millis::zero() ? std::optional(latest) : std::nullopt,
                         .witness = Witness::Reply,
                         .content = fact::Manager{}});
        reader.report(m_report);
    }

    /// Where no reply gives the queues' usage, the containers of the past are the best measure of it.
    void addCoverage(std::vector<Fact>& facts) const
    {
        std::optional<TimeRange> span;
        for (const SavedReply& saved : m_replies) {
            if (saved.reply.scheduler) {
                return;
            }
            for (const reply::Container& container : saved.reply.containers) {
                if (container.allocated && reply::tellsOfThePast(saved.reply)) {
                    const TimeRange before = span.value_or(TimeRange{*container.allocated, saved.time});
                    span = {std::min(before.start, *container.allocated), std::max(before.end, saved.time)};
                }
            }
        }
        if (span) {
            facts.insert(facts.begin(),
                         {.time = span->start, .witness = Witness::Timeline, .content = fact::Coverage{}});
            facts.push_back(
                {.time = span->end, .witness = Witness::Timeline, .content = fact::Coverage{.begins = false}});
        }
    }

    std::vector<InputFile> m_files;
    std::size_t m_next = 0;
    std::vector<SavedReply> m_replies;
    std::vector<reply::LoggedRequest> m_requests;
    std::vector<Notice> m_withoutData;
    ImportReport m_report;
};

} // namespace

Result<std::unique_ptr<FactStream>> readSavedReplies(std::vector<InputFile> files)
{
    if (files.empty()) {
        return failure({}, phrase("Replies", "No file was given."));
    }
    return std::make_unique<SavedReplyStream>(std::move(files));
}

} // namespace yarnscope
