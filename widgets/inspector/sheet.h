#pragma once

#include "core/session/frame.h"
#include "core/session/whatif/question.h"
#include "widgets/inspector/gauge.h"

#include <QString>

namespace yarnscope {

struct SheetLine {
    /// A note is a small sentence that belongs to the line above; a remark stands apart.
    enum class Kind : std::uint8_t { Heading, Fact, Sentence, Remark, Note, Gauge, Button, Divider };

    Kind kind = Kind::Fact;
    QString label;
    QString value;
    /// What a click selects, or where it moves the playhead.
    Selection link;
    std::optional<Millis> time;
    /// The label is the link, rather than the value.
    bool listed = false;
    /// What a click puts on the clipboard.
    QString copied;
    Gauge gauge;
    /// The line of a file that a click shows.
    std::optional<Origin> source;
    /// A click opens the round that chose the selected container.
    bool leadsToRound = false;
    /// What a click has compared with the run as it is.
    Rare<whatif::Question> compared;

    [[nodiscard]] bool isLink() const
    {
        return time || source || leadsToRound || compared || !copied.isEmpty() ||
               !std::holds_alternative<std::monostate>(link);
    }
    friend bool operator==(const SheetLine&, const SheetLine&) = default;
};

/// What the inspector says about one subject.
struct Sheet {
    /// Longer lists end in a count of the rest.
    static constexpr std::size_t longestList = 200;

    QString title;
    QString subtitle;
    std::vector<SheetLine> lines;

    void heading(const QString& text) { lines.push_back({.kind = SheetLine::Kind::Heading, .label = text}); }
    void sentence(const QString& text) { lines.push_back({.kind = SheetLine::Kind::Sentence, .label = text}); }
    void remark(const QString& text) { lines.push_back({.kind = SheetLine::Kind::Remark, .label = text}); }
    void note(const QString& text) { lines.push_back({.kind = SheetLine::Kind::Note, .label = text}); }
    void divider() { lines.push_back({.kind = SheetLine::Kind::Divider}); }

    void copyButton(const QString& label, const QString& text)
    {
        lines.push_back({.kind = SheetLine::Kind::Button, .label = label, .copied = text});
    }

    void compareButton(const QString& label, whatif::Question question)
    {
        lines.push_back({.kind = SheetLine::Kind::Button, .label = label, .compared = Rare(std::move(question))});
    }

    void fact(const QString& label, const QString& value, const Selection& link = {})
    {
        lines.push_back({.label = label, .value = value, .link = link});
    }

    void item(const QString& name, const QString& value, const Selection& link)
    {
        lines.push_back({.label = name, .value = value, .link = link, .listed = true});
    }

    /// Nothing if it has no time.
    void event(const QString& label, std::optional<Millis> time);
    /// Lists live containers under a heading, by their applications' names or by their nodes.
    void containers(const std::vector<ContainerCell>& cells, const std::function<QString(const ContainerCell&)>& whose);
    /// Says how many of `count` a list left out, if any.
    void endList(std::size_t count);
};

} // namespace yarnscope
