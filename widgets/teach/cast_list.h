#pragma once

#include "widgets/teach/stage.h"

#include <QWidget>

namespace yarnscope {

/// A line for each application that has not ended: who it is, and what it holds and wants. It never says why, since
/// that is what a lesson asks.
class CastList : public QWidget {
    Q_OBJECT

public:
    /// The scene must outlive it.
    explicit CastList(const Scene& scene, QWidget* parent = nullptr);

    /// After the scene or the window's size has changed.
    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString stateOf(const ApplicationRecord& application) const;
    void paintLine(QPainter& painter, QRectF line, const Scene::Actor& actor) const;

    const Scene& m_scene;
};

} // namespace yarnscope
