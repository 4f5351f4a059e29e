#pragma once

#include "core/recording/series.h"

#include <QWidget>

#include <memory>

namespace yarnscope {

class ViewState;

/// The time axis of charts and timeline, with the playhead's handle. A drag on it scrubs.
class TimeRuler : public QWidget {
    Q_OBJECT

public:
    explicit TimeRuler(ViewState& state, QWidget* parent = nullptr);

    /// For counting the containers of the marked range.
    void setSeries(const std::shared_ptr<const SeriesSet>& series);

    /// How long the marked range is, and how many containers were allocated in it, where that is known.
    [[nodiscard]] QString markedText() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ViewState& m_state;
    std::shared_ptr<const SeriesSet> m_series;
};

} // namespace yarnscope
