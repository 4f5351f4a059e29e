#include "tests/monkey/monkey.h"

#include "app/window/layouts.h"
#include "app/window/main_menu.h"
#include "app/window/main_window.h"
#include "core/formats/inputs/examples.h"
#include "tests/monkey/sandbox.h"
#include "widgets/connect/connect_dialog.h"
#include "widgets/whatif/what_if_launcher.h"
#include "widgets/whatif/what_if_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QTest>
#include <QWindow>

#include <array>
#include <cstdio>

namespace yarnscope {

using namespace Qt::StringLiterals;

namespace {

constexpr std::array plainKeys{Qt::Key_Tab,   Qt::Key_Backtab, Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Left,
                               Qt::Key_Right, Qt::Key_Home,    Qt::Key_End,    Qt::Key_PageUp, Qt::Key_PageDown,
                               Qt::Key_Space, Qt::Key_Return,  Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Backspace};
constexpr std::array modifiers{Qt::NoModifier, Qt::NoModifier,    Qt::NoModifier,
                               Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier};
/// None is large, since a million nodes rightly take memory.
constexpr std::array typedTexts{"0",   "1",    "3",    "25",    "50",       "100",      "-1",
                                "0.5", "true", "90s",  "2 GiB", "10,50,90", "2x8GiB,8", "root.batch",
                                "a",   "node", "_000", "%1",    "=<b>&\"",  "capacity", "user-limit-factor"};

QString nameOfWidget(const QWidget* widget)
{
    if (widget == nullptr) {
        return {};
    }
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return QLatin1String(widget->metaObject()->className()) + u' ' +
           (button ? button->text() : widget->accessibleName());
}

template <class Widget>
QList<Widget*> usableIn(QWidget& surface)
{
    QList<Widget*> widgets = surface.findChildren<Widget*>();
    widgets.removeIf([&](const Widget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != &surface || widget->size().isEmpty();
    });
    return widgets;
}

} // namespace

Monkey::Monkey(MainWindow& window, const Sandbox& sandbox, unsigned seed, bool tellsMoves)
    : m_window(window), m_sandbox(sandbox), m_random(seed), m_tellsMoves(tellsMoves)
{
    window.installEventFilter(this);
}

bool Monkey::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Close) {
        event->ignore();
    }
    return event->type() == QEvent::Close;
}

void Monkey::move()
{
    for (QWidget* further : furtherWindows()) {
        if (qobject_cast<ConnectDialog*>(further)) {
            further->close();
            return;
        }
    }
    QWidget& surface = chooseSurface();
    m_lingers = m_lingers != (below(2000) == 0);
    if (&surface != &m_window && !m_lingers && chance(1)) {
        replaceRun();
        return;
    }
    if (auto* files = qobject_cast<QFileDialog*>(&surface)) {
        answer(*files);
        return;
    }
    if (surface.windowType() != Qt::Popup && !surface.isActiveWindow()) {
        surface.activateWindow();
    }
    const int drawsElsewhere = m_lingers ? 80 : 84;
    const int draw = below(&surface == &m_window ? 100 : drawsElsewhere);
    if (draw < 36) {
        click(surface);
    } else if (draw < 42) {
        drag(surface);
    } else if (draw < 48) {
        hover(surface);
    } else if (draw < 56) {
        turnWheel(surface);
    } else if (draw < 74) {
        pressKey(surface);
    } else if (draw < 80) {
        type(surface);
    } else if (&surface != &m_window) {
        closeSomething();
    } else if (draw < 81 && chance(30)) {
        askWhatIf();
    } else if (draw < 87) {
        chooseFrom(*m_window.findChild<MainMenu*>());
    } else if (draw < 99) {
        seek();
    } else {
        tell("resize", {});
        const int width = 1024 + below(897);
        m_window.resize(width, 600 + below(481));
    }
}

bool Monkey::closeSomething()
{
    QWidget* foremost = QApplication::activePopupWidget();
    foremost = foremost ? foremost : QApplication::activeModalWidget();
    foremost = foremost ? foremost : furtherWindows().value(0);
    if (foremost) {
        tell("close", nameOfWidget(foremost));
        foremost->close();
    }
    return foremost != nullptr;
}

QWidgetList Monkey::furtherWindows() const
{
    QWidgetList windows = QApplication::topLevelWidgets();
    windows.removeIf([this](const QWidget* window) {
        return window == &m_window || !window->isVisible() || window->windowType() == Qt::ToolTip;
    });
    // Qt lists them by address.
    std::ranges::sort(windows, {}, nameOfWidget);
    return windows;
}

QWidget& Monkey::chooseSurface()
{
    for (QWidget* foremost : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (foremost) {
            return *foremost;
        }
    }
    const QWidgetList further = furtherWindows();
    return !further.isEmpty() && chance(m_lingers ? 95 : 75) ? *oneOf(further) : m_window;
}

/// By area alone it would seldom hit a small control, or the first rows of a list.
QPoint Monkey::choosePoint(QWidget& surface)
{
    const QWidgetList widgets = usableIn<QWidget>(surface);
    const QWidget* aim = widgets.isEmpty() || chance(30) ? &surface : oneOf(widgets);
    const int x = below(aim->width());
    const int y = below(chance(50) ? aim->height() : std::min(aim->height(), 100));
    const QPoint point = aim->mapTo(&surface, QPoint(x, y));
    return surface.rect().contains(point) ? point : surface.rect().center();
}

void Monkey::tell(const char* move, const QString& detail) const
{
    if (m_tellsMoves) {
        std::fprintf(stderr, "%s %s\n", move, qPrintable(detail));
    }
}

void Monkey::answer(QFileDialog& dialog)
{
    tell("answer", dialog.windowTitle());
    const bool saves = dialog.acceptMode() == QFileDialog::AcceptSave;
    const QStringList paths = saves ? QStringList{m_sandbox.path(u"a"_s), m_sandbox.path(u"b"_s)} : m_sandbox.files();
    if (paths.isEmpty() || chance(20)) {
        dialog.reject();
        return;
    }
    dialog.setOption(QFileDialog::DontConfirmOverwrite, chance(50));
    dialog.findChild<QLineEdit*>(u"fileNameEdit"_s)->setText(oneOf(paths));
    static_cast<QDialog&>(dialog).accept();
}

void Monkey::click(QWidget& surface)
{
    const QPoint point = choosePoint(surface);
    tell("click", nameOfWidget(surface.childAt(point)));
    const Qt::MouseButton button = chance(10) ? Qt::RightButton : Qt::LeftButton;
    const Qt::KeyboardModifier modifier = oneOf(modifiers);
    const QPointer<QWindow> target = surface.windowHandle();
    const QPointer<QWindow> main = m_window.windowHandle();
    QTest::mouseMove(target, point);
    for (int left = chance(15) ? 2 : 1; left > 0 && target && target->isVisible(); --left) {
        const int pressedAt = QTest::lastMouseTimestamp;
        QTest::mousePress(target, button, modifier, point);
        QTest::mouseRelease(target ? target : main, button, modifier, target ? point : QPoint());
        // Qt Test moves its clock on after a release, so that no double click comes about.
        QTest::lastMouseTimestamp = left > 1 ? pressedAt + 2 : QTest::lastMouseTimestamp;
    }
}

void Monkey::drag(QWidget& surface)
{
    const QPoint from = choosePoint(surface);
    const QPoint to = chance(50) ? choosePoint(surface) : (from * 3 + surface.rect().center()) / 4;
    tell("drag", nameOfWidget(surface.childAt(from)));
    const Qt::KeyboardModifier modifier = oneOf(modifiers);
    const QPointer<QWindow> target = surface.windowHandle();
    const QPointer<QWindow> main = m_window.windowHandle();
    QTest::mousePress(target, Qt::LeftButton, modifier, from);
    for (int third = 1; third <= 3 && target; ++third) {
        QTest::mouseMove(target, from + (to - from) * third / 3);
    }
    QTest::mouseRelease(target ? target : main, Qt::LeftButton, modifier, target ? to : QPoint());
}

void Monkey::hover(QWidget& surface)
{
    const QPoint point = choosePoint(surface);
    const QPointer<QWidget> under = surface.childAt(point);
    tell("hover", nameOfWidget(under));
    const QPoint global = surface.mapToGlobal(point);
    QTest::mouseMove(surface.windowHandle(), point);
    if (under) {
        QHelpEvent help(QEvent::ToolTip, under->mapFromGlobal(global), global);
        QApplication::sendEvent(under, &help);
    }
}

void Monkey::turnWheel(QWidget& surface)
{
    const QPoint point = choosePoint(surface);
    tell("wheel", nameOfWidget(surface.childAt(point)));
    const QPoint turn(0, 120 * (below(11) - 5));
    QWheelEvent event(point, surface.mapToGlobal(point), {}, turn, Qt::NoButton, oneOf(modifiers), Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(surface.windowHandle(), &event);
}

void Monkey::pressKey(QWidget& surface)
{
    QList<QKeySequence> shortcuts;
    for (const QAction* action : surface.findChildren<QAction*>()) {
        shortcuts += action->isEnabled() ? action->shortcuts() : QList<QKeySequence>();
    }
    const Qt::KeyboardModifier modifier = oneOf(modifiers);
    const QKeyCombination key =
        !shortcuts.isEmpty() && chance(50) ? oneOf(shortcuts)[0] : QKeyCombination(modifier, oneOf(plainKeys));
    tell("key", QKeySequence(key).toString());
    // Qt Test would send the release to a window that the press may have destroyed.
    const QPointer<QWindow> target = surface.windowHandle();
    for (const bool press : {true, false}) {
        if (target) {
            const bool types = key.key() < Qt::Key_AsciiTilde && key.keyboardModifiers() == Qt::NoModifier;
            const QString text = types ? QString(QChar(key.key())).toLower() : QString();
            QTest::simulateEvent(target, press, key.key(), key.keyboardModifiers(), text, false);
        }
    }
}

void Monkey::type(QWidget& surface)
{
    const QList<QLineEdit*> fields = usableIn<QLineEdit>(surface);
    if (fields.isEmpty()) {
        return;
    }
    QLineEdit* field = oneOf(fields);
    const QString text = QLatin1String(oneOf(typedTexts));
    tell("type", text + u" into "_s + nameOfWidget(field));
    field->setFocus();
    field->selectAll();
    const QPointer<QLineEdit> alive = field;
    for (qsizetype index = 0; index < text.size() && alive; ++index) {
        QKeyEvent key(QEvent::KeyPress, text[index].toUpper().unicode(), Qt::NoModifier, text.mid(index, 1));
        QApplication::sendEvent(field, &key);
    }
    if (alive && chance(50)) {
        QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier);
        QApplication::sendEvent(field, &enter);
    }
}

void Monkey::chooseFrom(QMenu& menu)
{
    emit menu.aboutToShow();
    QList<QAction*> actions = menu.actions();
    actions.removeIf(
        [](const QAction* item) { return item->isSeparator() || !item->isEnabled() || !item->isVisible(); });
    if (actions.isEmpty()) {
        return;
    }
    QAction* action = oneOf(actions);
    tell("menu", action->text());
    if (QMenu* inner = action->menu()) {
        chooseFrom(*inner);
    } else {
        action->trigger();
    }
}

void Monkey::seek()
{
    ViewState& state = m_window.viewState();
    const TimeRange extent = state.extent();
    const Millis time = extent.start + (extent.end - extent.start) * below(1001) / 1000;
    tell("seek", QString::number(time.count()));
    const SessionStatus& status = m_window.session().status();
    if (!m_cluster.empty() && status.mode != Mode::Connected && !status.loading && chance(20)) {
        m_window.connectTo({.profile = {.addresses = {m_cluster}, .interval = "200ms", .budget = "1000"}});
    } else if (status.mode == Mode::Closed) {
        m_window.open({.example = oneOf(bundledExamples()).name});
    } else if (chance(10)) {
        // Every lesson chooses the Teach layout, which has the fewest views.
        m_window.layouts().show(chance(70) ? Layout::Monitor : Layout::Debug);
    } else if (chance(25)) {
        // At their own speed, few runs would get to their first preemption.
        m_window.session().runUntil(extent.end + std::chrono::seconds(below(90)));
    } else {
        state.setPlayhead(time);
    }
}

/// By chance alone it would hardly ever fill in the form, and so never see an answer.
void Monkey::askWhatIf()
{
    auto* launcher = m_window.findChild<WhatIfLauncher*>();
    if (launcher->action()->isEnabled()) {
        const bool sweeps = chance(50);
        tell("what-if", {});
        launcher->compare(
            {.settings = {{.key = "max_wait_before_kill", .value = sweeps ? "0,60000" : "0", .varied = sweeps}}});
    }
}

/// As when a slow load ends, or a watched scenario is saved, behind a dialog or a menu.
void Monkey::replaceRun()
{
    tell("replace", {});
    const QStringList files = m_sandbox.files();
    if (!files.isEmpty() && chance(50)) {
        m_window.session().open({.files = {oneOf(files).toStdString()}});
    } else {
        m_window.session().open({.example = oneOf(bundledExamples()).name});
    }
}

} // namespace yarnscope
