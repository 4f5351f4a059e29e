#include "app/window/language.h"

#include "core/model/ensure.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

#include <clocale>

namespace yarnscope {

namespace {

/// The first of the user's languages that there is a catalogue for.
QString languageOfSystem()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale wanted(name);
        for (const Language& language : languages) {
            const QLocale offered(QString::fromLatin1(language.code));
            if (wanted.language() == offered.language() && wanted.script() == offered.script()) {
                return QString::fromLatin1(language.code);
            }
        }
    }
    return QStringLiteral("en");
}

void addCatalogue(const QString& name)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    ENSURE(translator->load(QStringLiteral(":/translations/%1.qm").arg(name)));
    QCoreApplication::installTranslator(translator);
}

void installTextsAndNumbers(const QString& code, const QLocale& numbers)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // English needs a catalogue too, for its plurals.
    addCatalogue(QStringLiteral("yarnscope_") + code);
    if (code != u"en") {
        addCatalogue(QStringLiteral("qtbase_") + code);
    }
    QLocale::setDefault(numbers);
    // Qt gives the C library the user's locale, in which strtod and printf would take a decimal comma.
    std::setlocale(LC_NUMERIC, "C"); // NOLINT(concurrency-mt-unsafe): no other thread runs yet.
}

} // namespace

QString languageNamed(const QString& code)
{
    for (const Language& language : languages) {
        if (code.compare(QLatin1String(language.code), Qt::CaseInsensitive) == 0) {
            return QString::fromLatin1(language.code);
        }
    }
    return {};
}

void installLanguage(const QString& code)
{
    const QString chosen = languageNamed(code);
    if (chosen.isEmpty()) {
        installTextsAndNumbers(languageOfSystem(), QLocale::system());
        return;
    }
    // A Swiss who chooses German keeps Swiss numbers.
    const QLocale usual(chosen);
    installTextsAndNumbers(chosen, usual.language() == QLocale::system().language() ? QLocale::system() : usual);
}

void installLanguageOfData()
{
    installTextsAndNumbers(QStringLiteral("en"), QLocale::c());
}

} // namespace yarnscope
