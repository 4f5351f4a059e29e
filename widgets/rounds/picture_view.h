#pragma once

#include "core/recording/recording_info.h"
#include "core/wording/rounds/step_picture.h"

#include <QWidget>

namespace yarnscope {

/// Draws a step's bars and tiles.
class PictureView : public QWidget {
    Q_OBJECT

public:
    explicit PictureView(QWidget* parent = nullptr);

    /// `colours` is indexed by queue. `describeTile` gives the tooltip for a tile's step.
    void setPicture(StepPicture picture, std::size_t step, std::vector<QueueColour> colours,
                    std::function<QString(std::size_t)> describeTile);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void stepChosen(std::size_t step);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QueueColour colourOf(QueueId queue) const;
    [[nodiscard]] int barPitch() const;
    [[nodiscard]] QRectF trackOf(std::size_t bar) const;
    /// The tiles that fit, around the current one, each with its place.
    [[nodiscard]] std::vector<std::pair<const StepPicture::Tile*, QRectF>> placedTiles() const;
    [[nodiscard]] const StepPicture::Tile* tileAt(QPointF point) const;
    void paintKey(QPainter& painter) const;
    void paintBar(QPainter& painter, const StepPicture::Bar& bar, const QRectF& track) const;
    void paintTile(QPainter& painter, const StepPicture::Tile& tile, const QRectF& area) const;

    StepPicture m_picture;
    std::size_t m_step = 0;
    std::vector<QueueColour> m_colours;
    std::function<QString(std::size_t)> m_describeTile;
    int m_labelWidth = 0;
};

} // namespace yarnscope
