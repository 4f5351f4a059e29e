#pragma once

#include "core/analysis/vantage.h"
#include "core/analysis/waits/wait.h"

#include <mutex>

namespace yarnscope::waiting {

/// Whether copies of it are slow to make and to run, so that fewer and shorter trials have to do.
bool isLarge(const scheduler::Cluster& cluster);

/// How long a copy of this cluster runs on at most.
Millis trialLengthFor(const Vantage& vantage);

/// A copy that runs on, and notes when each request first gets a container.
class Trial : private EventSink {
public:
    /// Changed settings may round a request to less than before.
    enum class Sizes : std::uint8_t { Same, MayShrink };

    explicit Trial(Vantage copy, Sizes sizes = Sizes::Same);

    /// Runs on until the request is served, but no longer than `length()` from the start. That may shrink meanwhile.
    std::optional<Millis> runUntilServed(const Wait& wait, const std::function<Millis()>& length);

    [[nodiscard]] bool hasServed(const ApplicationId& application) const { return m_served.contains(application); }
    [[nodiscard]] const Vantage& vantage() const { return m_copy; }

private:
    struct Served {
        std::int32_t priority = 0;
        Resource size;
        Millis after{};
    };

    void accept(Millis at, const Event& event) override;
    [[nodiscard]] std::optional<Millis> servedAfter(const Wait& wait) const;

    Vantage m_copy;
    Sizes m_sizes;
    Millis m_start;
    Millis m_run{};
    std::unordered_map<ApplicationId, std::vector<Served>> m_served;
};

/// The copy that is not changed. All waits of a moment share it, and any thread may ask it.
class UnchangedRun {
public:
    explicit UnchangedRun(const Vantage& vantage) : m_vantage(vantage) {}

    std::optional<Millis> servedAfter(const Wait& wait);
    /// Whether one of them has got a container as far as servedAfter() has run.
    bool hasServedAnyOf(const std::vector<ApplicationId>& applications);

private:
    const Vantage& m_vantage;
    std::mutex m_mutex;
    std::optional<Trial> m_trial;
};

} // namespace yarnscope::waiting
