#include "tests/window/window_driver.h"

#include "app/window/screenshot.h"
#include "core/session/explainer.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTabBar>
#include <QThread>
#include <QTimer>
#include <QTranslator>

namespace yarnscope::testing {

using namespace Qt::StringLiterals;

QByteArray smallScenario()
{
    return R"(version: 1
title: Small
speed: 1x
settings:
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.scheduler.capacity.maximum-am-resource-percent: 0.5
  yarn.scheduler.capacity.root.queues: a,b
  yarn.scheduler.capacity.root.a.capacity: 50
  yarn.scheduler.capacity.root.a.user-limit-factor: 2
  yarn.scheduler.capacity.root.b.capacity: 50
nodes:
  - {count: 4, memory: 8 GiB, vcores: 8}
applications:
  - {name: hog, queue: a, user: ann, stages: [{tasks: 15, memory: 2 GiB, duration: 2m}]}
  - {name: owner, at: 20s, queue: b, user: bob, stages: [{tasks: 7, memory: 2 GiB, duration: 1m}]}
)";
}

namespace {

/// Qt's file dialog keeps settings too, which must not reach the user's either.
void keepSettingsApart()
{
    static const QTemporaryDir folder;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

QModelIndex findRow(const QAbstractItemModel& model, const QString& start)
{
    const Qt::MatchFlags flags = Qt::MatchStartsWith | Qt::MatchCaseSensitive | Qt::MatchRecursive;
    return model.match(model.index(0, 0), Qt::DisplayRole, start, 1, flags).value(0);
}

} // namespace

void UsualLanguage::restore() const
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    QLocale::setDefault(m_locale);
}

WindowDriver::WindowDriver(const QString& preferencesFile)
    : m_preferences(preferencesFile.isEmpty() ? QString::fromStdString(m_folder.path("window.ini")) : preferencesFile)
{
    keepSettingsApart();
    applyTheme(m_preferences.theme().value_or(ThemeKind::Light));
    m_window = std::make_unique<MainWindow>(m_preferences);
    for (QAbstractItemView* view : m_window->findChildren<QAbstractItemView*>()) {
        if (!view->accessibleName().isEmpty()) {
            new QAbstractItemModelTester(view->model(), view);
        }
    }
    m_window->resize(1366, 768);
    m_window->show();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get(), patience));
}

void WindowDriver::openAt(Millis time, const QByteArray& scenario)
{
    const Result<QImage> picture =
        takeScreenshot(*m_window, InputRequest{.files = {m_folder.write("small.yaml", scenario)}}, GivenTime{time});
    QVERIFY2(picture, picture ? "" : picture.error().text.english().c_str());
}

void WindowDriver::settle()
{
    QVERIFY(QTest::qWaitFor([this] { return session().frame() && session().isSettled(); }, patience));
}

bool WindowDriver::isNamed(const QWidget& widget, const QString& name)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return widget.accessibleName() == name || widget.objectName() == name ||
           (button && button->text().remove(u'&') == name);
}

QString WindowDriver::text(const QString& name) const
{
    const auto* label = find<QLabel>(name);
    return label ? label->text() : QString();
}

QModelIndex WindowDriver::row(const QString& view, const QString& start) const
{
    const auto* found = find<QAbstractItemView>(view);
    return found ? findRow(*found->model(), start) : QModelIndex();
}

void WindowDriver::click(const QString& button) const
{
    auto* found = find<QAbstractButton>(button);
    QVERIFY2(found && found->isEnabled(), qPrintable(button));
    QTest::mouseClick(found, Qt::LeftButton);
}

void WindowDriver::clickRow(const QString& view, const QString& start) const
{
    const QModelIndex index = row(view, start);
    QVERIFY2(index.isValid(), qPrintable(start));
    auto* found = find<QAbstractItemView>(view);
    found->scrollTo(index);
    QTest::mouseClick(found->viewport(), Qt::LeftButton, {}, found->visualRect(index).center());
}

void WindowDriver::clickTab(int index) const
{
    auto* tabs = find<QTabBar>(u"Tables"_s);
    QVERIFY(tabs);
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // With no window manager, nothing gives the keyboard back after a dialog.
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get(), patience));
    QTest::keyClick(m_window->focusWidget() ? m_window->focusWidget() : m_window.get(), key, modifiers);
}

void WindowDriver::type(const QString& field, const QString& text) const
{
    auto* found = find<QLineEdit>(field);
    QVERIFY2(found, qPrintable(field));
    found->selectAll();
    QTest::keyClick(found, Qt::Key_Delete);
    QTest::keyClicks(found, text);
}

void WindowDriver::drop(const std::string& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
    const QPoint centre = m_window->rect().center();
    QDragEnterEvent enter(centre, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.get(), &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent drop(centre, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.get(), &drop);
}

void WindowDriver::chooseFile(const std::string& path) const
{
    auto* field = find<QLineEdit>(u"fileNameEdit"_s);
    QVERIFY(field);
    // Typed key by key, the path would end up in the list of completions.
    field->setText(QString::fromStdString(path));
    QTest::keyClick(field, Qt::Key_Return);
}

void WindowDriver::holdUpExplainer(QSemaphore& gate)
{
    const auto wait = [&gate](Rewind&) {
        gate.acquire();
        return Result<>{};
    };
    session().explainer().ask({m_window.get()}, wait, [](const Result<>&) {});
}

void WindowDriver::closeRunDuring(const std::function<void()>& act)
{
    // It stands for the application's loop, which a test does not have.
    QEventLoop outer;
    QTimer::singleShot(0, &outer, [&] {
        QTimer::singleShot(0, &outer, [this] {
            QCOMPARE(QThread::currentThread()->loopLevel(), 2);
            session().close();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        });
        act();
        outer.quit();
    });
    outer.exec();
    QTRY_VERIFY_WITH_TIMEOUT(!m_window->findChild<QDialog*>(), patience);
}

} // namespace yarnscope::testing
