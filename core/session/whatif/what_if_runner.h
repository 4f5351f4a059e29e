#pragma once

#include "core/analysis/whatif/setting_guide.h"
#include "core/session/whatif/question.h"
#include "core/session/worker_thread.h"

#include <atomic>

namespace yarnscope {

class Explainer;

namespace whatif {

/// What there is to change at one moment.
struct Outset {
    std::vector<PresentSetting> settings;
    std::vector<std::string> leaves;
    std::int64_t nodes = 0;
    /// Of the largest.
    Resource nodeSize;
};

using ComparisonPtr = std::shared_ptr<const Comparison>;

} // namespace whatif

/// Answers what-ifs about the open recording. It forks on the explainer's thread and runs on others, so explanations
/// go on meanwhile. Call it from the GUI thread, where its signals come too.
class WhatIfRunner : public QObject {
    Q_OBJECT

public:
    explicit WhatIfRunner(Explainer& explainer, QObject* parent = nullptr);
    ~WhatIfRunner() override;

    /// `from` is as in a Question. It ends in looked() or failed().
    void lookAt(const std::string& from);
    /// It ends in answered() or failed(), unless it is cancelled or overtaken.
    void ask(const whatif::Question& question);
    void cancel();
    [[nodiscard]] bool isBusy() const { return m_cancelled != nullptr; }

    /// It ends in saved() or failed().
    void saveXml(const whatif::Plan& plan, const std::string& path);

signals:
    void looked(const yarnscope::whatif::Outset& outset);
    /// From 0 to 1.
    void progressed(double fraction);
    void answered(const yarnscope::whatif::ComparisonPtr& comparison);
    void saved(const QString& path);
    void failed(const yarnscope::Notice& error);
    void busyChanged();

private:
    using Flag = std::shared_ptr<std::atomic<bool>>;

    void run(const whatif::Question& question, whatif::Study study);
    void finish(const Result<whatif::ComparisonPtr>& comparison);

    Explainer& m_explainer;
    /// Of the question in hand.
    Flag m_cancelled;
    WorkerThread m_thread{QStringLiteral("what-if")};
};

} // namespace yarnscope
