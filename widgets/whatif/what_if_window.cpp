#include "widgets/whatif/what_if_window.h"

#include "core/session/session.h"
#include "core/wording/expectations.h"
#include "core/wording/notices.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/painting.h"
#include "widgets/whatif/result_view.h"
#include "widgets/whatif/what_if_form.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

namespace yarnscope {

namespace {

constexpr int progressSteps = 1000;

class NoAnswerPage : public QWidget {
protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintEmptyState(painter, rect(), "what-if",
                        WhatIfWindow::tr("Change a setting, the nodes or the work, and press Compare to see who would "
                                         "lose and who would gain."));
    }
};

/// Queues that the run has not had yet take the next hues.
std::map<std::string, QueueColour> coloursByPath(const FramePtr& frame, const whatif::Comparison& comparison)
{
    std::map<std::string, QueueColour> colours;
    int taken = 0;
    for (const QueueRow& queue : frame ? std::span(frame->cluster->queues) : std::span<const QueueRow>()) {
        colours[queue.path] = queue.colour;
        taken += queue.colour.slot >= 0 ? 1 : 0;
    }
    for (const whatif::Variant& variant : comparison.variants) {
        for (const std::string& path : whatif::queuesOf(comparison.baseline.runs, variant.runs)) {
            const QueueColour next{.slot = taken % QueueColour::hues, .shade = taken / QueueColour::hues};
            taken += colours.try_emplace(path, next).second ? 1 : 0;
        }
    }
    return colours;
}

} // namespace

WhatIfWindow::WhatIfWindow(Session& session, QWidget* parent)
    : QDialog(parent, Qt::Window),
      m_session(session),
      m_runner(session.explainer()),
      m_form(new WhatIfForm),
      m_progress(new QProgressBar),
      m_cancel(new QPushButton(tr("Cancel"))),
      m_compare(new QPushButton(tr("Compare"))),
      m_errors(new Banner(Banner::Kind::Error)),
      m_pages(new QStackedWidget),
      m_result(new ResultView(m_runner))
{
    setWindowTitle(tr("What if – %1").arg(lessonText(session.status().title).simplified().remove(u'*')));
    m_pages->addWidget(new NoAnswerPage);
    m_pages->addWidget(m_result);
    auto* answer = new QWidget;
    fillWith(*answer, QPalette::Base);
    stackIn(*answer, {m_errors, m_pages})->setStretchFactor(m_pages, 1);
    auto* divider = new QWidget;
    divider->setFixedWidth(1);
    fillWith(*divider, QPalette::Mid);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createQuestionPane());
    layout->addWidget(divider);
    layout->addWidget(answer, 1);

    connect(m_compare, &QPushButton::clicked, this, &WhatIfWindow::compare);
    connect(m_cancel, &QPushButton::clicked, &m_runner, &WhatIfRunner::cancel);
    connect(m_form, &WhatIfForm::momentChanged, &m_runner, &WhatIfRunner::lookAt);
    connect(&m_runner, &WhatIfRunner::looked, m_form, &WhatIfForm::setOutset);
    connect(&m_runner, &WhatIfRunner::busyChanged, this, &WhatIfWindow::showBusy);
    connect(&m_runner, &WhatIfRunner::answered, this, &WhatIfWindow::showAnswer);
    connect(&m_runner, &WhatIfRunner::failed, this, &WhatIfWindow::showError);
    connect(&m_runner, &WhatIfRunner::progressed, this,
            [this](double done) { m_progress->setValue(std::max(m_progress->value(), qRound(done * progressSteps))); });
    showBusy();
    m_form->focusFirstSetting();
}

QWidget* WhatIfWindow::createQuestionPane()
{
    m_progress->setRange(0, progressSteps);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_progress->setAccessibleName(tr("Progress"));
    m_cancel->setObjectName("cancel");
    m_cancel->setAutoDefault(false);
    m_compare->setObjectName("compare");
    m_compare->setDefault(true);
    auto* footer = new QWidget;
    auto* buttons = new QHBoxLayout(footer);
    buttons->setContentsMargins(16, 10, 16, 12);
    buttons->setSpacing(8);
    buttons->addWidget(m_progress, 1);
    buttons->addWidget(m_cancel);
    buttons->addWidget(m_compare, 1);
    auto* pane = new QWidget;
    pane->setFixedWidth(320);
    stackIn(*pane, {m_form, createDivider(), footer})->setStretchFactor(m_form, 1);
    return pane;
}

void WhatIfWindow::compare()
{
    m_errors->setMessages({});
    if (const auto question = m_form->read()) {
        m_runner.ask(*question);
    }
}

void WhatIfWindow::reject()
{
    if (m_runner.isBusy()) {
        m_runner.cancel();
    } else {
        QDialog::reject();
    }
}

void WhatIfWindow::closeEvent(QCloseEvent* event)
{
    m_runner.cancel();
    QDialog::closeEvent(event);
}

void WhatIfWindow::showBusy()
{
    const bool busy = m_runner.isBusy();
    m_progress->setValue(0);
    m_progress->setVisible(busy);
    m_cancel->setVisible(busy);
    m_compare->setVisible(!busy);
}

void WhatIfWindow::showAnswer(const whatif::ComparisonPtr& comparison)
{
    m_result->present({.comparison = comparison, .colours = coloursByPath(m_session.frame(), *comparison)});
    m_pages->setCurrentWidget(m_result);
}

void WhatIfWindow::showError(const Notice& error)
{
    if (!m_form->refuse(error)) {
        m_errors->setMessages({describe(error)});
    }
}

} // namespace yarnscope
