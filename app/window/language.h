#pragma once

#include <QString>

#include <array>

namespace yarnscope {

struct Language {
    /// As in --language and in the catalogue's name.
    const char* code;
    /// In the language itself, so that its speakers find it whatever the window shows.
    const char* name;
};

inline constexpr std::array languages{Language{"en", "English"}, Language{"de", "Deutsch"},
                                      Language{"zh_CN", "简体中文"}};

/// The code as `languages` spells it; empty if there is no such language.
QString languageNamed(const QString& code);

/// Sets the texts, Qt's own among them, and the format of numbers. Any other code, or none, follows the system.
/// Widgets that exist keep their texts.
void installLanguage(const QString& code);

/// For JSON and CSV, which programs read: English, and numbers without a locale.
void installLanguageOfData();

} // namespace yarnscope
