#include "widgets/rounds/picture_view.h"

#include "widgets/common/label.h"
#include "widgets/common/painting.h"
#include "widgets/common/shaped_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace yarnscope {
namespace {

constexpr int pictureKeyHeight = 22;
constexpr int pictureTileSize = 18;
constexpr int pictureTilePitch = 23;
constexpr int pictureTileBand = 32;

void paintBarMark(QPainter& painter, double x, const QRectF& track, bool faint)
{
    painter.save();
    painter.setPen(faint ? QPen(theme().text, 1, Qt::DotLine) : QPen(theme().text, 2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QLineF(std::round(x), track.top() - 4, std::round(x), track.bottom() + 4));
    painter.restore();
}

} // namespace

PictureView::PictureView(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Picture of the step"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void PictureView::setPicture(StepPicture picture, std::size_t step, std::vector<QueueColour> colours,
                             std::function<QString(std::size_t)> describeTile)
{
    const QSize before = sizeHint();
    m_picture = std::move(picture);
    m_step = step;
    m_colours = std::move(colours);
    m_describeTile = std::move(describeTile);
    m_labelWidth = 64;
    for (const StepPicture::Bar& bar : m_picture.bars) {
        m_labelWidth = std::clamp(widthOfText(bar.label, TextStyle::Strong) + 16, m_labelWidth, 180);
    }
    if (sizeHint() != before) {
        updateGeometry();
    }
    update();
}

QueueColour PictureView::colourOf(QueueId queue) const
{
    return indexOf(queue) < m_colours.size() ? m_colours[indexOf(queue)] : QueueColour{};
}

int PictureView::barPitch() const
{
    return m_picture.bars.size() <= 3 ? 34 : 25;
}

QSize PictureView::sizeHint() const
{
    const auto bars = static_cast<int>(m_picture.bars.size());
    return {200,
            (bars > 0 ? pictureKeyHeight + (bars * barPitch()) : 0) + (m_picture.tiles.empty() ? 0 : pictureTileBand)};
}

QRectF PictureView::trackOf(std::size_t bar) const
{
    return QRect(m_labelWidth, pictureKeyHeight + 4 + (static_cast<int>(bar) * barPitch()), width() - m_labelWidth - 2,
                 barPitch() * 2 / 3 - 1);
}

std::vector<std::pair<const StepPicture::Tile*, QRectF>> PictureView::placedTiles() const
{
    const std::vector<StepPicture::Tile>& tiles = m_picture.tiles;
    const std::ptrdiff_t fitting =
        std::min<std::ptrdiff_t>(std::max(width() - m_labelWidth, 0) / pictureTilePitch, std::ssize(tiles));
    const auto current = std::ranges::find(tiles, m_step, &StepPicture::Tile::step);
    const std::ptrdiff_t first =
        current == tiles.end()
            ? 0
            : std::clamp<std::ptrdiff_t>(current - tiles.begin() - (fitting / 2), 0, std::ssize(tiles) - fitting);
    std::vector<std::pair<const StepPicture::Tile*, QRectF>> placed;
    placed.reserve(std::max<std::ptrdiff_t>(fitting, 0));
    for (int index = 0; index < fitting; ++index) {
        placed.emplace_back(&tiles[first + index],
                            QRectF(m_labelWidth + (index * pictureTilePitch), height() - pictureTileBand + 5,
                                   pictureTileSize, pictureTileSize));
    }
    return placed;
}

const StepPicture::Tile* PictureView::tileAt(QPointF point) const
{
    const auto placed = placedTiles();
    const auto found = std::ranges::find_if(
        placed, [&](const auto& tile) { return tile.second.adjusted(-2, -3, 3, 3).contains(point); });
    return found == placed.end() ? nullptr : found->first;
}

bool PictureView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const StepPicture::Tile* tile = tileAt(help->pos());
    QToolTip::showText(help->globalPos(), tile ? plainToolTip(m_describeTile(tile->step)) : QString(), this);
    return true;
}

void PictureView::mousePressEvent(QMouseEvent* event)
{
    if (const StepPicture::Tile* tile = tileAt(event->position())) {
        emit stepChosen(tile->step);
    }
}

void PictureView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintKey(painter);
    for (std::size_t index = 0; index < m_picture.bars.size(); ++index) {
        const QRectF track = trackOf(index);
        paintText(painter, QRect(0, track.top(), m_labelWidth - 10, track.height()), m_picture.bars[index].label,
                  TextStyle::Strong, theme().text);
        paintBar(painter, m_picture.bars[index], track);
    }
    const auto tiles = placedTiles();
    if (!tiles.empty()) {
        paintText(painter, QRect(0, tiles.front().second.top(), m_labelWidth - 4, pictureTileSize), tr("In order"),
                  TextStyle::Small, theme().muted);
    }
    for (const auto& [tile, area] : tiles) {
        paintTile(painter, *tile, area);
    }
}

void PictureView::paintKey(QPainter& painter) const
{
    int right = width();
    const auto add = [&](const QString& name, auto isShown, const std::function<void(const QRectF&)>& paintSample) {
        if (std::ranges::any_of(m_picture.bars, isShown)) {
            right -= paintText(painter, {0, 0, right, pictureKeyHeight - 4}, name, TextStyle::Small, theme().muted,
                               Qt::AlignRight) +
                     18;
            paintSample(QRectF(right, 5, 13, 9));
            right -= 14;
        }
    };
    using Bar = StepPicture::Bar;
    add(
        m_picture.hatchName, [](const Bar& bar) { return bar.hatched > 0; },
        [&](const QRectF& area) { painter.fillRect(area, warningStripes(theme().preemption)); });
    add(
        m_picture.lockName, [](const Bar& bar) { return bar.locked > 0; },
        [&](const QRectF& area) { painter.fillRect(area, warningStripes(theme().muted)); });
    add(
        tr("accepted in this pass"), [](const Bar& bar) { return bar.gained > 0; },
        [&](const QRectF& area) { paintBox(painter, area, theme().selection, theme().accent, 2); });
    add(
        m_picture.fenceName, [](const Bar& bar) { return bar.fence.has_value(); },
        [&](const QRectF& area) { paintBarMark(painter, area.right() - 3, area.adjusted(0, 3, 0, -3), true); });
    add(
        m_picture.markName, [](const Bar& bar) { return bar.mark.has_value(); },
        [&](const QRectF& area) { paintBarMark(painter, area.right() - 3, area.adjusted(0, 3, 0, -3), false); });
}

void PictureView::paintBar(QPainter& painter, const StepPicture::Bar& bar, const QRectF& track) const
{
    const auto xOf = [&](double amount) {
        return track.left() + std::round(track.width() * std::clamp(amount / m_picture.extent, 0.0, 1.0));
    };
    // What is there at all is at least two pixels wide.
    const auto before = [&](double end, double amount) {
        const double width = amount > 0 ? std::max(xOf(end) - xOf(end - amount), 2.0) : 0;
        return QRectF(std::max(xOf(end) - width, track.left()), track.top(), width, track.height());
    };
    const QColor fill = theme().queue(colourOf(bar.queue));
    paintBox(painter, track, theme().panel, {}, 3);
    if (bar.pending > 0) {
        paintBox(painter, before(bar.used + bar.pending, bar.used + bar.pending), Qt::transparent,
                 theme().queueLine(colourOf(bar.queue)), 3);
    }
    paintBox(painter, before(bar.used, bar.used), fill, {}, 3);
    if (bar.hatched > 0) {
        painter.fillRect(before(bar.used, bar.hatched), warningStripes(theme().preemption));
    }
    if (bar.locked > 0) {
        painter.fillRect(before(bar.used - bar.hatched, bar.locked), warningStripes(theme().muted));
    }
    if (bar.gained > 0 && bar.mark) {
        paintBox(painter, before(*bar.mark, bar.gained), theme().selection, theme().accent, 2);
    }
    // The note stands inside the fill if there is room, and else after all that is drawn.
    const int noteWidth = widthOfText(bar.note, TextStyle::Small) + 16;
    const double plain =
        std::min(xOf(bar.used - bar.hatched - bar.locked), xOf(bar.mark.value_or(bar.used) - bar.gained));
    const double fence = xOf(bar.fence.value_or(bar.used));
    const double start = fence - track.left() >= noteWidth ? track.left() : fence;
    const bool inside = plain - start >= noteWidth;
    const double marked = xOf(std::max({bar.used, bar.mark.value_or(0), bar.fence.value_or(0)}));
    const bool beforeMarks =
        bar.gained == 0 &&
        xOf(std::min(bar.mark.value_or(0), bar.fence.value_or(m_picture.extent))) - xOf(bar.used) >= noteWidth;
    const double outside = beforeMarks ? xOf(bar.used) : marked;
    const double left = inside ? start : outside;
    paintText(painter, QRectF(left + 8, track.top(), track.right() - left - 8, track.height()).toRect(), bar.note,
              TextStyle::Small, inside ? labelColourOn(fill) : theme().muted);
    if (bar.fence) {
        paintBarMark(painter, xOf(*bar.fence), track, true);
    }
    if (bar.mark) {
        paintBarMark(painter, xOf(*bar.mark), track, false);
    }
}

void PictureView::paintTile(QPainter& painter, const StepPicture::Tile& tile, const QRectF& area) const
{
    using enum StepPicture::TileKind;
    const QColor fill = theme().queue(colourOf(tile.queue));
    if (tile.kind == Chosen) {
        painter.fillRect(area.adjusted(1, 1, -1, -1), warningStripes(theme().preemption));
    }
    const bool filled = tile.kind == Skipped || tile.kind == Spared;
    paintBox(painter, area, filled ? fill : QColor(Qt::transparent),
             tile.kind == Ahead ? theme().border : theme().queueLine(colourOf(tile.queue)), 3);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (tile.kind == Killed) {
        const QRectF cross = area.adjusted(5, 5, -5, -5);
        painter.setPen(QPen(theme().preemption, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines({QLineF(cross.topLeft(), cross.bottomRight()), QLineF(cross.bottomLeft(), cross.topRight())});
    }
    painter.restore();
    if (tile.master && tile.kind != Killed) {
        paintText(painter, area.toRect(), tr("M", "a master"), TextStyle::SmallStrong,
                  filled ? labelColourOn(fill) : theme().text, Qt::AlignHCenter);
    }
    const QRectF under(area.left(), area.bottom() + 4, area.width(), 4);
    if (tile.waited) {
        painter.fillRect(under, theme().grid);
        painter.fillRect(under.adjusted(0, 0, -under.width() * (1 - *tile.waited), 0), theme().preemption);
    } else if (tile.heir) {
        painter.fillRect(under, theme().queue(colourOf(*tile.heir)));
    }
    if (tile.step == m_step) {
        paintBox(painter, area.adjusted(-2, -2, 2, 2), Qt::transparent, theme().accent, 4);
        paintBox(painter, area.adjusted(-3, -3, 3, 3), Qt::transparent, theme().accent, 5);
    }
}

} // namespace yarnscope
