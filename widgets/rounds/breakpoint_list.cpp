#include "widgets/rounds/breakpoint_list.h"

#include "core/wording/rounds/round_text.h"
#include "core/wording/units.h"
#include "widgets/common/actions.h"

namespace yarnscope {

BreakpointList::BreakpointList(RoundStepper& stepper, QWidget* parent)
    : SideList(tr("Breakpoints"), 32, parent), m_stepper(stepper)
{
    QAction* remove = createAction(this, "removeBreakpoint", tr("&Remove the Breakpoint"), {Qt::Key_Delete});
    remove->setShortcutContext(Qt::WidgetShortcut);
    addAction(remove);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(remove, &QAction::triggered, this, [this] {
        if (currentIndex().isValid()) {
            m_stepper.toggleBreakpoint(Breakpoint(m_breakpoints[currentIndex().row()]));
        }
    });
    connect(&stepper, &RoundStepper::listChanged, this, &BreakpointList::showBreakpoints);
    showBreakpoints();
}

void BreakpointList::showBreakpoints()
{
    constexpr int mostInView = 4;
    if (m_stepper.breakpoints().size() < m_breakpoints.size()) {
        setRows({});
    }
    m_breakpoints = m_stepper.breakpoints();
    std::vector<Row> rows;
    rows.reserve(m_breakpoints.size());
    for (std::size_t index = 0; index < m_breakpoints.size(); ++index) {
        rows.push_back({.shape = Shape::OneLine, .key = index});
    }
    setFixedHeight((std::min(static_cast<int>(rows.size()), mostInView) * 26) + 6);
    setRows(std::move(rows));
}

SideList::Content BreakpointList::contentOf(const Row& row) const
{
    const Breakpoint& breakpoint = m_breakpoints[row.key];
    const auto hits = static_cast<int>(std::ranges::count(m_stepper.hits(), row.key, &BreakpointHit::breakpoint));
    return {.title = describe(breakpoint),
            .trailing = formatCount(hits),
            .toolTip = tr("%1: hit %Ln time(s) so far. Click to switch it off or on; Delete removes it.", nullptr, hits)
                           .arg(describe(breakpoint)),
            .quiet = !breakpoint.enabled,
            .dot = breakpoint.enabled ? Dot::On : Dot::Off};
}

void BreakpointList::choose(const Row& row)
{
    std::vector<Breakpoint> breakpoints = m_breakpoints;
    breakpoints[row.key].enabled = !breakpoints[row.key].enabled;
    m_stepper.setBreakpoints(std::move(breakpoints));
}

} // namespace yarnscope
