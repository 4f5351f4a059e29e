#include "widgets/rounds/step_outline.h"

namespace yarnscope {

StepOutline::StepOutline(RoundStepper& stepper, QWidget* parent) : SideList(tr("Steps"), 32, parent), m_stepper(stepper)
{
    connect(&stepper, &RoundStepper::stepChanged, this, &StepOutline::showStep);
    connect(&stepper, &RoundStepper::listChanged, viewport(), qOverload<>(&QWidget::update));
}

void StepOutline::showStep()
{
    if (m_story != m_stepper.story()) {
        setRows({});
        m_story = m_stepper.story();
        m_texts.clear();
    }
    const std::size_t before = std::exchange(m_step, m_stepper.step());
    std::vector<Row> rows;
    std::size_t current = 0;
    QString place;
    for (std::size_t index = 0; m_story && index < m_story->steps.size(); ++index) {
        const Step& step = m_story->steps[index];
        const Step& here = m_story->steps[m_step];
        if (step.isWhole()) {
            const QString own = placeOfStep(*m_story, step);
            if (std::exchange(place, own) != own) {
                rows.push_back({.shape = Shape::Caption, .key = index});
            }
            rows.push_back({.key = index});
        } else if (!here.isWhole() && here.whole == step.whole) {
            rows.push_back({.shape = Shape::OneLine, .key = index, .indented = true});
        }
        current = index == m_step ? rows.size() - 1 : current;
    }
    if (rows.empty() || rows != this->rows()) {
        setRows(std::move(rows));
    } else {
        // Only the rows that the arrow has passed look different.
        const auto left = std::ranges::lower_bound(rows, before, {}, &Row::key) - rows.begin();
        const auto areaOf = [this](auto row) { return visualRect(model()->index(static_cast<int>(row), 0)); };
        const QRect passed = areaOf(left) | areaOf(left + 1) | areaOf(current);
        viewport()->update(0, passed.top(), viewport()->width(), passed.height());
    }
    bringIntoView(current);
}

bool StepOutline::breaksAt(const Step& step) const
{
    const RoundEntry& round = m_story->entry;
    return step.phase == Phase::Act && std::ranges::any_of(m_stepper.hits(), [&](const BreakpointHit& hit) {
               const RoundEntry* own = hit.container ? m_stepper.list()->upTo(hit.time) : nullptr;
               return own && own->time == round.time && m_stepper.breakpoints()[hit.breakpoint].enabled;
           });
}

SideList::Content StepOutline::contentOf(const Row& row) const
{
    const Step& step = m_story->steps[row.key];
    if (row.shape == Shape::Caption) {
        const QString place = placeOfStep(*m_story, step);
        return {.title = place.isEmpty() ? tr("The whole round") : place};
    }
    Content content{.current = row.key == m_step, .quiet = row.key > m_step};
    const auto [known, isNew] = m_texts.try_emplace(row.key);
    if (isNew) {
        known->second = describeStep(*m_story, step);
    }
    content.title = known->second.title;
    content.toolTip = known->second.sentence;
    (step.isWhole() ? content.summary : content.trailing) = known->second.summary;
    if (!step.isWhole()) {
        return content;
    }
    content.dot = breaksAt(step) && !content.current ? Dot::On : Dot::None;
    if (row.key + 1 < m_story->steps.size() && !m_story->steps[row.key + 1].isWhole()) {
        content.unfolded = m_story->steps[m_step].whole == row.key && m_step != row.key;
    }
    return content;
}

void StepOutline::choose(const Row& row)
{
    // Choosing the current phase again steps into it.
    const bool into = row.shape == Shape::TwoLines && row.key == m_step && contentOf(row).unfolded.has_value();
    m_stepper.goTo(row.key + (into ? 1 : 0));
}

} // namespace yarnscope
