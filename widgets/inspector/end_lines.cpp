#include "widgets/inspector/end_lines.h"

#include "core/wording/notices.h"
#include "core/wording/rounds/container_end_text.h"
#include "core/wording/rounds/recorded_text.h"

#include <QCoreApplication>

namespace yarnscope {
namespace {

class EndLines {
    Q_DECLARE_TR_FUNCTIONS(EndLines)
    using Topic = EndSentence::Topic;

public:
    static std::vector<SheetLine> of(const ContainerEnd& end)
    {
        Sheet sheet;
        QString heading;
        std::vector<EndSentence> sentences = describeEnd(end);
        // The container's own facts have these.
        std::erase_if(sentences, [](const EndSentence& one) {
            return one.topic == Topic::Status || one.topic == Topic::Diagnostics;
        });
        for (auto sentence = sentences.begin(); sentence != sentences.end(); ++sentence) {
            const QString own = headingOf(*sentence, end);
            if (std::exchange(heading, own) != own) {
                sheet.heading(own);
            }
            sheet.sentence(sentence->text);
            if (sentence + 1 == sentences.end() || sentence[1].topic != sentence->topic) {
                addLinks(sheet, sentence->topic, end);
            }
        }
        if (!end.choice && !end.notes.empty()) {
            sheet.note(translate(end.notes.front().text));
        }
        return sheet.lines;
    }

private:
    static QString headingOf(const EndSentence& sentence, const ContainerEnd& end)
    {
        switch (sentence.topic) {
        case Topic::End:
            return end.container.record.finished ? tr("Why it ended") : tr("So far");
        case Topic::Round:
        case Topic::Asker:
        case Topic::Choice:
            return sentence.reconstructed ? tr("Why this one (reconstructed)") : tr("Why this one");
        default:
            return tr("What followed");
        }
    }

    static void addLinks(Sheet& sheet, Topic topic, const ContainerEnd& end)
    {
        if (const RoundEntry* round = end.round(); topic == Topic::End && round != nullptr) {
            sheet.lines.push_back({.kind = SheetLine::Kind::Button,
                                   .label = tr("Go to round %1  [").arg(round->number),
                                   .leadsToRound = true});
        }
        if (topic == Topic::Heir && !end.heirs->empty()) {
            const NamedContainer& heir = end.heirs->front();
            sheet.fact(tr("Next"), shortName(heir), heir.record.id);
        }
    }
};

} // namespace

std::vector<SheetLine> linesOfEnd(const ContainerEnd& end)
{
    return EndLines::of(end);
}

} // namespace yarnscope
