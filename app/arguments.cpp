#include "app/arguments.h"

#include "app/terminal.h"
#include "app/window/language.h"
#include "core/wording/names.h"

#include <CLI/CLI.hpp>

namespace yarnscope {

Arguments::Arguments(QString command, QStringList words, QString summary, QString footer)
    : m_command(std::move(command)),
      m_words(std::move(words)),
      m_summary(std::move(summary)),
      m_footer(std::move(footer))
{
}

QString Arguments::languageIn(const QStringList& words)
{
    for (qsizetype index = 0; index < words.size() && words[index] != u"--"; ++index) {
        if (words[index] == u"--language") {
            return words.value(index + 1);
        }
        if (words[index].startsWith(u"--language=")) {
            return words[index].section(u'=', 1);
        }
    }
    return {};
}

void Arguments::flag(const char* name, bool& target, const QString& help)
{
    m_options.push_back({name, nullptr, &target, help});
}

void Arguments::option(const char* name, const char* valueName, std::optional<std::string>& target, const QString& help)
{
    m_options.push_back({name, valueName, &target, help});
}

void Arguments::repeatedOption(const char* name, const char* valueName, std::vector<std::string>& target,
                               const QString& help)
{
    m_options.push_back({name, valueName, &target, help});
}

void Arguments::positional(const char* name, std::string& target, const QString& help)
{
    m_positionals.push_back({name, &target, help, true});
}

void Arguments::positionals(const char* name, std::vector<std::string>& target, const QString& help, Count count)
{
    m_positionals.push_back({name, &target, help, count == Count::AtLeastOne});
}

// CLI11 only splits the words. Its own help and complaints cannot be translated, so it is given no rule to enforce.
std::optional<ExitStatus> Arguments::parse()
{
    option("--language", "CODE", m_language, tr("en, de or zh_CN. The default is the system's."));
    CLI::App parser;
    parser.allow_extras();
    for (const Option& option : m_options) {
        if (option.valueName == nullptr) {
            parser.add_flag(option.name)->disable_flag_override();
        } else {
            parser.add_option(option.name)->expected(1)->allow_extra_args(false)->take_all();
        }
    }
    std::vector<std::string> reversed;
    std::ranges::transform(m_words.crbegin(), m_words.crend(), std::back_inserter(reversed),
                           [](const QString& word) { return word.toStdString(); });
    try {
        parser.parse(reversed);
    } catch (const CLI::CallForHelp&) {
        terminal::printLine(help());
        return ExitStatus::Done;
    } catch (const CLI::ParseError&) {
        const QString& culprit = m_words.at(m_words.size() - std::ssize(reversed) - 1);
        const bool hasValue = !culprit.section(u'=', 1).isEmpty();
        return refuse((hasValue ? tr("%1 takes no value.") : tr("%1 needs a value.")).arg(culprit.section(u'=', 0, 0)));
    }
    for (const Option& option : m_options) {
        if (const auto status = fill(option, parser.get_option(option.name)->results())) {
            return status;
        }
    }
    if (const auto status = checkLanguage()) {
        return status;
    }
    if (const CLI::Option* json = parser.get_option_no_throw("--json"); json != nullptr && !json->empty()) {
        installLanguageOfData();
    }
    return fillPositionals(parser.remaining());
}

std::optional<ExitStatus> Arguments::checkLanguage() const
{
    const QString code = inOneLine(m_language.value_or("en"));
    if (!languageNamed(code).isEmpty()) {
        return std::nullopt;
    }
    QStringList codes;
    for (const Language& language : languages) {
        codes += QLatin1String(language.code);
    }
    return terminal::fail(QStringLiteral("--language: ") +
                          tr("\"%1\" is unknown. The choices are: %2.").arg(code, codes.join(QStringLiteral(", "))));
}

ExitStatus Arguments::refuse(const QString& cause) const
{
    return terminal::fail(cause + u'\n' + tr("See \"%1 --help\".").arg(m_command));
}

namespace {

bool namesFile(std::string_view valueName)
{
    return valueName == "FILE" || valueName == "REC";
}

} // namespace

std::optional<ExitStatus> Arguments::fill(const Option& option, std::vector<std::string> values) const
{
    if (const auto* flag = std::get_if<bool*>(&option.target)) {
        **flag = !values.empty();
    } else if (std::ranges::count(values, std::string()) > 0) {
        // As from a shell variable that is not set. It must not pass for the default.
        return refuse(tr("%1 needs a value.").arg(QLatin1String(option.name)));
    } else if (std::ranges::count(values, "-") > 0 && namesFile(option.valueName)) {
        return refuse(tr("%1 needs a file's name, and “-” is not one.").arg(QLatin1String(option.name)));
    } else if (const auto* list = std::get_if<std::vector<std::string>*>(&option.target)) {
        **list = std::move(values);
    } else if (values.size() > 1) {
        return refuse(tr("%1 may be given only once.").arg(QLatin1String(option.name)));
    } else if (!values.empty()) {
        *std::get<std::optional<std::string>*>(option.target) = std::move(values.front());
    }
    return std::nullopt;
}

std::optional<ExitStatus> Arguments::fillPositionals(std::vector<std::string> words) const
{
    const auto endOfOptions = std::ranges::find(words, "--");
    const auto unknown = std::find_if(words.begin(), endOfOptions,
                                      [](const std::string& word) { return word.size() > 1 && word.front() == '-'; });
    if (unknown != endOfOptions) {
        return refuse(tr("There is no option %1.").arg(inOneLine(*unknown)));
    }
    if (endOfOptions != words.end()) {
        words.erase(endOfOptions);
    }
    auto next = words.begin();
    for (const Positional& positional : m_positionals) {
        if (positional.required && next == words.end()) {
            return refuse(tr("%1 is missing.").arg(QLatin1String(positional.name)));
        }
        if (const auto* single = std::get_if<std::string*>(&positional.target)) {
            **single = *next++;
        } else {
            std::get<std::vector<std::string>*>(positional.target)->assign(next, words.end());
            next = words.end();
        }
    }
    if (next != words.end()) {
        return refuse(tr("\"%1\" is one argument too many.").arg(inOneLine(*next)));
    }
    return std::nullopt;
}

QString Arguments::help() const
{
    QString usage = m_command;
    std::vector<QStringList> rows;
    for (const Positional& positional : m_positionals) {
        const bool several = !std::holds_alternative<std::string*>(positional.target);
        const QString name = QLatin1String(positional.name) + QLatin1String(several ? "..." : "");
        usage += u' ' + (positional.required ? name : u'[' + name + u']');
        rows.push_back({name, positional.help});
    }
    for (const Option& option : m_options) {
        const QString spelling = QLatin1String(option.name) + QChar(u' ') + QLatin1String(option.valueName);
        rows.push_back({spelling.trimmed(), option.help});
    }
    rows.push_back({QStringLiteral("--help"), tr("Print this help.")});
    QStringList paragraphs{tr("Usage: %1 [OPTION...]").arg(usage), m_summary, terminal::columns(rows, 2)};
    if (!m_footer.isEmpty()) {
        paragraphs.append(m_footer);
    }
    return paragraphs.join(QStringLiteral("\n\n"));
}

} // namespace yarnscope
