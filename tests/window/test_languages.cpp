#include "app/window/language.h"
#include "app/window/language_menu.h"
#include "app/window/main_menu.h"
#include "core/wording/notices.h"
#include "core/wording/units.h"
#include "tests/support/registry.h"
#include "tests/window/window_driver.h"

#include <QAbstractButton>
#include <QDialogButtonBox>
#include <QMutex>
#include <QTranslator>

#include <span>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

/// Hears the texts that no catalogue installed after it has.
class MissingTexts : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char*, int) const override
    {
        // Qt's own catalogues are not complete, and "Lessons" is asked for a user's titles too.
        const QString name = QString::fromUtf8(context);
        if (!name.startsWith(u'Q') && name != u"Lessons") {
            const QMutexLocker lock(&m_mutex);
            m_texts += name + u": "_s + QString::fromUtf8(source);
        }
        return {};
    }

    [[nodiscard]] QStringList texts() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_texts;
    }

private:
    mutable QMutex m_mutex;
    mutable QStringList m_texts;
};

class TestLanguages : public QObject {
    Q_OBJECT

    static void addLanguages(std::size_t first)
    {
        QTest::addColumn<QString>("code");
        for (const Language& language : std::span(languages).subspan(first)) {
            QTest::newRow(language.code) << QString::fromLatin1(language.code);
        }
    }

    static QStringList sharedMnemonics(const QMenu& menu)
    {
        QStringList shared;
        QList<QKeySequence> taken;
        for (const QAction* action : menu.actions()) {
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            if (!key.isEmpty() && taken.contains(key)) {
                shared += action->text();
            }
            taken += key;
            if (const QMenu* inner = action->menu()) {
                shared += sharedMnemonics(*inner);
            }
        }
        return shared;
    }

    testing::UsualLanguage m_usual;

private slots:
    void cleanup() { m_usual.restore(); }

    void numbersAndPluralsFollowTheLanguage()
    {
        const auto rows = [](int count) {
            return QCoreApplication::translate("RecordedText", "%Ln row(s)", nullptr, count);
        };
        installLanguage(u"de"_s);
        QCOMPARE(formatMemory(1536), u"1,5 GiB"_s);
        QCOMPARE(formatCount(1234567), u"1.234.567"_s);
        QCOMPARE(rows(1), u"1 Zeile"_s);
        QCOMPARE(rows(2000), u"2.000 Zeilen"_s);
        installLanguage(u"zh_CN"_s);
        QCOMPARE(formatDuration(2500ms), u"2.5 秒"_s);
        QCOMPARE(rows(2000), u"2,000 行"_s);
        installLanguageOfData();
        QCOMPARE(formatMemory(1536), u"1.5 GiB"_s);
        QCOMPARE(rows(2000), u"2000 rows"_s);
    }

    void onlyAmountsInAPhraseFollowTheLanguage()
    {
        const Phrase text = phrase("Test", "%L1 MiB and %L2 s on Hadoop %3, port %4, %L5")
                                .arg(1048576)
                                .arg(2.5)
                                .arg("3.4")
                                .arg(8088)
                                .arg("%L1");
        installLanguage(u"de"_s);
        QCOMPARE(translate(text), u"1.048.576 MiB and 2,5 s on Hadoop 3.4, port 8088, %L1"_s);
        installLanguageOfData();
        QCOMPARE(translate(text), u"1048576 MiB and 2.5 s on Hadoop 3.4, port 8088, %L1"_s);
        QCOMPARE(text.english(), translate(text).toStdString());
    }

    void qtsOwnDialogsAreTranslated()
    {
        const auto cancel = [] { return QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text(); };
        installLanguage(u"de"_s);
        QCOMPARE(cancel(), u"Abbrechen"_s);
        installLanguage(u"zh_CN"_s);
        QCOMPARE(cancel(), u"取消"_s);
    }

    void everyTextThatIsAskedForIsTranslated_data() { addLanguages(1); }

    void everyTextThatIsAskedForIsTranslated()
    {
        QFETCH(QString, code);
        MissingTexts missing;
        QCoreApplication::installTranslator(&missing);
        installLanguage(code);
        testing::WindowDriver driver;
        driver.openAt(1min);
        for (const Layout layout : {Layout::Monitor, Layout::Teach, Layout::Debug}) {
            driver.window().layouts().show(layout);
            driver.settle();
            QVERIFY(!driver.window().grab().isNull());
        }
        QVERIFY2(missing.texts().isEmpty(), qPrintable(missing.texts().join(u'\n')));
    }

    void noTwoEntriesOfAMenuShareAMnemonic_data() { addLanguages(0); }

    void noTwoEntriesOfAMenuShareAMnemonic()
    {
        QFETCH(QString, code);
        installLanguage(code);
        testing::WindowDriver driver;
        const QStringList shared = sharedMnemonics(*driver.window().findChild<MainMenu*>());
        QVERIFY2(shared.isEmpty(), qPrintable(shared.join(u", "_s)));
    }

    void aChineseMnemonicStaysInItsMenu()
    {
        installLanguage(u"zh_CN"_s);
        testing::WindowDriver driver;
        const auto* find = driver.window().findChild<MainMenu*>()->findAction();
        QCOMPARE(find->text(), u"查找(&F)"_s);
        QCOMPARE(find->iconText(), u"查找"_s);
    }

    void theMenuRemembersItsChoice_data()
    {
        QTest::addColumn<bool>("reopens");
        QTest::newRow("Reopen") << true;
        QTest::newRow("Later") << false;
    }

    void theMenuRemembersItsChoice()
    {
        QFETCH(bool, reopens);
        testing::WindowDriver driver;
        const auto* menu = driver.window().findChild<LanguageMenu*>();
        QCOMPARE(menu->actions().at(2)->text(), u"Deutsch"_s);
        menu->actions().at(2)->trigger();
        driver.click(QString::fromLatin1(QTest::currentDataTag()));
        QCoreApplication::processEvents();
        QCOMPARE(menu->wantsNewWindow(), reopens);
        QCOMPARE(driver.window().isVisible(), !reopens);
        QCOMPARE(Preferences(QString::fromStdString(driver.folder().path("window.ini"))).language(), u"de"_s);
    }
};

YARNSCOPE_TEST(TestLanguages)

} // namespace yarnscope

#include "test_languages.moc"
