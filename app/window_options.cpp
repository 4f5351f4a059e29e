#include "app/window_options.h"

#include "app/option_values.h"
#include "app/window/preferences.h"
#include "core/formats/scenario/quantities.h"
#include "core/model/text.h"

namespace yarnscope {

namespace {

constexpr QSize smallestWindow(1024, 600);
constexpr QSize largestWindow(7680, 4320);

Result<QSize> parseWindowSize(const std::string& text)
{
    const QStringList sides = QString::fromStdString(text).split(u'x');
    const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
    if (sides.size() != 2 || size != size.expandedTo(smallestWindow).boundedTo(largestWindow)) {
        return failure({.file = "--size"}, phrase("WindowOptions", "\"%1\" is not a size from %2x%3 to %4x%5.")
                                               .arg(text)
                                               .arg(smallestWindow.width())
                                               .arg(smallestWindow.height())
                                               .arg(largestWindow.width())
                                               .arg(largestWindow.height()));
    }
    return size;
}

Result<> checkChoice(const char* option, const std::optional<std::string>& given, const char* choices)
{
    const std::vector<std::string> known = splitList(asciiLowercase(choices));
    if (given && std::ranges::find(known, asciiLowercase(*given)) == known.end()) {
        return failure({.file = option},
                       phrase("WindowOptions", "\"%1\" is unknown. The choices are: %2.").arg(*given).arg(choices));
    }
    return {};
}

} // namespace

void WindowOptions::addTo(Arguments& arguments)
{
    arguments.option("--screenshot", "OUT.png", m_screenshot,
                     tr("Draw the window to a file and exit. Needs no display."));
    arguments.option("--at", "TIME", m_at, tr("Go to this time and pause. A screenshot shows the end without it."));
    arguments.option("--select", "TEXT", m_select,
                     tr("Then select what Find would: an id, a name, a node or a queue."));
    arguments.option("--from", "TIME", m_from, tr("Then mark the range from this time, and show what changed."));
    arguments.option("--layout", "NAME", m_layout,
                     tr("The arrangement of the views: %1.").arg(QLatin1String(Layouts::names())));
    arguments.option("--round", "N", m_round, tr("Show this preemption round, or “next”, in the Debug layout."));
    arguments.option("--step", "STEP", m_step, tr("Stand at this step of it, such as size, 4 or share:2."));
    arguments.option("--theme", "NAME", m_theme, tr("light or dark."));
    arguments.option("--size", "WxH", m_size, tr("The window's size, such as 1366x768."));
    arguments.repeatedOption("--what-if", "KEY=VALUE", m_whatIf, tr("Draw the what-if of this setting, forked --at."));
    arguments.repeatedOption("--vary", "KEY=A,B,C", m_varied, tr("Draw the what-if of a sweep."));
}

Result<WindowOptions::Values> WindowOptions::read() const
{
    Values values{.select = m_select};
    for (const Result<>& checked :
         {checkChoice("--layout", m_layout, Layouts::names()), checkChoice("--theme", m_theme, "light, dark"),
          readTimeOption("--at", m_at, values.at), readTimeOption("--from", m_from, values.from),
          m_size ? parseWindowSize(*m_size).map([&](QSize size) { values.size = size; }) : Result<>()}) {
        if (!checked) {
            return failure(checked.error());
        }
    }
    if (m_step && !m_round) {
        return failure({.file = "--step"}, phrase("WindowOptions", "It needs --round."));
    }
    if (m_layout) {
        values.layout = Layouts::named(QString::fromStdString(*m_layout));
    }
    values.round = m_round;
    values.step = m_step.value_or("");
    if (m_round && !m_at) {
        values.at = GivenTime{longestTime};
    }
    const auto whatIf = whatif::parseSettings(m_whatIf, m_varied);
    if (!whatIf) {
        return failure(whatIf.error());
    }
    if (!whatIf->empty() && !m_screenshot) {
        return failure({.file = m_whatIf.empty() ? "--vary" : "--what-if"},
                       phrase("WindowOptions", "This is for --screenshot. In the window, press What if."));
    }
    values.whatIf = *whatIf;
    if (m_screenshot) {
        values.screenshot = QString::fromStdString(*m_screenshot);
    }
    values.theme = themeNamed(QString::fromStdString(m_theme.value_or("")).toLower());
    return values;
}

} // namespace yarnscope
