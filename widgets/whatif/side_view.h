#pragma once

#include "widgets/charts/chart_data.h"
#include "widgets/whatif/shown_variant.h"

#include <QWidget>

namespace yarnscope {

class ChartPlot;
class Label;
class ViewState;

/// One of the two runs over the shared time axis: its queues at the cursor, and charts of use, demand and kills.
class SideView : public QWidget {
    Q_OBJECT

public:
    /// The highest values of its charts, so that both sides can take the same scales.
    struct Reach {
        double used = 0;
        double pending = 0;
        double kills = 0;
    };

    SideView(ViewState& state, QWidget* parent = nullptr);

    /// `queues` are drawn by name, and the others as one. Kills are counted in bins of `bin`.
    Reach present(const QString& title, const whatif::RunOutcome& run, const ShownVariant& shown,
                  const std::vector<std::string>& queues, Millis bin);
    void setReach(const Reach& reach);

private:
    class QueueBars;

    ChartPlot* addPlot(const ChartData& chart, const QString& description);
    void readAtCursor();

    ViewState& m_state;
    ChartData m_used;
    ChartData m_pending;
    Label* m_title;
    Label* m_reading;
    QueueBars* m_bars;
    ChartPlot* m_usedPlot;
    ChartPlot* m_pendingPlot;
};

} // namespace yarnscope
