#include "widgets/forecast/forecast_strip.h"

#include "core/analysis/rewind.h"
#include "core/session/explainer.h"
#include "core/session/session.h"
#include "core/wording/forecast.h"
#include "core/wording/sentences.h"
#include "widgets/common/label.h"
#include "widgets/common/view_state.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace yarnscope {

namespace {

constexpr int comingRoundTopic = 0;
constexpr int killScoreTopic = 1;

} // namespace

ForecastStrip::ForecastStrip(Session& session, ViewState& state, QWidget* parent)
    : QWidget(parent),
      m_session(session),
      m_state(state),
      m_badge(new Label(tr("Reconstructed"), TextStyle::Small, Label::Tone::Muted)),
      m_text(new Label),
      m_stepThrough(new QPushButton(tr("Step through"))),
      m_scorer(std::make_shared<KillScorer>())
{
    setAccessibleName(tr("Forecast"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    m_badge->setToolTip(tr("Our engine, run on what was observed"));
    m_badge->setContentsMargins(8, 2, 8, 2);
    m_text->setElided();
    m_stepThrough->setFlat(true);
    m_stepThrough->setFont(themeFont(TextStyle::Strong));
    connect(m_stepThrough, &QPushButton::clicked, this, &ForecastStrip::stepThroughRequested);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 12, 0);
    layout->setSpacing(10);
    layout->addWidget(m_badge, 0, Qt::AlignVCenter);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_stepThrough);
    hide();
}

void ForecastStrip::setFrame(const FramePtr& frame)
{
    if (!frame || !m_session.status().epochTimes) {
        m_session.explainer().cancel({this, comingRoundTopic});
        m_session.explainer().cancel({this, killScoreTopic});
        m_scorer = std::make_shared<KillScorer>();
        m_plannedOn = nullptr;
        m_scoredUpTo.reset();
        m_round.clear();
        m_score.clear();
        showSentences();
        return;
    }
    if (std::exchange(m_plannedOn, frame->cluster) != frame->cluster) {
        askForRound(frame->cursor);
    }
    if (std::exchange(m_scoredUpTo, frame->recorded.end) != frame->recorded.end) {
        askForScore();
    }
}

void ForecastStrip::askForRound(Millis time)
{
    const auto plan = [time](Rewind& rewind) {
        return rewind.at(time).map([](const Vantage& vantage) { return planComingRound(vantage.engine()); });
    };
    m_session.explainer().ask({this, comingRoundTopic}, plan, [this](const Result<ComingRound>& round) {
        m_round = round && round->monitorIsOn ? describe(*round) : QString();
        m_state.setAtRisk(round ? round->atRisk : std::set<ContainerId>());
        showSentences();
    });
}

void ForecastStrip::askForScore()
{
    const auto update = [scorer = m_scorer](Rewind& rewind) { return scorer->update(rewind); };
    m_session.explainer().ask({this, killScoreTopic}, update, [this](const Result<KillScore>& score) {
        m_score = score ? describe(*score) : QString();
        showSentences();
    });
}

void ForecastStrip::showSentences()
{
    m_text->setText(joinSentences(QStringList{m_round, m_score}).trimmed());
    m_stepThrough->setVisible(!m_round.isEmpty());
    setAccessibleDescription(m_text->text());
    setVisible(!m_text->text().isEmpty());
}

void ForecastStrip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().muted, 1, Qt::DashLine));
    painter.drawRoundedRect(QRectF(m_badge->geometry()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

} // namespace yarnscope
