#include "widgets/whatif/side_by_side.h"

#include "core/wording/units.h"
#include "core/wording/whatif/verdict_words.h"
#include "widgets/charts/chart_content.h"
#include "widgets/common/actions.h"
#include "widgets/common/icons.h"
#include "widgets/common/label.h"
#include "widgets/whatif/side_view.h"

#include <QComboBox>
#include <QEvent>
#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace yarnscope {

namespace {

constexpr std::array playingSpeeds{1, 10, 30, 100, 300, 1000, 10'000};

/// Those who lose or gain, and then the busiest; in the order of their colours, as in the main window.
std::vector<std::string> queuesWorthDrawing(const ShownVariant& shown)
{
    std::vector<std::string> queues = whatif::queueOrder(*shown.comparison, shown.variant());
    queues.resize(queues.size() > queuesPerChart ? queuesPerChart - 1 : queues.size());
    std::ranges::sort(queues, {}, [&shown](const std::string& path) {
        const QueueColour colour = shown.colourOf(path);
        return std::tuple{colour.slot, colour.shade, path};
    });
    return queues;
}

} // namespace

SideBySide::SideBySide(QWidget* parent)
    : QWidget(parent),
      m_play(createAction(this, "playBoth", tr("Play or Pause Both"), {Qt::Key_F5, Qt::Key_F6})),
      m_speed(new QComboBox),
      m_clock(new Label({}, TextStyle::Strong)),
      m_jump(new QPushButton(tr("First difference"))),
      m_difference(new Label({}, TextStyle::Small, Label::Tone::Muted)),
      m_baseline(new SideView(m_state)),
      m_variant(new SideView(m_state))
{
    m_baseline->setObjectName("baselineSide");
    m_variant->setObjectName("variantSide");
    auto* sides = new QHBoxLayout;
    sides->setSpacing(0);
    for (SideView* side : {m_baseline, m_variant}) {
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        sides->addWidget(side, 1);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(createControls());
    layout->addLayout(sides, 1);

    addAction(m_play);
    m_timer.setInterval(std::chrono::milliseconds(40));
    connect(&m_timer, &QTimer::timeout, this, &SideBySide::advance);
    connect(m_play, &QAction::triggered, this, [this] { setPlaying(!m_timer.isActive()); });
    connect(m_jump, &QPushButton::clicked, this, &SideBySide::jumpToDifference);
    connect(&m_state, &ViewState::playheadChanged, this, [this] { m_clock->setText(formatClock(m_state.playhead())); });
    setPlaying(false);
}

SideBySide::~SideBySide()
{
    // They refer to the state, which would otherwise go first.
    delete m_baseline;
    delete m_variant;
}

QLayout* SideBySide::createControls()
{
    auto* play = new QToolButton;
    play->setDefaultAction(m_play);
    play->setAccessibleName(m_play->iconText());
    play->setAutoRaise(true);
    play->setIconSize({20, 20});
    play->setFixedSize(32, 32);
    m_speed->setAccessibleName(tr("Speed"));
    for (const int speed : playingSpeeds) {
        m_speed->addItem(tr("%1×").arg(formatCount(speed)), speed);
    }
    m_clock->setObjectName("sharedClock");
    m_jump->setObjectName("jumpToDifference");
    m_jump->setAutoDefault(false);
    m_jump->setToolTip(tr("Move the cursor to the first decision that differs"));
    m_difference->setWordWrap(true);
    m_difference->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(8, 6, 16, 2);
    controls->setSpacing(10);
    for (QWidget* control : std::initializer_list<QWidget*>{play, m_speed, m_clock, m_jump}) {
        controls->addWidget(control);
    }
    controls->addWidget(m_difference, 1);
    return controls;
}

void SideBySide::present(const ShownVariant& shown)
{
    const bool anotherComparison = std::exchange(m_shown, shown).comparison != shown.comparison;
    const whatif::Variant& variant = shown.variant();
    const TimeRange extent{shown.comparison->from,
                           std::max(shown.comparison->baseline.runs.front().end, variant.runs.front().end)};
    m_difference->setText(whatif::describeDivergence(variant));
    m_jump->setEnabled(variant.divergence.has_value());
    if (anotherComparison) {
        setPlaying(false);
        m_state.reset();
        m_state.setExtent(extent);
        m_state.setPlayhead(variant.divergence ? variant.divergence->time : extent.start);
        const auto tooSlow = [&extent](int speed) { return extent.length() > speed * std::chrono::seconds(30); };
        const auto fitting = static_cast<int>(std::ranges::count_if(playingSpeeds, tooSlow));
        m_speed->setCurrentIndex(std::min(fitting, m_speed->count() - 1));
    }
    m_state.setExtent(extent);
    drawSides();
}

void SideBySide::drawSides()
{
    constexpr int bins = 80;
    const whatif::RunOutcome& baseline = m_shown.comparison->baseline.runs.front();
    const whatif::RunOutcome& variant = m_shown.variant().runs.front();
    const Millis step = std::max(baseline.series.step, variant.series.step);
    const Millis bin = step * std::max<std::int64_t>(m_state.wholeRange().length() / bins / step, 1);
    const std::vector<std::string> queues = queuesWorthDrawing(m_shown);
    const SideView::Reach left = m_baseline->present(tr("Baseline"), baseline, m_shown, queues, bin);
    const SideView::Reach right = m_variant->present(whatif::nameOf(m_shown.variant()), variant, m_shown, queues, bin);
    for (SideView* side : {m_baseline, m_variant}) {
        side->setReach({std::max(left.used, right.used), std::max(left.pending, right.pending),
                        std::max(left.kills, right.kills)});
    }
}

void SideBySide::setPlaying(bool playing)
{
    m_play->setIcon(lineIcon(playing ? "pause" : "run"));
    if (!playing) {
        m_timer.stop();
        return;
    }
    if (m_state.playhead() >= m_state.extent().end) {
        m_state.setPlayhead(m_state.extent().start);
    }
    m_sinceFrame.start();
    m_timer.start();
}

void SideBySide::advance()
{
    const Millis passed(m_sinceFrame.restart() * m_speed->currentData().toInt());
    m_state.setPlayhead(std::min(m_state.playhead() + passed, m_state.extent().end));
    if (m_state.playhead() >= m_state.extent().end) {
        setPlaying(false);
    }
}

void SideBySide::jumpToDifference()
{
    setPlaying(false);
    m_state.setPlayhead(m_shown.variant().divergence->time);
}

void SideBySide::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && m_shown.comparison) {
        drawSides();
    }
}

void SideBySide::hideEvent(QHideEvent*)
{
    setPlaying(false);
}

} // namespace yarnscope
