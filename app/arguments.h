#pragma once

#include "app/exit_status.h"

#include <QCoreApplication>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace yarnscope {

/// One command's command line. Declare what it takes, then call parse(), which fills the targets with UTF-8 text.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    enum class Count { Any, AtLeastOne };

    /// `command` is what was typed before `words`, such as "yarnscope replay". The help ends with `footer`.
    Arguments(QString command, QStringList words, QString summary, QString footer = {});

    /// The value of --language, which every command takes. The help is worded before parse(), so it is needed sooner.
    [[nodiscard]] static QString languageIn(const QStringList& words);
    [[nodiscard]] bool hasLanguage() const { return m_language.has_value(); }

    void flag(const char* name, bool& target, const QString& help);
    /// As in option("--until", "TIME", until, …). It may be given once.
    void option(const char* name, const char* valueName, std::optional<std::string>& target, const QString& help);
    void repeatedOption(const char* name, const char* valueName, std::vector<std::string>& target, const QString& help);
    /// A required word.
    void positional(const char* name, std::string& target, const QString& help);
    /// All the remaining words.
    void positionals(const char* name, std::vector<std::string>& target, const QString& help, Count count = Count::Any);

    /// A status means that the command must end with it: the help or a usage error has been printed.
    /// After a --json flag, the command speaks the language of data.
    [[nodiscard]] std::optional<ExitStatus> parse();

    /// Prints a usage error that only the command can see, such as a malformed value.
    [[nodiscard]] ExitStatus refuse(const QString& cause) const;

private:
    struct Option {
        const char* name;
        const char* valueName;
        std::variant<bool*, std::optional<std::string>*, std::vector<std::string>*> target;
        QString help;
    };

    struct Positional {
        const char* name;
        std::variant<std::string*, std::vector<std::string>*> target;
        QString help;
        bool required;
    };

    [[nodiscard]] std::optional<ExitStatus> fill(const Option& option, std::vector<std::string> values) const;
    [[nodiscard]] std::optional<ExitStatus> fillPositionals(std::vector<std::string> words) const;
    [[nodiscard]] std::optional<ExitStatus> checkLanguage() const;
    [[nodiscard]] QString help() const;

    QString m_command;
    QStringList m_words;
    QString m_summary;
    QString m_footer;
    std::optional<std::string> m_language;
    std::vector<Option> m_options;
    std::vector<Positional> m_positionals;
};

} // namespace yarnscope
