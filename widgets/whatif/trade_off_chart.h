#pragma once

#include "widgets/whatif/shown_variant.h"

#include <QWidget>

class QComboBox;
class QCustomPlot;

namespace yarnscope {

/// A sweep's variants and the baseline as points, by two figures that the user chooses.
class TradeOffChart : public QWidget {
    Q_OBJECT

public:
    explicit TradeOffChart(QWidget* parent = nullptr);

    void present(const ShownVariant& shown);
    /// Where a variant is drawn in the plot; none if one of its figures is unknown.
    [[nodiscard]] std::optional<QPoint> placeOf(std::size_t variant) const;

signals:
    void variantChosen(std::size_t variant);

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Point {
        whatif::Spread x;
        whatif::Spread y;

        [[nodiscard]] bool isKnown() const { return x.isKnown() && y.isKnown(); }
    };

    /// In the units of the axes.
    [[nodiscard]] Point pointOf(const whatif::Side& side) const;
    [[nodiscard]] std::optional<std::size_t> variantAt(QPoint position) const;
    /// Tab-separated, a point a line.
    [[nodiscard]] QString table() const;
    void draw();
    void addPoint(const Point& point, const QColor& outline, const QColor& fill, double size);
    void addLabels();

    ShownVariant m_shown;
    QComboBox* m_vertical;
    QComboBox* m_horizontal;
    QComboBox* m_subject;
    QCustomPlot* m_plot;
};

} // namespace yarnscope
