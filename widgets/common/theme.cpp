#include "widgets/common/theme.h"

#include "widgets/common/flat_style.h"

#include <QApplication>
#include <QImage>
#include <QPalette>
#include <QPixmapCache>
#include <QToolTip>

#include <array>
#include <map>

namespace yarnscope {

namespace {

Theme lightTheme()
{
    return {.kind = ThemeKind::Light,
            .surface = 0xFFFFFF,
            .panel = 0xF3F4F6,
            .grid = 0xE2E5E9,
            .border = 0xD0D5DC,
            .text = 0x1F2328,
            .muted = 0x59636E,
            .accent = 0x0B62D6,
            .onAccent = 0xFFFFFF,
            .selection = 0xE1ECFC,
            .error = 0xB42318,
            .errorSurface = 0xFDECEA,
            .warning = 0xB87A00,
            .warningSurface = 0xFDF3DC,
            .preemption = 0xD55E00,
            .other = 0x8C939C};
}

Theme darkTheme()
{
    return {.kind = ThemeKind::Dark,
            .surface = 0x1E2126,
            .panel = 0x282C33,
            .grid = 0x363B44,
            .border = 0x434954,
            .text = 0xE3E6EA,
            .muted = 0x9AA3AE,
            .accent = 0x6CA9FF,
            .onAccent = 0x10151C,
            .selection = 0x2B3A55,
            .error = 0xFF8A7A,
            .errorSurface = 0x42272A,
            .warning = 0xE69F00,
            .warningSurface = 0x3A2F22,
            .preemption = 0xD55E00,
            .other = 0x9AA3AE};
}

Theme& activeTheme()
{
    static Theme active = lightTheme();
    return active;
}

QPalette paletteOf(const Theme& colours)
{
    QPalette palette(colours.panel, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, blend(colours.muted, colours.panel, 0.4));
    }
    for (const auto role : {QPalette::Base, QPalette::Button, QPalette::ToolTipBase}) {
        palette.setColor(role, colours.surface);
    }
    for (const auto role : {QPalette::Light, QPalette::Midlight, QPalette::Mid}) {
        palette.setColor(role, colours.grid);
    }
    palette.setColor(QPalette::Dark, colours.border);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::BrightText, colours.error);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::LinkVisited, colours.accent);
    return palette;
}

double brightnessOf(const QColor& colour)
{
    return (0.299 * colour.redF()) + (0.587 * colour.greenF()) + (0.114 * colour.blueF());
}

} // namespace

QColor Theme::queue(QueueColour colour) const
{
    // Okabe and Ito's colours, which colour-blind readers can tell apart.
    static constexpr std::array<QRgb, QueueColour::hues> hues{0x0072B2, 0xE69F00, 0x009E73,
                                                              0xCC79A7, 0x56B4E9, 0xF0E442};
    // The darkest shade would vanish on a dark surface.
    const std::array shades{0.0, -0.35, 0.45, kind == ThemeKind::Dark ? 0.68 : -0.55, 0.25};
    if (colour.slot < 0) {
        return other;
    }
    const double shade = shades[colour.shade % shades.size()];
    return blend(hues[colour.slot % hues.size()], shade < 0 ? Qt::black : Qt::white, std::abs(shade));
}

QColor Theme::queueLine(QueueColour colour) const
{
    const QColor fill = queue(colour);
    const double brightness = brightnessOf(fill);
    if (kind == ThemeKind::Dark) {
        return brightness < 0.45 ? blend(fill, Qt::white, 0.2) : fill;
    }
    return brightness > 0.5 ? blend(fill, Qt::black, 1 - (0.5 / brightness)) : fill;
}

QColor Theme::locality(Locality level) const
{
    static constexpr std::array<QRgb, 3> onDark{0xB9DDF5, 0x5E9BC9, 0x3C6488};
    static constexpr std::array<QRgb, 3> onLight{0x17466E, 0x4C8DC0, 0x9CC4E4};
    return (kind == ThemeKind::Dark ? onDark : onLight)[static_cast<std::size_t>(level)];
}

const Theme& theme()
{
    return activeTheme();
}

void applyTheme(ThemeKind kind)
{
    activeTheme() = kind == ThemeKind::Dark ? darkTheme() : lightTheme();
    if (!dynamic_cast<FlatStyle*>(QApplication::style())) {
        QApplication::setStyle(new FlatStyle);
        QApplication::setFont(themeFont(TextStyle::Body));
        QToolTip::setFont(themeFont(TextStyle::Small));
        // Qt fills it with copies of icons that are seldom asked for again. Ours need far less.
        constexpr int pixmapCacheKiB = 2048;
        QPixmapCache::setCacheLimit(pixmapCacheKiB);
    }
    const QPalette palette = paletteOf(theme());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [share](int start, int end) { return qRound(start + ((end - start) * share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor dimmed(const QColor& colour)
{
    return blend(colour, theme().surface, 0.7);
}

QBrush warningStripes(const QColor& colour)
{
    constexpr std::array strengths{1.0, 1.0, 0.55, 0.1, 0.1, 0.55};
    constexpr int size = strengths.size();
    static std::map<std::pair<QRgb, QRgb>, QImage> tiles;
    QImage& tile = tiles[{theme().surface.rgb(), colour.rgb()}];
    if (!tile.isNull()) {
        return {tile};
    }
    tile = QImage(size, size, QImage::Format_RGB32);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            tile.setPixelColor(x, y, blend(theme().surface, colour, strengths[(x + y) % size]));
        }
    }
    return {tile};
}

QColor labelColourOn(const QColor& fill)
{
    return brightnessOf(fill) > 0.4 ? Qt::black : Qt::white;
}

QFont themeFont(TextStyle style)
{
    static constexpr std::array pixelSizes{12, 12, 13, 13, 16, 28};
    // Copies of one font share its engine, which a new font would look up again.
    static std::map<TextStyle, QFont> fonts;
    static const QString systemFamily = (qAddPostRoutine([] { fonts.clear(); }), QApplication::font().family());
    const auto [entry, isNew] = fonts.try_emplace(style);
    QFont& font = entry->second;
    if (isNew) {
        font = QFont(QStringList{QStringLiteral("Inter"), systemFamily});
        font.setPixelSize(pixelSizes[static_cast<std::size_t>(style)]);
        font.setWeight(style == TextStyle::Small || style == TextStyle::Body ? QFont::Normal : QFont::DemiBold);
        font.setHintingPreference(QFont::PreferVerticalHinting);
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
    }
    return font;
}

} // namespace yarnscope
