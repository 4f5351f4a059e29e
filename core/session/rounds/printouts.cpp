#include "core/session/rounds/printouts.h"

#include "core/analysis/reconstruction/forecast.h"
#include "core/analysis/rewind.h"
#include "core/session/json_fields.h"
#include "core/session/pasted_ids.h"
#include "core/session/rounds/round_json.h"
#include "core/session/rounds/round_report.h"
#include "core/wording/forecast.h"
#include "core/wording/names.h"
#include "core/wording/notices.h"
#include "core/wording/rounds/container_end_text.h"
#include "core/wording/rounds/round_text.h"
#include "core/wording/rounds/round_words.h"
#include "core/wording/rounds/rulings.h"
#include "core/wording/rounds/step_text.h"

namespace yarnscope {
namespace {

class PrintoutMaker {
    Q_DECLARE_TR_FUNCTIONS(PrintoutMaker)

public:
    explicit PrintoutMaker(Rewind& rewind)
        : m_rewind(rewind), m_reader(rewind.reader()), m_list(m_index.update(m_reader))
    {
    }

    Printout list(const RoundsRequest& request)
    {
        std::map<std::int64_t, QString> sentences;
        m_index.survey(m_rewind, std::nullopt,
                       [&](const RoundEntry& round, const RoundTrace& planned, const std::vector<Ruling>& reasons) {
                           sentences[round.number] = describeRuling(planned, reasons.front());
                       });
        const std::map<Millis, LoggedWeights> weights = loggedWeightsOf(m_reader);
        QStringList lines =
            request.unfolded ? reportEachRound(m_list, sentences, weights) : reportRounds(m_list, sentences);
        if (!request.unfolded && m_list.folded().size() < m_list.rounds.size()) {
            lines << (weights.empty() ? tr("--all lists each round, and --round N shows its steps.")
                                      : tr("--all lists each round with the NORM that Hadoop logged."));
        }
        std::vector<RoundEntry> rounds = m_list.rounds;
        Printout printout{.notes = notesOnList()};
        if (const auto coming =
                request.withComing
                    ? tellRound(m_rewind, m_list, m_list.plannedAt(m_list.recorded.end)).value_or(RoundStory{})
                    : RoundStory{};
            coming.trace) {
            const RoundEntry& entry = rounds.emplace_back(coming.entry);
            lines << tr("The coming round, number %1: %2")
                         .arg(QString::number(entry.number), sentences[entry.number] = sentenceOf(coming));
        }
        writeObjects(printout.json, rounds, [&](JsonObject& object, const RoundEntry& round) {
            writeRoundEntry(object, m_list, round, m_reader.head().types);
            const auto sentence = sentences.find(round.number);
            object.text("sentence", (sentence == sentences.end() ? summaryOf(round) : sentence->second).toStdString());
            if (const auto logged = weights.find(round.time);
                logged != weights.end() && round.kind == RoundKind::Recorded) {
                writeLoggedWeights(object, logged->second, m_reader.head().types);
            }
        });
        printout.text = (lines + printout.notes).join(u'\n');
        return printout;
    }

    Result<Printout> round(const RoundsRequest& request)
    {
        const Result<RoundStory> story =
            m_list.roundCalled(*request.round, request.withComing)
                .map_error([&](Error error) { return Error{{.file = m_reader.path()}, std::move(error.text)}; })
                .and_then([&](const RoundEntry& entry) { return tellRound(m_rewind, m_list, entry, request.changes); });
        if (!story) {
            return failure(story.error());
        }
        if (!request.changes.empty() && !story->isReplanned()) {
            return failure(story->replanning ? *story->replanning->refusal : story->notes.front());
        }
        Printout printout;
        const std::optional<KillScore> score = scoreKills(printout.notes);
        printout.text = (reportRound(*story) + printout.notes).join(u'\n');
        writeObjects(printout.json, std::span(&*story, 1), [&](JsonObject& object, const RoundStory& told) {
            writeRoundEntry(object, m_list, told.entry, told.types);
            writeRoundStory(object.text("sentence", sentenceOf(told).toStdString()), told);
            if (score) {
                writeKillScore(object, *score);
            }
        });
        return printout;
    }

    Result<Printout> container(const std::string& id)
    {
        const std::vector<PastedId> pasted = findPastedIds(id);
        const std::optional<ContainerId> named = pasted.empty() ? std::nullopt : pasted.front().container;
        return explainEnd(m_rewind, m_list, named ? toString(*named) : id).map([&](const ContainerEnd& end) {
            const NamedContainer& container = end.container;
            QStringList lines{tr("%1, of %2 in %3")
                                  .arg(QString::fromStdString(toString(container.record.id)),
                                       inOneLine(container.application), inOneLine(container.queue))};
            for (const EndSentence& sentence : describeEnd(end)) {
                lines
                    << (sentence.reconstructed ? tr("  Reconstructed: %1") : QStringLiteral("  %1")).arg(sentence.text);
            }
            Printout printout;
            for (const Notice& note : end.notes) {
                printout.notes << translate(note.text);
            }
            const std::optional<KillScore> score = end.round() ? scoreKills(printout.notes) : std::nullopt;
            printout.text = (lines + printout.notes).join(u'\n');
            writeObjects(printout.json, std::span(&end, 1), [&](JsonObject& object, const ContainerEnd& told) {
                writeContainerEnd(object, told);
                if (score) {
                    writeKillScore(object, *score);
                }
            });
            return printout;
        });
    }

private:
    static QString sentenceOf(const RoundStory& story)
    {
        const auto act = std::ranges::find(story.steps, Phase::Act, &Step::phase);
        return describeStep(story, act == story.steps.end() ? story.steps.front() : *act).sentence;
    }

    std::optional<KillScore> scoreKills(QStringList& notes)
    {
        if (m_rewind.isSimulated()) {
            return std::nullopt;
        }
        const KillScore score = KillScorer().update(m_rewind).value_or(KillScore{});
        if (score.kills == 0) {
            return std::nullopt;
        }
        notes << describe(score);
        return score;
    }

    QStringList notesOnList()
    {
        QStringList notes;
        const bool simulated = m_reader.info().provenance == Provenance::Simulated;
        if (m_list.rounds.empty()) {
            notes << (simulated ? tr("No preemption round has run.")
                                : tr("The recording has no rounds, warnings or kills."));
        }
        if (!simulated && std::ranges::count(m_list.rounds, RoundKind::Inferred, &RoundEntry::kind) > 0) {
            notes << tr("Rounds that Hadoop did not log are known only from their warnings and kills.");
        }
        if (std::ranges::any_of(m_list.rounds, [](const RoundEntry& round) {
                return round.kind == RoundKind::Recorded && !round.reclaim;
            })) {
            notes << tr("Amounts are missing from the tables that Hadoop logged. --round N shows what is left of one.");
        }
        if (m_rewind.isSimulated() && !m_list.rounds.empty()) {
            return notes;
        }
        const Result<RoundStory> last =
            tellRound(m_rewind, m_list,
                      m_list.plannedAt(m_list.rounds.empty() ? m_list.recorded.end : m_list.rounds.back().time));
        if (!last) {
            notes << translate(last.error().text);
        } else if (last->entry.reason == RoundReason::MonitorOff) {
            notes << sentenceOf(*last);
        } else if (!m_list.rounds.empty()) {
            notes << tr("The reasons are reconstructed: our engine runs on what was observed.");
        }
        scoreKills(notes);
        return notes;
    }

    Rewind& m_rewind;
    const Reader& m_reader;
    RoundIndex m_index;
    const RoundList& m_list;
};

} // namespace

Result<Printout> explainRounds(Rewind& rewind, const RoundsRequest& request)
{
    PrintoutMaker maker(rewind);
    return request.round ? maker.round(request) : maker.list(request);
}

Result<Printout> explainContainerEnd(Rewind& rewind, const std::string& container)
{
    return PrintoutMaker(rewind).container(container);
}

} // namespace yarnscope
