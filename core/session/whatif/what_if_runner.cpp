#include "core/session/whatif/what_if_runner.h"

#include "core/analysis/whatif/fork.h"
#include "core/scheduler/cluster.h"
#include "core/session/explainer.h"
#include "core/session/whatif/change_xml.h"

namespace yarnscope {
namespace {

constexpr int outsetTopic = 0;
constexpr int forkTopic = 1;
/// The part of the progress that forking stands for.
constexpr double forkingShare = 0.2;

whatif::Outset outsetOf(const Vantage& vantage)
{
    const scheduler::Cluster& cluster = vantage.engine().cluster();
    whatif::Outset outset{.settings = whatif::presentSettings(vantage.properties(), vantage.engine().rules().version),
                          .nodes = cluster.nodeCount,
                          .nodeSize = cluster.largestNode};
    for (const scheduler::Queue& queue : cluster.queues) {
        if (queue.present && queue.isLeaf()) {
            outset.leaves.push_back(queue.path());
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
            .and_then([&](const whatif::ForkChoice& choice) { return rewind.at(forkTimeOf(rewind, choice.time)); })
            .map(outsetOf);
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
