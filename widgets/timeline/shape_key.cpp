#include "widgets/timeline/shape_key.h"

#include "widgets/common/label.h"
#include "widgets/common/painting.h"
#include "widgets/common/time_header.h"
#include "widgets/timeline/band.h"
#include "widgets/timeline/span_painter.h"

#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QWidgetAction>

namespace yarnscope {

namespace {

using namespace std::chrono_literals;

constexpr QSize sampleSize(20, 14);

struct KeyEntry {
    QString name;
    QString meaning;
    /// One millisecond is one pixel.
    Span sample;
    std::optional<MarkKind> mark;
    bool atRisk = false;
    std::vector<PreemptionMark> ticks;
};

/// In the order in which they are dropped from the header, last first.
std::vector<KeyEntry> keyEntries()
{
    const auto running = [](SpanEnd ending, std::optional<Millis> warned = {}) {
        const Millis end = ending == SpanEnd::Open ? 19ms : 15ms;
        return Span{.end = end, .allocated = 0ms, .acquired = 0ms, .running = 0ms, .warned = warned, .ending = ending};
    };
    return {
        {ShapeKey::tr("warned"), ShapeKey::tr("Chosen for preemption, and waiting to be given back"),
         running(SpanEnd::Open, 0ms)},
        {ShapeKey::tr("killed"), ShapeKey::tr("Killed by preemption"), running(SpanEnd::Preempted), MarkKind::Killed},
        {ShapeKey::tr("spared"), ShapeKey::tr("Warned, but not killed"), running(SpanEnd::Succeeded), MarkKind::Spared},
        {ShapeKey::tr("reserved"), ShapeKey::tr("Waiting for room on this node"), {.end = 19ms}},
        {ShapeKey::tr("allocated"),
         ShapeKey::tr("Granted, but not yet fetched by its master"),
         {.end = 19ms, .allocated = 0ms}},
        {ShapeKey::tr("acquired"),
         ShapeKey::tr("Fetched by its master, but not yet started"),
         {.end = 19ms, .allocated = 0ms, .acquired = 0ms}},
        {ShapeKey::tr("running"), ShapeKey::tr("In its queue's colour; a plain end is a success"),
         running(SpanEnd::Open)},
        {ShapeKey::tr("failed"), ShapeKey::tr("Its process exited with an error"), running(SpanEnd::Failed)},
        {ShapeKey::tr("released"), ShapeKey::tr("Given back by its master, or ended with its attempt"),
         running(SpanEnd::Released)},
        {ShapeKey::tr("lost"), ShapeKey::tr("Lost with its node"), running(SpanEnd::NodeLost)},
        {ShapeKey::tr("at risk"), ShapeKey::tr("Our engine expects a real cluster's next round to choose it"),
         running(SpanEnd::Open), std::nullopt, true},
        {.name = ShapeKey::tr("many kills"),
         .meaning = ShapeKey::tr("Too many for crosses: the longer a tick, the more. A pale one is a warning."),
         .ticks = {{.time = 2ms},
                   {.time = 5ms, .kind = MarkKind::Killed},
                   {.time = 9ms, .kind = MarkKind::Killed, .count = 8},
                   {.time = 12ms, .kind = MarkKind::Killed, .count = 2},
                   {.time = 16ms, .kind = MarkKind::Killed, .count = 4}}},
    };
}

void paintSample(QPainter& painter, QPoint corner, const KeyEntry& entry)
{
    constexpr int barHeight = 8;
    const TimeScale scale{.range = {0ms, Millis(sampleSize.width())}, .left = corner.x(), .width = sampleSize.width()};
    const int top = corner.y() + ((sampleSize.height() - barHeight) / 2);
    if (!entry.ticks.empty()) {
        Band band(scale, barHeight);
        band.fill(scale.range, barHeight, theme().border.rgb());
        band.addTicks(entry.ticks);
        band.paint(painter, top);
        return;
    }
    SpanPainter shapes(painter, scale, barHeight);
    shapes.paintSpan(entry.sample, top, blend(theme().muted, theme().surface, 0.25), false);
    shapes.paintEnding(entry.sample, top, false);
    if (entry.atRisk) {
        shapes.paintRisk(entry.sample, entry.sample.end, top);
    }
    if (entry.mark) {
        shapes.paintMark(*entry.mark, entry.sample.end, top, false);
    }
}

} // namespace

ShapeKey::ShapeKey(QWidget* parent) : QAbstractButton(parent)
{
    setText(tr("Key"));
    setFont(themeFont(TextStyle::Small));
    setToolTip(tr("What the shapes mean"));
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Preferred);
    connect(this, &QAbstractButton::clicked, this, &ShapeKey::showAll);
}

void ShapeKey::paintEvent(QPaintEvent*)
{
    constexpr int gap = 10;
    QPainter painter(this);
    const int room = width() - paintText(painter, rect(), text(), TextStyle::Small, theme().accent, Qt::AlignRight);
    const auto widthOf = [this](const KeyEntry& entry) {
        return sampleSize.width() + 4 + fontMetrics().horizontalAdvance(entry.name) + gap;
    };
    std::vector<KeyEntry> shown;
    int x = room;
    for (const KeyEntry& entry : keyEntries()) {
        if (widthOf(entry) > x) {
            break;
        }
        x -= widthOf(entry);
        shown.push_back(entry);
    }
    for (const KeyEntry& entry : shown) {
        paintSample(painter, {x, (height() - sampleSize.height() + 1) / 2}, entry);
        paintText(painter, rect().adjusted(x + sampleSize.width() + 4, 0, 0, 0), entry.name, TextStyle::Small,
                  theme().muted);
        x += widthOf(entry);
    }
    if (showsKeyboardFocus(*this)) {
        paintBox(painter, rect(), Qt::transparent, theme().accent);
    }
}

void ShapeKey::showAll()
{
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(12, 8, 12, 8);
    grid->setHorizontalSpacing(10);
    for (const KeyEntry& entry : keyEntries()) {
        QPixmap picture(sampleSize * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintSample(painter, {}, entry);
        painter.end();
        auto* sample = new Label;
        sample->setPixmap(picture);
        const int row = grid->count() / 3;
        grid->addWidget(sample, row, 0);
        grid->addWidget(new Label(entry.name, TextStyle::SmallStrong), row, 1);
        grid->addWidget(new Label(entry.meaning, TextStyle::Small, Label::Tone::Muted), row, 2);
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(sheet);
    menu->addAction(holder);
    menu->popup(mapToGlobal(QPoint(width() - menu->sizeHint().width(), height())));
}

} // namespace yarnscope
