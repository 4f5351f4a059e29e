#include "app/window/preferences.h"

#include "core/cluster/connection/saved_clusters.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace yarnscope {

namespace {

constexpr int preferencesVersion = 1;
constexpr qsizetype mostRecentFiles = 10;

} // namespace

Preferences::Preferences(const QString& file) : m_store(std::make_unique<QSettings>(file, QSettings::IniFormat)) {}

QString Preferences::defaultFile()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
           QStringLiteral("/yarnscope/window.ini");
}

QString Preferences::clustersFile() const
{
    const QString name = QFileInfo(QString::fromStdString(savedClustersFile())).fileName();
    return m_store ? QFileInfo(m_store->fileName()).path() + u'/' + name : QString();
}

std::optional<ThemeKind> Preferences::theme() const
{
    return themeNamed(read("theme").toString());
}

void Preferences::setTheme(ThemeKind kind)
{
    write("theme", kind == ThemeKind::Dark ? QStringLiteral("dark") : QStringLiteral("light"));
}

QString Preferences::language() const
{
    return read("language").toString();
}

void Preferences::setLanguage(const QString& code)
{
    write("language", code);
}

QByteArray Preferences::geometry() const
{
    return read("geometry").toByteArray();
}

QByteArray Preferences::layout() const
{
    return read("layouts/monitor").toByteArray();
}

void Preferences::setWindow(const QByteArray& geometry, const QByteArray& layout)
{
    write("geometry", geometry);
    write("layouts/monitor", layout);
}

Layout Preferences::chosenLayout() const
{
    return Layouts::named(read("layout").toString());
}

void Preferences::setChosenLayout(Layout layout)
{
    write("layout", Layouts::nameOf(layout));
}

QStringList Preferences::recentFiles() const
{
    return read("recent").toStringList();
}

void Preferences::addRecentFile(const QString& path)
{
    QStringList files = recentFiles();
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    write("recent", files.mid(0, mostRecentFiles));
}

bool Preferences::isUsable() const
{
    return m_store && m_store->value("version").toInt() <= preferencesVersion;
}

QVariant Preferences::read(const char* key) const
{
    return isUsable() ? m_store->value(key) : QVariant();
}

void Preferences::write(const char* key, const QVariant& value)
{
    if (isUsable()) {
        m_store->setValue("version", preferencesVersion);
        m_store->setValue(key, value);
    }
}

std::optional<ThemeKind> themeNamed(const QString& name)
{
    if (name == u"light") {
        return ThemeKind::Light;
    }
    return name == u"dark" ? std::optional(ThemeKind::Dark) : std::nullopt;
}

} // namespace yarnscope
