#include "core/wording/rounds/step_picture.h"

#include "core/analysis/rounds/step_focus.h"
#include "core/analysis/rounds/trace_lookup.h"
#include "core/wording/rounds/round_text.h"
#include "core/wording/rounds/round_words.h"
#include "core/wording/units.h"

namespace yarnscope {
namespace {

class PictureMaker {
    Q_DECLARE_TR_FUNCTIONS(PictureMaker)
    using Bar = StepPicture::Bar;
    using TileKind = StepPicture::TileKind;

public:
    PictureMaker(const RoundStory& story, std::size_t step, std::size_t type)
        : m_story(story), m_index(step), m_step(story.steps[step]), m_type(type), m_focus(focusOf(story, m_step))
    {
    }

    StepPicture make(const std::vector<StepRow>& rows) &&
    {
        nameMarks();
        const trace::InsideLeaf* inside = insideLeaf();
        if (inside != nullptr) {
            addApplications(*inside);
        } else {
            const TableWords words(m_story, rows, m_type);
            for (const StepRow* row : rowsToDraw(rows)) {
                m_picture.bars.push_back(row->has(StepColumn::Used) ? barOf(*row) : weightBarOf(*row));
                m_picture.bars.back().label = words.name(*row);
            }
        }
        for (const Bar& bar : m_picture.bars) {
            m_picture.extent = std::max({m_picture.extent, bar.used, bar.mark.value_or(0), bar.fence.value_or(0)});
        }
        if (m_story.trace && inside == nullptr && !m_picture.bars.empty()) {
            // Demand can be any size, so it widens the bars only so far.
            const auto reach = [](const Bar& bar) { return bar.used + bar.pending; };
            m_picture.extent = std::clamp(reach(*std::ranges::max_element(m_picture.bars, {}, reach)), m_picture.extent,
                                          m_picture.extent * 1.15);
        }
        if (m_step.phase >= Phase::Pick) {
            addTiles();
        }
        return std::move(m_picture);
    }

private:
    [[nodiscard]] double of(const Resource& resource) const
    {
        return static_cast<double>(std::max<std::int64_t>(resource[m_type], 0));
    }
    [[nodiscard]] const trace::Selection& selection() const { return m_story.trace->selections[m_step.selection]; }

    void nameMarks()
    {
        const bool early = m_step.phase == Phase::Snapshot || m_step.phase == Phase::Protect;
        m_picture.markName = early ? tr("guarantee") : tr("ideal");
        m_picture.fenceName = m_step.phase == Phase::Size ? tr("dead zone") : tr("guarantee");
        m_picture.lockName = tr("untouchable");
        m_picture.hatchName = m_step.phase >= Phase::Pick ? tr("chosen") : tr("this round");
        if (m_step.phase == Phase::Protect) {
            m_picture.hatchName = tr("may be taken");
        }
    }

    [[nodiscard]] bool belongs(const StepRow& row) const
    {
        if (row.logged) {
            return true;
        }
        const trace::Queue& queue = m_story.trace->queues[indexOf(row.values.queue)];
        const bool ofGroup = m_step.part == StepPart::Group || m_step.part == StepPart::Pass;
        const bool isIdle = !m_step.partition && row.values.partition != defaultPartition && row.values.used.isZero() &&
                            row.values.pending.isZero();
        return ofGroup ? queue.parent == selection().groups[m_step.item].parent : queue.settings->leaf && !isIdle;
    }

    /// In the table's order.
    [[nodiscard]] std::vector<const StepRow*> rowsToDraw(const std::vector<StepRow>& rows) const
    {
        std::vector<const StepRow*> chosen;
        for (const StepRow& row : rows) {
            if (belongs(row)) {
                chosen.push_back(&row);
            }
        }
        const auto interest = [&](const StepRow* row) {
            const RoundRow& values = row->values;
            const double shortfall = std::min(of(values.guaranteed - values.used), of(values.pending));
            return std::tuple(values.queue == m_focus, m_step.part == StepPart::Pass && row->changed.any(),
                              std::max(of(values.used - values.guaranteed), shortfall), of(values.used));
        };
        const auto kept = std::min(chosen.size(), StepPicture::mostBars);
        std::ranges::partial_sort(chosen, chosen.begin() + static_cast<std::ptrdiff_t>(kept), std::greater{}, interest);
        chosen.resize(kept);
        std::ranges::sort(chosen);
        return chosen;
    }

    [[nodiscard]] Bar barOf(const StepRow& row) const
    {
        const RoundRow& values = row.values;
        Bar bar{.queue = values.queue, .used = of(values.used), .pending = of(values.pending)};
        const QString used = formatAmount(values.used[m_type], m_type);
        bar.note = bar.pending > 0 ? tr("%1 used, %2 pending").arg(used, formatAmount(values.pending[m_type], m_type))
                                   : tr("%1 used").arg(used);
        if (m_step.phase == Phase::Snapshot || m_step.phase == Phase::Protect) {
            bar.mark = of(values.guaranteed);
        } else if (row.has(StepColumn::Ideal)) {
            bar.mark = of(values.ideal);
        }
        switch (m_step.phase) {
        case Phase::Snapshot:
            break;
        case Phase::Protect:
            bar.hatched = of(values.preemptable);
            bar.locked = of(values.untouchable);
            break;
        case Phase::Share:
            bar.fence = of(values.guaranteed);
            bar.gained = gainOf(values.queue);
            break;
        case Phase::Size:
            bar.hatched = of(values.target);
            bar.fence = of(scaled(values.guaranteed, 1 + m_story.trace->settings->preemption.deadZone));
            break;
        default:
            bar.hatched = of(row.logged ? values.target : row.chosen);
        }
        return bar;
    }

    /// For a log that has lost its amounts.
    [[nodiscard]] Bar weightBarOf(const StepRow& row) const
    {
        const float weight = row.values.weight.at(m_type);
        const bool weighs = row.has(StepColumn::Weight) && !std::isnan(weight);
        return {.queue = row.values.queue,
                .used = weighs ? std::clamp(weight, 0.0F, 1.0F) : 0,
                .note = weighs ? tr("NORM %1").arg(RoundWords::number(weight)) : tr("in no pass")};
    }

    [[nodiscard]] double gainOf(QueueId queue) const
    {
        if (m_step.part != StepPart::Pass) {
            return 0;
        }
        const std::vector<trace::Offer>& offers = selection().groups[m_step.item].passes[m_step.pass].offers;
        const auto offer = std::ranges::find(offers, queue, &trace::Offer::queue);
        return offer == offers.end() ? 0 : of(offer->accepted);
    }

    [[nodiscard]] const trace::InsideLeaf* insideLeaf() const
    {
        if (!m_step.isOfSelector() || m_step.phase == Phase::Pick) {
            return nullptr;
        }
        const auto found = std::ranges::find_if(selection().insideLeaves, [&](const trace::InsideLeaf& leaf) {
            return leaf.queue == m_focus && leaf.partition == m_step.partition;
        });
        return found == selection().insideLeaves.end() ? nullptr : &*found;
    }

    void addApplications(const trace::InsideLeaf& leaf)
    {
        std::vector<trace::Claim> claims = leaf.claims;
        std::ranges::stable_sort(claims, std::greater{},
                                 [&](const trace::Claim& claim) { return of(claim.owed + claim.want); });
        claims.resize(std::min(claims.size(), StepPicture::mostBars));
        m_picture.hatchName = tr("owed");
        for (const trace::Claim& claim : claims) {
            m_picture.bars.push_back({.label = RoundWords(*m_story.trace).application(claim.application),
                                      .queue = leaf.queue,
                                      .used = of(claim.used),
                                      .pending = of(claim.pending),
                                      .hatched = m_step.phase == Phase::Size ? of(claim.owed) : 0,
                                      .mark = of(claim.ideal)});
        }
    }

    void addTiles()
    {
        const std::vector<Step>& steps = m_story.steps;
        const std::size_t first = std::max(m_step.whole + 1, m_index - std::min(m_index, StepPicture::mostTiles / 2));
        for (std::size_t index = first;
             index < steps.size() && !steps[index].isWhole() && index < first + StepPicture::mostTiles; ++index) {
            StepPicture::Tile tile = tileOf(steps[index]);
            tile.step = index;
            if (!m_step.isWhole() && index > m_index) {
                tile = {.step = index, .queue = tile.queue, .master = tile.master};
            }
            m_picture.tiles.push_back(tile);
        }
    }

    [[nodiscard]] StepPicture::Tile tileOf(const Step& step) const
    {
        if (step.part == StepPart::Verdict) {
            const trace::Verdict& verdict = selection().verdicts[step.item];
            return {.queue = verdict.queue,
                    .kind = verdict.reason == RoundReason::Taken ? TileKind::Chosen : TileKind::Skipped,
                    .master = verdict.master};
        }
        if (step.part == StepPart::Action) {
            const trace::Action& action = m_story.trace->actions[step.item];
            StepPicture::Tile tile{.queue = action.queue, .kind = TileKind::Killed, .master = action.master};
            if (action.deed == trace::Deed::Warned || action.deed == trace::Deed::Waiting) {
                tile.kind = TileKind::Chosen;
                tile.waited = static_cast<double>((m_story.trace->time - action.warned).count()) /
                              static_cast<double>(std::max(action.wait, Millis(1)).count());
            } else if (action.deed == trace::Deed::Forgotten || action.deed == trace::Deed::Moved) {
                tile.kind = TileKind::Spared;
            }
            return tile;
        }
        const Fate& fate = m_story.fates[step.item];
        const ContainerRecord& container = fate.container.record;
        const TileKind unkilled = container.isWarned() ? TileKind::Chosen : TileKind::Spared;
        return {.queue = container.queue,
                .kind = fate.killedIn ? TileKind::Killed : unkilled,
                .master = container.master,
                .heir = fate.heirs.empty() ? std::nullopt : std::optional(fate.heirs.front().record.queue)};
    }

    const RoundStory& m_story;
    std::size_t m_index;
    const Step& m_step;
    std::size_t m_type;
    std::optional<QueueId> m_focus;
    StepPicture m_picture;
};

} // namespace

StepPicture pictureOf(const RoundStory& story, std::size_t step, const std::vector<StepRow>& rows, std::size_t type)
{
    return PictureMaker(story, step, type).make(rows);
}

} // namespace yarnscope
