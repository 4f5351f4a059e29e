#include "widgets/whatif/verdict_panel.h"

#include "core/wording/sentences.h"
#include "core/wording/whatif/figure_words.h"
#include "core/wording/whatif/verdict_words.h"
#include "widgets/common/label.h"
#include "widgets/common/layouts.h"
#include "widgets/common/painting.h"
#include "widgets/whatif/contrast_painting.h"

#include <QPainter>
#include <QVBoxLayout>

namespace yarnscope {

namespace {

class VerdictLineLabel : public Label {
public:
    explicit VerdictLineLabel(const whatif::VerdictLine& line) : Label(line.text), m_trend(line.trend)
    {
        setObjectName("verdictLine");
        setWordWrap(true);
        setContentsMargins(16, 0, 0, 0);
        setTextInteractionFlags(Qt::TextSelectableByMouse);
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        Label::paintEvent(event);
        QPainter painter(this);
        paintTrendMark(painter, QPointF(5, (fontMetrics().height() / 2.0) + 0.5), m_trend);
    }

private:
    whatif::Trend m_trend;
};

/// It cannot be closed, since the verdict must not be read without it.
class DoubtLabel : public Label {
public:
    DoubtLabel() : Label({}, TextStyle::Strong)
    {
        setObjectName("doubt");
        setWordWrap(true);
        setContentsMargins(12, 8, 12, 8);
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPainter painter(this);
        paintBox(painter, rect(), theme().warningSurface, theme().warning);
        painter.end();
        Label::paintEvent(event);
    }
};

class FigureTile : public QWidget {
public:
    FigureTile(const whatif::Contrast& contrast, bool ranged) : m_contrast(contrast), m_ranged(ranged)
    {
        setAccessibleName(whatif::nameOf(contrast.figure));
        setAccessibleDescription(describeContrast(contrast));
        setToolTip(plainToolTip(whatif::meaningOf(contrast.figure) + u'\n' + accessibleDescription()));
        setFixedHeight(titleHeight() + contrastHeight(TextStyle::Strong, ranged) + (2 * padding));
    }

    [[nodiscard]] QSize sizeHint() const override
    {
        const int title = QFontMetrics(themeFont(TextStyle::Small)).horizontalAdvance(accessibleName());
        return {std::max(title, contrastWidth(m_contrast, TextStyle::Strong)) + (2 * padding) + 4, height()};
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintBox(painter, rect(), theme().panel);
        const QRect inside = rect().adjusted(padding + 2, padding, -padding, -padding);
        const QRect title(inside.topLeft(), QSize(inside.width(), titleHeight()));
        paintText(painter, title, accessibleName(), TextStyle::Small, theme().muted);
        paintContrast(painter, inside.adjusted(0, titleHeight(), 0, 0), m_contrast, TextStyle::Strong, m_ranged);
    }

private:
    static constexpr int padding = 7;

    static int titleHeight() { return QFontMetrics(themeFont(TextStyle::Small)).height() + 2; }

    whatif::Contrast m_contrast;
    bool m_ranged;
};

} // namespace

VerdictPanel::VerdictPanel(QWidget* parent)
    : QWidget(parent),
      m_doubt(new DoubtLabel),
      m_headline(new Label({}, TextStyle::Title)),
      m_lines(new QVBoxLayout),
      m_tiles(new QHBoxLayout),
      m_trust(new Label({}, TextStyle::Small, Label::Tone::Muted))
{
    m_headline->setObjectName("headline");
    m_headline->setWordWrap(true);
    m_trust->setObjectName("trust");
    m_trust->setWordWrap(true);
    m_lines->setSpacing(3);
    m_tiles->setSpacing(6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 6);
    layout->setSpacing(8);
    layout->addWidget(m_doubt);
    layout->addWidget(m_headline);
    layout->addLayout(m_lines);
    layout->addLayout(m_tiles);
    layout->addWidget(m_trust);
}

void VerdictPanel::present(const ShownVariant& shown)
{
    using enum whatif::Figure;
    // The tables have the rest.
    constexpr std::size_t mostLines = 5;
    const whatif::Comparison& comparison = *shown.comparison;
    whatif::VerdictText text = whatif::describeVerdict(comparison, shown.variant());
    while (text.lines.size() > mostLines) {
        const auto gain = std::ranges::find(text.lines.rbegin(), text.lines.rend(), whatif::Trend::Better,
                                            &whatif::VerdictLine::trend);
        text.lines.erase(std::prev((gain == text.lines.rend() ? text.lines.rbegin() : gain).base()));
    }
    m_doubt->setText(whatif::describeDoubt(comparison));
    m_doubt->setVisible(comparison.trust != whatif::Trust::Sound);
    m_headline->setText(text.headline);
    clearLayout(*m_lines);
    for (const whatif::VerdictLine& line : text.lines) {
        m_lines->addWidget(new VerdictLineLabel(line));
    }
    clearLayout(*m_tiles);
    for (const whatif::Figure figure :
         {WaitMedian, WaitP95, DurationMedian, LastFinish, Kills, WorkLost, Locality, Utilisation}) {
        auto* tile = new FigureTile(shown.contrast({}, figure), comparison.baseline.runs.size() > 1);
        m_tiles->addWidget(tile, tile->sizeHint().width());
    }
    const bool isTold = comparison.trust >= whatif::Trust::Unchecked;
    QStringList trust{isTold ? QString() : whatif::describeBaselineError(comparison), whatif::describeSeeds(comparison),
                      whatif::describeRollout(shown.variant().plan.rollout)};
    trust.removeAll(QString());
    m_trust->setText(joinSentences(trust));
    m_trust->setVisible(!trust.isEmpty());
}

} // namespace yarnscope
