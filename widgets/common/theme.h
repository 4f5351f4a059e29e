#pragma once

#include "core/model/states.h"
#include "core/recording/recording_info.h"

#include <QBrush>
#include <QColor>
#include <QFont>

namespace yarnscope {

enum class ThemeKind : std::uint8_t { Light, Dark };

/// Colours by role. Read them when painting; widgets that cache them restyle on QEvent::PaletteChange.
struct Theme {
    ThemeKind kind = ThemeKind::Light;
    /// Behind charts and tables.
    QColor surface;
    /// Behind the top bar and the side panes.
    QColor panel;
    /// Dividers, grid lines and the empty part of a bar.
    QColor grid;
    /// The outline of fields and buttons.
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    /// Text on the accent.
    QColor onAccent;
    /// Behind what is selected.
    QColor selection;
    QColor error;
    QColor errorSurface;
    QColor warning;
    QColor warningSurface;
    /// Warnings and kills, and nothing else.
    QColor preemption;
    /// Parent queues, and whatever has no colour of its own.
    QColor other;

    /// The fill of a queue. One without a hue of its own gets `other`.
    [[nodiscard]] QColor queue(QueueColour colour) const;
    /// The same hue for lines and outlines, dark enough to be seen on the surface.
    [[nodiscard]] QColor queueLine(QueueColour colour) const;
    /// Three steps of one hue; the closest level stands out most.
    [[nodiscard]] QColor locality(Locality level) const;
};

const Theme& theme();

/// Sets the application's style, palette and font. It may be called again at any time.
void applyTheme(ThemeKind kind);

/// `share` of the way from one colour to the other.
QColor blend(const QColor& from, const QColor& to, double share);

/// For what steps back behind the selection.
QColor dimmed(const QColor& colour);

/// The fill of a warned container.
QBrush warningStripes(const QColor& colour);

/// Black or white, whichever reads better on the fill.
QColor labelColourOn(const QColor& fill);

enum class TextStyle : std::uint8_t {
    /// Ticks, legends and remarks.
    Small,
    SmallStrong,
    Body,
    /// The titles of panes and charts.
    Strong,
    /// The clock and the inspector's subject.
    Title,
    /// The start page's heading.
    Display,
};

QFont themeFont(TextStyle style);

} // namespace yarnscope
