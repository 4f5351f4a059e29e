#pragma once

#include "core/analysis/rounds/step_table.h"

#include <QString>

namespace yarnscope {

/// What a step's picture shows, in one resource type: bars for the queues or applications that matter most, and
/// tiles for containers.
struct StepPicture {
    static constexpr std::size_t mostBars = 6;
    static constexpr std::size_t mostTiles = 240;

    struct Bar {
        QString label;
        QueueId queue{};
        double used = 0;
        /// An outline after `used`.
        double pending = 0;
        /// These two are the end of `used`.
        double hatched = 0;
        double locked = 0;
        /// What the step adds just before the mark.
        double gained = 0;
        std::optional<double> mark;
        /// A second, fainter mark.
        std::optional<double> fence;
        QString note;
    };

    enum class TileKind : std::uint8_t { Ahead, Skipped, Chosen, Killed, Spared };

    struct Tile {
        std::size_t step = 0;
        QueueId queue{};
        TileKind kind = TileKind::Ahead;
        bool master = false;
        /// How much of its wait is over, from 0 to 1.
        std::optional<double> waited;
        /// Whose container took its place.
        std::optional<QueueId> heir;
    };

    std::vector<Bar> bars;
    /// The whole width of a bar.
    double extent = 1;
    /// What the marks and patterns mean in this step.
    QString markName;
    QString fenceName;
    QString hatchName;
    QString lockName;
    /// Around the current one, if there are too many.
    std::vector<Tile> tiles;
};

/// `rows` is tableAt() of that step.
StepPicture pictureOf(const RoundStory& story, std::size_t step, const std::vector<StepRow>& rows, std::size_t type);

} // namespace yarnscope
