#pragma once

#include "core/recording/recording_info.h"

#include <QRect>
#include <QString>

class QPainter;

namespace yarnscope {

/// What is held, holder by holder, and then what is wanted, against a limit.
struct Gauge {
    static constexpr int height = 50;

    struct Part {
        double amount = 0;
        QueueColour colour;

        friend bool operator==(const Part&, const Part&) = default;
    };

    std::vector<Part> held;
    double wanted = 0;
    double limit = 0;
    QString limitLabel;

    void paint(QPainter& painter, const QRect& area) const;

    friend bool operator==(const Gauge&, const Gauge&) = default;
};

} // namespace yarnscope
