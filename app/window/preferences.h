#pragma once

#include "app/window/layouts.h"
#include "widgets/common/theme.h"

#include <QSettings>

#include <memory>

namespace yarnscope {

/// What the window remembers between starts. The file of a newer version is neither read nor changed.
class Preferences {
public:
    /// Remembers nothing, and starts from the defaults.
    Preferences() = default;
    explicit Preferences(const QString& file);

    /// In the user's own configuration folder.
    static QString defaultFile();

    /// Beside the preferences; empty if nothing is remembered.
    [[nodiscard]] QString clustersFile() const;

    [[nodiscard]] std::optional<ThemeKind> theme() const;
    void setTheme(ThemeKind kind);

    /// A code of `languages`; empty to follow the system.
    [[nodiscard]] QString language() const;
    void setLanguage(const QString& code);

    [[nodiscard]] QByteArray geometry() const;
    [[nodiscard]] QByteArray layout() const;
    void setWindow(const QByteArray& geometry, const QByteArray& layout);

    [[nodiscard]] Layout chosenLayout() const;
    void setChosenLayout(Layout layout);

    /// The latest first.
    [[nodiscard]] QStringList recentFiles() const;
    void addRecentFile(const QString& path);

private:
    [[nodiscard]] bool isUsable() const;
    [[nodiscard]] QVariant read(const char* key) const;
    void write(const char* key, const QVariant& value);

    std::unique_ptr<QSettings> m_store;
};

std::optional<ThemeKind> themeNamed(const QString& name);

} // namespace yarnscope
