#include "widgets/common/time_keys.h"

#include "widgets/common/view_state.h"

#include <QAction>
#include <QKeyEvent>
#include <QMenu>

#include <cmath>

namespace yarnscope {

namespace {

Millis shareOf(TimeRange range, double share)
{
    const std::int64_t length = std::llround(static_cast<double>(range.length().count()) * share);
    return Millis{length != 0 ? length : std::llround(std::copysign(1, share))};
}

/// Zooming by key keeps the pointer in its place, or else the playhead, or else the middle.
Millis zoomAnchor(const ViewState& state)
{
    const TimeRange view = state.visibleRange();
    const Millis anchor = state.hoverTime().value_or(state.playhead());
    return view.start <= anchor && anchor <= view.end ? anchor : view.start + (view.length() / 2);
}

} // namespace

TimeKeys::TimeKeys(ViewState& state, QWidget* view) : QObject(view), m_state(state), m_view(view)
{
    view->setFocusPolicy(Qt::StrongFocus);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    view->installEventFilter(this);
    addMotions();
    addJumps();

    connect(view, &QWidget::customContextMenuRequested, this, &TimeKeys::showMenu);
    connect(&m_glideTimer, &QTimer::timeout, this, &TimeKeys::glide);
    connect(&state, &ViewState::selectionChanged, this, &TimeKeys::enableActions);
    connect(&state, &ViewState::markedRangeChanged, this, &TimeKeys::enableActions);
    enableActions();
}

QAction* TimeKeys::add(const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& command)
{
    QAction* action = m_view->addAction(text);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    connect(action, &QAction::triggered, this, command);
    return action;
}

QAction* TimeKeys::offer(const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& command)
{
    return m_offered.emplace_back(add(text, keys, command));
}

void TimeKeys::showMenu(QPoint position)
{
    auto* menu = new QMenu(m_view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction* action : m_offered) {
        if (action->isEnabled()) {
            menu->addAction(action);
        }
    }
    menu->popup(m_view->mapToGlobal(position));
}

void TimeKeys::addMotions()
{
    constexpr double zoomPerStep = 0.8;
    constexpr double panPerStep = 0.1;
    constexpr double playheadPerStep = 0.01;
    const auto zoom = [this](double factor) {
        return [this, factor](double steps) { m_state.zoom(std::pow(factor, steps), zoomAnchor(m_state)); };
    };
    const auto pan = [this](double share) {
        return [this, share](double steps) { m_state.pan(shareOf(m_state.visibleRange(), share * steps)); };
    };
    const auto scrub = [this](double share) {
        return [this, share](double steps) {
            m_state.setPlayhead(m_state.playhead() + shareOf(m_state.visibleRange(), share * steps));
        };
    };
    addMotion(tr("Zoom in"), {Qt::Key_W, Qt::Key_Plus, Qt::Key_Equal}, zoom(zoomPerStep));
    addMotion(tr("Zoom out"), {Qt::Key_S, Qt::Key_Minus}, zoom(1 / zoomPerStep));
    addMotion(tr("Pan left"), {Qt::Key_A, Qt::Key_Left}, pan(-panPerStep));
    addMotion(tr("Pan right"), {Qt::Key_D, Qt::Key_Right}, pan(panPerStep));
    addMotion(tr("Move the playhead back"), {Qt::SHIFT | Qt::Key_Left}, scrub(-playheadPerStep));
    addMotion(tr("Move the playhead on"), {Qt::SHIFT | Qt::Key_Right}, scrub(playheadPerStep));
}

void TimeKeys::addJumps()
{
    m_fit = offer(tr("Zoom to the selection"), {Qt::Key_F}, [this] { fitSelection(); });
    offer(tr("Show the whole run"), {Qt::Key_Home}, [this] { m_state.showWholeRun(); });
    offer(tr("Previous zoom"), {Qt::Key_Backspace}, [this] { m_state.zoomBack(); });
    offer(tr("Back to live"), {Qt::Key_End}, [this] { m_state.followLive(); });
    m_mark = offer(tr("Mark the selection's time"), {Qt::Key_M}, [this] { m_state.setMarkedRange(lifeOfSelection()); });
    offer(tr("Mark from the playhead"), {Qt::Key_I}, [this] { m_state.markFromPlayhead(); });
    offer(tr("Mark up to the playhead"), {Qt::Key_O}, [this] { m_state.markToPlayhead(); });
    m_clear = offer(tr("Clear the marked range or the selection"), {Qt::Key_Escape}, [this] {
        if (m_state.markedRange()) {
            m_state.setMarkedRange({});
        } else {
            m_state.select({});
        }
    });
}

void TimeKeys::addMotion(const QString& text, const QList<QKeySequence>& keys, const Motion& motion)
{
    m_motions.emplace(add(text, keys, [motion] { motion(1); }), motion);
}

void TimeKeys::setDetails(const std::shared_ptr<const Details>& details)
{
    m_details = details;
    enableActions();
}

void TimeKeys::fitSelection()
{
    if (const auto subject = m_state.markedRange() ? m_state.markedRange() : lifeOfSelection()) {
        fit(*subject);
    }
}

void TimeKeys::fit(TimeRange subject)
{
    const Millis room = subject.length() / 20;
    m_state.setVisibleRange({subject.start - room, subject.end + room});
}

const ContainerRecord* TimeKeys::selectedContainer() const
{
    // The details lag behind the selection by a frame.
    const auto* details = std::get_if<ContainerDetails>(m_details.get());
    return details && Selection(details->container.id) == m_state.selection() ? &details->container : nullptr;
}

std::optional<TimeRange> TimeKeys::lifeOfSelection() const
{
    const Millis now = m_state.extent().end;
    if (const ContainerRecord* container = selectedContainer()) {
        return TimeRange{container->start(), container->finished.value_or(now)};
    }
    const auto* details = std::get_if<ApplicationDetails>(m_details.get());
    if (details && Selection(details->application->id) == m_state.selection() && details->application->submitted) {
        return TimeRange{*details->application->submitted, details->application->ended.value_or(now)};
    }
    return {};
}

void TimeKeys::enableActions()
{
    m_fit->setEnabled(m_state.markedRange() || lifeOfSelection());
    m_mark->setEnabled(lifeOfSelection().has_value());
    m_clear->setEnabled(m_state.markedRange() || m_state.selection() != Selection());
}

bool TimeKeys::eventFilter(QObject*, QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress: {
        const auto& key = *static_cast<QKeyEvent*>(event);
        QAction* action = actionFor(key);
        if (!action) {
            return false;
        }
        if (event->type() == QEvent::KeyPress) {
            press(action, key);
        }
        event->accept();
        return true;
    }
    case QEvent::KeyRelease:
        if (!static_cast<QKeyEvent*>(event)->isAutoRepeat()) {
            m_glideTimer.stop();
        }
        return false;
    case QEvent::FocusOut:
        m_glideTimer.stop();
        return false;
    default:
        return false;
    }
}

QAction* TimeKeys::actionFor(const QKeyEvent& event) const
{
    // Some keyboards need Shift or AltGr to type a sign, so for signs only the result counts.
    const bool sign = event.key() < Qt::Key_Escape && !QChar::isLetter(static_cast<char32_t>(event.key()));
    const auto relevant = Qt::ControlModifier | Qt::AltModifier | (sign ? Qt::NoModifier : Qt::ShiftModifier);
    const QKeySequence typed(QKeyCombination(event.modifiers() & relevant, static_cast<Qt::Key>(event.key())));
    for (QAction* action : m_view->actions()) {
        if (action->isEnabled() && action->shortcuts().contains(typed)) {
            return action;
        }
    }
    return nullptr;
}

void TimeKeys::press(QAction* action, const QKeyEvent& event)
{
    constexpr Millis beforeGliding{180};
    const auto motion = m_motions.find(action);
    if (motion == m_motions.end()) {
        action->trigger();
    } else if (!event.isAutoRepeat()) {
        action->trigger();
        m_heldMotion = motion->second;
        m_heldFor.start();
        m_glideTimer.start(beforeGliding);
    }
}

void TimeKeys::glide()
{
    constexpr Millis tick{25};
    constexpr double slowest = 6;
    constexpr double fastest = 24;
    constexpr double secondsToFastest = 1.5;
    const double progress = std::min(1.0, static_cast<double>(m_heldFor.elapsed()) / 1000 / secondsToFastest);
    const double stepsPerSecond = std::lerp(slowest, fastest, progress);
    m_glideTimer.setInterval(tick);
    m_heldMotion(stepsPerSecond * std::chrono::duration<double>(tick).count());
}

} // namespace yarnscope
