#include "core/formats/rest/parse/reply_tree.h"

#include "core/formats/epoch_seconds.h"
#include "core/formats/input_fault.h"
#include "core/formats/text_scan.h"
#include "core/model/text.h"

#include <QByteArray>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace yarnscope::reply {
namespace {

bool standsForNoNumber(std::string_view text)
{
    constexpr std::array<std::string_view, 8> words{"", "NaN", "INF", "-INF", "Infinity", "-Infinity", "N/A", "null"};
    return std::ranges::find(words, text) != words.end();
}

} // namespace

Tree::Tree(std::string_view text, Origin start) : m_file(std::move(start.file))
{
    TreeBuilder builder(*this, std::max(start.line, 1));
    if (text.size() > maxReplyBytes) {
        builder.refuse(1, phrase("Replies", "The reply is larger than %1 MiB.").arg(maxReplyBytes >> 20U));
    }
    builder.open({}, 1);
    if (trimmed(text).starts_with('<')) {
        buildFromXml(text, builder);
    } else {
        buildFromJson(text, builder);
    }
    builder.close();
}

void TreeBuilder::open(std::string_view name, int line)
{
    if (m_open.size() > maxReplyDepth) {
        refuse(line, phrase("Replies", "The reply is nested more than %1 deep.").arg(maxReplyDepth));
    }
    if (m_tree.m_values.size() > maxReplyValues) {
        refuse(line, phrase("Replies", "The reply has more than %L1 values.").arg(maxReplyValues));
    }
    // The members of a list share one copy of its name, however long both are.
    const bool repeats = m_lastClosed && m_tree.view(m_tree.m_values[*m_lastClosed].name) == name;
    const Tree::Slice kept = repeats ? m_tree.m_values[*m_lastClosed].name : keep(name);
    m_open.push_back(static_cast<std::uint32_t>(m_tree.m_values.size()));
    m_tree.m_values.push_back({.name = kept, .line = m_firstLine + line - 1});
}

void TreeBuilder::close(std::string_view text)
{
    Tree::Value& value = m_tree.m_values[m_open.back()];
    // Hadoop's sentences in a pasted reply must still be recognised.
    value.text = text.find(noBreakSpace) == std::string_view::npos
                     ? keep(text)
                     : keep(QByteArrayView(text).toByteArray().replace(noBreakSpace, " ").toStdString());
    value.end = static_cast<std::uint32_t>(m_tree.m_values.size());
    m_lastClosed = m_open.back();
    m_open.pop_back();
}

void TreeBuilder::addNull(std::string_view name, int line)
{
    open(name, line);
    m_tree.m_values.back().isNull = true;
    close();
}

void TreeBuilder::refuse(int line, Phrase cause) const
{
    refuseInput({m_tree.m_file, m_firstLine + line - 1}, std::move(cause));
}

Tree::Slice TreeBuilder::keep(std::string_view text)
{
    const Tree::Slice slice{static_cast<std::uint32_t>(m_tree.m_letters.size()),
                            static_cast<std::uint32_t>(text.size())};
    m_tree.m_letters += text;
    return slice;
}

std::string_view Element::name() const
{
    return m_tree != nullptr ? m_tree->view(m_tree->m_values[m_index].name) : std::string_view();
}

std::string_view Element::view() const
{
    return m_tree != nullptr ? m_tree->view(m_tree->m_values[m_index].text) : std::string_view();
}

int Element::line() const
{
    return m_tree != nullptr ? m_tree->m_values[m_index].line : 0;
}

Origin Element::origin() const
{
    return m_tree != nullptr ? Origin{m_tree->m_file, line()} : Origin{};
}

template <class Visit>
bool Element::anyChild(const Visit& visit) const
{
    if (m_tree == nullptr) {
        return false;
    }
    const std::vector<Tree::Value>& values = m_tree->m_values;
    for (std::uint32_t child = m_index + 1; child < values[m_index].end; child = values[child].end) {
        if (visit(Element(m_tree, child), m_tree->view(values[child].name), values[child].isNull)) {
            return true;
        }
    }
    return false;
}

Element Element::operator[](std::string_view name) const
{
    Element found;
    anyChild([&](Element child, std::string_view its, bool isNull) {
        if (its == name && !isNull) {
            found = child;
        }
        return static_cast<bool>(found);
    });
    return found;
}

Element Element::firstOf(std::initializer_list<std::string_view> names) const
{
    for (const std::string_view name : names) {
        if (const Element child = (*this)[name]) {
            return child;
        }
    }
    return {};
}

std::vector<Element> Element::each(std::string_view name) const
{
    std::vector<Element> found = children();
    std::erase_if(found, [name](Element child) { return child.name() != name; });
    return found;
}

std::vector<Element> Element::children() const
{
    std::vector<Element> found;
    anyChild([&](Element child, std::string_view, bool isNull) {
        if (!isNull) {
            found.push_back(child);
        }
        return false;
    });
    return found;
}

bool Element::mentions(std::string_view name) const
{
    return anyChild([name](Element, std::string_view its, bool) { return its == name; });
}

std::string Element::text() const
{
    return std::string(view());
}

std::optional<std::string> Element::optionalText() const
{
    return *this ? std::optional(text()) : std::nullopt;
}

void Element::refuseAs(Phrase cause) const
{
    constexpr qsizetype enough = 60;
    const QString shown = QString::fromUtf8(QByteArrayView(view().substr(0, 4 * enough))).left(enough);
    refuseInput(origin(), std::move(cause).arg(std::string(name())).arg(shown.toStdString()));
}

std::optional<double> Element::real() const
{
    const std::string_view digits = trimmed(view());
    if (standsForNoNumber(digits)) {
        return std::nullopt;
    }
    bool valid = false;
    const double number = QByteArrayView(digits).toDouble(&valid);
    if (!valid || !std::isfinite(number)) {
        refuseAs(phrase("Replies", "“%1” must be a number, not “%2”."));
    }
    return number;
}

std::optional<std::int64_t> Element::integer() const
{
    const std::string_view digits = trimmed(view());
    std::int64_t whole = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), whole);
    if (error == std::errc() && end == digits.data() + digits.size()) {
        return whole;
    }
    // Tools that pass JSON through doubles write 2^63-1 as 9223372036854776000.
    constexpr double largest = 9e18;
    const auto number = real();
    return number ? std::optional(static_cast<std::int64_t>(std::clamp(*number, -largest, largest))) : std::nullopt;
}

std::optional<bool> Element::flag() const
{
    const std::string word = asciiLowercase(trimmed(view()));
    if (word.empty()) {
        return std::nullopt;
    }
    if (word != "true" && word != "false") {
        refuseAs(phrase("Replies", "“%1” must be true or false, not “%2”."));
    }
    return word == "true";
}

std::optional<std::int64_t> Element::count() const
{
    const auto number = integer();
    return number >= 0 ? std::optional(std::min(*number, maxReplyCount)) : std::nullopt;
}

std::optional<Millis> Element::time() const
{
    const auto number = integer();
    if (number > latestReplyTime.count() || looksLikeEpochSeconds(static_cast<double>(number.value_or(0)))) {
        refuseAs(phrase("Replies", "“%1” must be a time in milliseconds since 1970, not “%2”."));
    }
    return number > 0 ? std::optional(Millis(*number)) : std::nullopt;
}

} // namespace yarnscope::reply
