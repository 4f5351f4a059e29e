#include "core/observation/observer.h"

#include "core/observation/books.h"
#include "core/observation/demand/demand_inference.h"

#include <utility>

namespace yarnscope {

namespace {

/// How far facts, and then events, are held back when the past is read, unless there are too many.
constexpr Millis foresight = std::chrono::minutes(10);
constexpr std::size_t mostHeldFacts = 200'000;
constexpr std::size_t mostHeldEvents = 300'000;

} // namespace

class Observer::Private {
public:
    explicit Private(EventSink& events) : inference(events) {}

    /// Applies the facts up to `time`, and up to `latest` those that are too many to hold.
    void applyUpTo(Millis time, Millis latest)
    {
        while (dated.hasDue(dated.size() > mostHeldFacts ? latest : time)) {
            const Millis at = std::max(dated.firstTime(), books.now().value_or(sent.value_or(Millis::min())));
            applyStandingFacts(at);
            dated.popInto([&](const Fact& fact) { books.apply(at, fact); });
            if (inference.held() > mostHeldEvents && inference.oldest() < at) {
                release(inference.oldest());
            }
        }
    }

    void applyStandingFacts(Millis time)
    {
        for (const Fact& fact : standing) {
            books.apply(time, fact);
        }
        standing.clear();
    }

    void release(Millis time)
    {
        inference.release(time);
        sent = std::max(sent.value_or(time), time);
    }

    observation::DemandInference inference;
    observation::Books books{inference};
    observation::Agenda<Fact> dated;
    /// Those without a time, which count from the start or at the end.
    std::vector<Fact> standing;
    std::vector<Fact> undated;
    std::optional<Millis> sent;
};

Observer::Observer(EventSink& events) : m_private(std::make_unique<Private>(events)) {}

Observer::~Observer() = default;

void Observer::assumeNodes(std::int64_t count, const fact::Amounts& capacity)
{
    m_private->books.assumeNodes(count, capacity);
}

void Observer::add(Fact fact)
{
    Private& self = *m_private;
    if (std::optional<Fact> earlier = self.books.learn(fact)) {
        const Millis time = *earlier->time;
        self.dated.push(time, std::move(*earlier));
    }
    if (const std::optional<Millis> time = fact.time) {
        self.dated.push(*time, std::move(fact));
    } else {
        (observation::countsFromStart(fact) ? self.standing : self.undated).push_back(std::move(fact));
    }
}

void Observer::advanceTo(Millis time)
{
    Private& self = *m_private;
    self.books.goLive();
    // The first release settles what counts from the start, so it waits for the first facts.
    if (!self.books.now() && self.dated.empty() && self.undated.empty()) {
        self.sent = std::max(self.sent.value_or(time), time);
        return;
    }
    self.applyUpTo(time, time);
    time = std::max(time, self.books.now().value_or(time));
    self.applyStandingFacts(time);
    for (const Fact& fact : std::exchange(self.undated, {})) {
        self.books.apply(time, fact);
    }
    self.books.advanceTo(time);
    self.release(time);
}

void Observer::readUpTo(Millis time)
{
    Private& self = *m_private;
    self.applyUpTo(time - foresight, time);
    if (self.inference.held() > 0 && self.inference.oldest() <= *self.books.now() - foresight) {
        self.release(*self.books.now() - foresight);
    }
}

void Observer::finish()
{
    Private& self = *m_private;
    self.applyUpTo(Millis::max(), Millis::max());
    const Millis end = self.books.now().value_or(Millis{});
    self.applyStandingFacts(end);
    for (const Fact& fact : std::exchange(self.undated, {})) {
        self.books.apply(end, fact);
    }
    self.books.finish();
    self.release(end);
}

std::optional<Millis> Observer::now() const
{
    return m_private->sent;
}

void Observer::report(ImportReport& report) const
{
    m_private->books.report(report);
}

} // namespace yarnscope
