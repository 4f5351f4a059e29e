#include "core/session/whatif/what_if_runner.h"

#include "core/session/explainer.h"
#include "core/session/whatif/change_xml.h"

#include <set>

namespace yarnscope {
namespace {

constexpr int outsetTopic = 0;
constexpr int forkTopic = 1;
/// The part of the progress that forking stands for.
constexpr double forkingShare = 0.2;

whatif::Outset outsetAt(Reader& reader, Millis time)
{
    const ClusterState& state = reader.stateAt(time);
    const HadoopVersion version = nearestHadoopVersion(reader.info().hadoopVersion).value_or(RuleSet{}.version);
    // What a real cluster was set to may have become known only later.
    const int configuration =
        state.configurations > 0 ? state.configurations : std::min(reader.head().configurations, 1);
    whatif::Outset outset{.settings = whatif::presentSettings(reader.settings(configuration), version)};
    const ClusterState& known = state.queues.size() > 1 ? state : reader.head();
    std::set<std::optional<QueueId>> parents;
    for (const QueueRecord& queue : known.queues) {
        parents.insert(queue.removed ? std::nullopt : queue.parent);
    }
    for (const QueueRecord& queue : known.queues) {
        if (!queue.removed && queue.parent && !parents.contains(queue.id)) {
            outset.leaves.push_back(queue.path);
        }
    }
    for (const NodeRecord& node : state.nodes) {
        if (!node.name.empty() && !node.removed) {
            ++outset.nodes;
            outset.nodeSize = node.capacity;
        }
    }
    return outset;
}

} // namespace

WhatIfRunner::WhatIfRunner(Explainer& explainer, QObject* parent) : QObject(parent), m_explainer(explainer)
{
    connect(&explainer, &Explainer::progressed, this, [this](const Explainer::Topic& topic, double fraction) {
        if (topic == Explainer::Topic{this, forkTopic} && isBusy()) {
            emit progressed(forkingShare * fraction);
        }
    });
}

WhatIfRunner::~WhatIfRunner()
{
    if (m_cancelled) {
        *m_cancelled = true;
    }
}

void WhatIfRunner::lookAt(const std::string& from)
{
    const auto look = [from](Rewind& rewind) {
        return whatif::forkChoiceOf({.from = from}, rewind.reader().recorded())
            .map([&](const whatif::ForkChoice& choice) { return outsetAt(rewind.reader(), choice.time); });
    };
    m_explainer.ask({this, outsetTopic}, look, [this](const Result<whatif::Outset>& outset) {
        if (outset) {
            emit looked(*outset);
        } else {
            emit failed(outset.error());
        }
    });
}

void WhatIfRunner::ask(const whatif::Question& question)
{
    cancel();
    m_cancelled = std::make_shared<std::atomic<bool>>(false);
    emit busyChanged();
    const auto fork = [question](Rewind& rewind) {
        return whatif::forkChoiceOf(question, rewind.reader().recorded())
            .and_then([&](const whatif::ForkChoice& choice) { return whatif::studyRecording(rewind, choice); });
    };
    m_explainer.ask({this, forkTopic}, fork, [this, question](Result<whatif::Study> study) {
        if (study) {
            run(question, std::move(*study));
        } else {
            finish(failure(study.error()));
        }
    });
}

void WhatIfRunner::run(const whatif::Question& question, whatif::Study study)
{
    m_thread.post([this, question, study = std::move(study), cancelled = m_cancelled] {
        const auto deliver = [&](auto news) {
            const auto unlessCancelled = [cancelled, news = std::move(news)] {
                if (!*cancelled) {
                    news();
                }
            };
            QMetaObject::invokeMethod(this, unlessCancelled, Qt::QueuedConnection);
        };
        const auto progress = [&](double done) {
            deliver([this, done] { emit progressed(forkingShare + ((1 - forkingShare) * done)); });
            return !*cancelled;
        };
        const Result<whatif::ComparisonPtr> comparison =
            whatif::answer(question, study, {.series = true, .progress = progress}).map([](whatif::Comparison made) {
                return std::make_shared<const whatif::Comparison>(std::move(made));
            });
        deliver([this, comparison] { finish(comparison); });
    });
}

void WhatIfRunner::finish(const Result<whatif::ComparisonPtr>& comparison)
{
    m_cancelled.reset();
    if (comparison) {
        emit answered(*comparison);
    } else {
        emit failed(comparison.error());
    }
    emit busyChanged();
}

void WhatIfRunner::cancel()
{
    if (const Flag cancelled = std::exchange(m_cancelled, nullptr)) {
        *cancelled = true;
        m_explainer.cancel({this, forkTopic});
        emit busyChanged();
    }
}

void WhatIfRunner::saveXml(const whatif::Plan& plan, const std::string& path)
{
    m_thread.post([this, plan, path] {
        const auto report = [this, path, written = whatif::writeChangeXml(plan, path)] {
            if (written) {
                emit saved(QString::fromStdString(path));
            } else {
                emit failed(written.error());
            }
        };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    });
}

} // namespace yarnscope
