#pragma once

#include "core/analysis/teaching/stage_facts.h"
#include "core/session/frame.h"

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;
class QWidget;

/// What the views of the Teach layout share. Sizes are given for a window of 1280x720, and grow with it.
namespace yarnscope {

/// One moment, ready to be painted.
struct Scene {
    struct Actor {
        ApplicationRow application;
        QString name;
        /// A shade of its queue's colour.
        QColor colour;
    };

    Scene() = default;
    explicit Scene(const Frame& frame);

    /// The colour of the application, or of its queue if it has ended.
    [[nodiscard]] QColor colourOf(const ApplicationId& application, QueueId queue) const;
    [[nodiscard]] QString nameOf(const ApplicationId& application) const;

    /// Null before the first frame.
    std::shared_ptr<const ClusterView> cluster;
    Millis now{};
    /// The applications that have not ended.
    std::map<ApplicationId, Actor> actors;
};

double stageScale(const QWidget& widget);
QFont stageFont(double pixels, bool strong = false);

/// A pen for large type: one line, centred vertically and elided to fit.
struct StageText {
    double pixels = 16;
    QColor colour;
    bool strong = false;
    Qt::Alignment alignment = Qt::AlignLeft;

    /// Returns the width that it took.
    double paint(QPainter& painter, const QRectF& area, const QString& text) const;
    [[nodiscard]] double widthOf(const QString& text) const;
};

} // namespace yarnscope
