#pragma once

#include "core/model/result.h"
#include "core/model/time.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yarnscope::reply {

inline constexpr std::size_t maxReplyBytes = std::size_t{256} << 20U;
inline constexpr std::size_t maxReplyValues = 20'000'000;
/// Each level of queues takes three.
inline constexpr std::size_t maxReplyDepth = 400;
/// Larger counts and amounts stand for “unlimited”. They are cut to this, so that their sums cannot overflow.
inline constexpr std::int64_t maxReplyCount = std::int64_t{1} << 44U;
/// The end of the year 9999.
inline constexpr Millis latestReplyTime{253'402'300'799'999};

class Tree;

/// A value in a reply, or the lack of one: every question to a missing element has an empty answer.
class Element {
public:
    Element() = default;
    Element(const Tree* tree, std::uint32_t index) : m_tree(tree), m_index(index) {}

    explicit operator bool() const { return m_tree != nullptr; }
    [[nodiscard]] std::string_view name() const;
    [[nodiscard]] Origin origin() const;
    [[nodiscard]] int line() const;

    /// The first child of that name.
    Element operator[](std::string_view name) const;
    /// The child of the first of these names that there is.
    [[nodiscard]] Element firstOf(std::initializer_list<std::string_view> names) const;
    [[nodiscard]] std::vector<Element> each(std::string_view name) const;
    [[nodiscard]] std::vector<Element> children() const;
    /// Also true where the key stands with null or an empty list.
    [[nodiscard]] bool mentions(std::string_view name) const;

    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::optional<std::string> optionalText() const;
    /// These take quoted values too. NaN, infinities and "N/A" are unknown; other text throws an InputFault.
    [[nodiscard]] std::optional<double> real() const;
    [[nodiscard]] std::optional<std::int64_t> integer() const;
    [[nodiscard]] std::optional<bool> flag() const;
    /// Hadoop's -1 and other negative numbers are unknown.
    [[nodiscard]] std::optional<std::int64_t> count() const;
    /// 0 and -1 are unknown, not 1970. Seconds since 1970 throw an InputFault.
    [[nodiscard]] std::optional<Millis> time() const;

private:
    template <class Visit>
    bool anyChild(const Visit& visit) const;
    [[nodiscard]] std::string_view view() const;
    [[noreturn]] void refuseAs(Phrase cause) const;

    const Tree* m_tree = nullptr;
    std::uint32_t m_index = 0;
};

/// JSON and XML in one shape. A list is a repeated child, so that an array, a lone value and a repeated key all read
/// alike. XML's attributes are children too. The members of an array at the top have no name.
class Tree {
public:
    /// `start` is where the text stands in its file. Throws an InputFault.
    Tree(std::string_view text, Origin start);

    [[nodiscard]] Element root() const { return {this, 0}; }

private:
    friend class Element;
    friend class TreeBuilder;

    struct Slice {
        std::uint32_t start = 0;
        std::uint32_t size = 0;
    };
    struct Value {
        Slice name;
        Slice text;
        /// Its descendants follow it, up to here.
        std::uint32_t end = 0;
        int line = 0;
        bool isNull = false;
    };

    [[nodiscard]] std::string_view view(Slice slice) const
    {
        return std::string_view(m_letters).substr(slice.start, slice.size);
    }

    std::string m_file;
    std::string m_letters;
    std::vector<Value> m_values;
};

/// For the two syntaxes. It enforces the limits.
class TreeBuilder {
public:
    TreeBuilder(Tree& tree, int firstLine) : m_tree(tree), m_firstLine(firstLine) {}

    /// Lines count from 1 within the text.
    void open(std::string_view name, int line);
    void close(std::string_view text = {});
    void addNull(std::string_view name, int line);
    [[noreturn]] void refuse(int line, Phrase cause) const;

private:
    Tree::Slice keep(std::string_view text);

    Tree& m_tree;
    int m_firstLine;
    std::vector<std::uint32_t> m_open;
    std::optional<std::uint32_t> m_lastClosed;
};

void buildFromJson(std::string_view text, TreeBuilder& builder);
void buildFromXml(std::string_view text, TreeBuilder& builder);

} // namespace yarnscope::reply
