#include "widgets/rounds/step_view.h"

#include "core/analysis/rounds/step_focus.h"
#include "core/session/rounds/round_stepper.h"
#include "core/wording/notices.h"
#include "core/wording/rounds/round_text.h"
#include "core/wording/rounds/step_text.h"
#include "widgets/common/actions.h"
#include "widgets/common/banner.h"
#include "widgets/common/label.h"
#include "widgets/common/layouts.h"
#include "widgets/common/painting.h"
#include "widgets/common/shaped_text.h"
#include "widgets/common/time_header.h"
#include "widgets/common/view_state.h"
#include "widgets/rounds/picture_view.h"
#include "widgets/rounds/step_table_view.h"
#include "widgets/rounds/stepper_actions.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

namespace yarnscope {
namespace {

/// Text that wraps and can be selected. QLabel would lay it out a dozen times to find its best width.
class StepParagraph : public Label {
public:
    StepParagraph(TextStyle style, Tone tone) : Label({}, style, tone), m_textStyle(style)
    {
        setWordWrap(true);
        setAlignment(Qt::AlignLeft | Qt::AlignTop);
        setTextInteractionFlags(Qt::TextSelectableByMouse);
    }

    [[nodiscard]] QSize sizeHint() const override { return {200, fontMetrics().height()}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
    [[nodiscard]] int heightForWidth(int width) const override
    {
        return wrappedText(text(), m_textStyle, width)->height;
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        if (hasSelectedText()) {
            Label::paintEvent(event);
            return;
        }
        QPainter painter(this);
        painter.setPen(palette().color(foregroundRole()));
        wrappedText(text(), m_textStyle, width())->layout.draw(&painter, {});
    }

private:
    TextStyle m_textStyle;
};

} // namespace

StepView::StepView(RoundStepper& stepper, const StepperActions& actions, ViewState& state, QWidget* parent)
    : QWidget(parent),
      m_stepper(stepper),
      m_remark(new Label({}, TextStyle::SmallStrong)),
      m_trail(new Label({}, TextStyle::Body, Label::Tone::Muted)),
      m_type(new HeaderChoice(TextStyle::Small)),
      m_notes(new Banner(Banner::Kind::Note)),
      m_body(new QWidget),
      m_sentence(new StepParagraph(TextStyle::Title, Label::Tone::Normal)),
      m_details(new StepParagraph(TextStyle::Body, Label::Tone::Muted)),
      m_picture(new PictureView),
      m_table(new StepTableView)
{
    fillWith(*this, QPalette::Base);
    m_sentence->setObjectName("sentence");
    m_details->setObjectName("details");
    QVBoxLayout* body = stackIn(*m_body, {m_sentence, m_details, m_picture, m_table});
    body->setContentsMargins(16, 4, 16, 4);
    body->setSpacing(5);
    body->setStretchFactor(m_table, 1);
    body->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidget(m_body);
    fillWith(*m_body, QPalette::Base);
    scroller->viewport()->setAutoFillBackground(false);
    stackIn(*this, {m_notes, createButtons(actions), scroller})->setStretchFactor(scroller, 1);

    connect(&stepper, &RoundStepper::stepChanged, this, &StepView::showStep);
    connect(m_type, &QComboBox::activated, this, &StepView::showStep);
    connect(m_picture, &PictureView::stepChosen, &stepper, &RoundStepper::goTo);
    connect(m_table, &StepTableView::queueChosen, this, [&state](QueueId queue) { state.select(queue); });
    showStep();
}

QWidget* StepView::createButtons(const StepperActions& actions)
{
    const auto keyed = [](QAction* action, const QString& text) {
        return createActionButton(*action, text.arg(action->shortcut().toString(QKeySequence::NativeText)));
    };
    QPushButton* next = keyed(actions.next, tr("Next step %1"));
    next->setDefault(true);
    next->setFont(themeFont(TextStyle::Strong));
    m_remark->setObjectName("remark");
    m_remark->setElided();
    m_trail->setElided();
    m_type->setAccessibleName(tr("Resource type"));

    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(16, 12, 16, 8);
    layout->setSpacing(8);
    for (QPushButton* button :
         {createActionButton(*actions.backward, tr("« Run back")), createActionButton(*actions.back, tr("‹ Back")),
          next, keyed(actions.into, tr("Into %1")), keyed(actions.forward, tr("Continue %1"))}) {
        layout->addWidget(button);
    }
    layout->addSpacing(4);
    layout->addWidget(m_remark);
    layout->addStretch();
    layout->addWidget(m_trail);
    layout->addWidget(m_type);
    return bar;
}

void StepView::setFrame(const FramePtr& frame)
{
    std::vector<QueueColour> colours;
    if (frame) {
        std::ranges::transform(frame->cluster->queues, std::back_inserter(colours), &QueueRow::colour);
    }
    if (std::exchange(m_colours, colours) != colours) {
        showStep();
    }
}

void StepView::showTypes()
{
    const std::shared_ptr<const RoundStory>& story = m_stepper.story();
    const std::size_t count = story ? story->countedTypes() : 1;
    if (std::cmp_not_equal(m_type->count(), count)) {
        m_type->clear();
        for (std::size_t type = 0; type < count; ++type) {
            m_type->addItem(story ? QString::fromStdString(story->types.names[type]) : QString());
        }
    }
    m_type->setVisible(count > 1);
}

void StepView::showStep()
{
    const std::shared_ptr<const RoundStory> story = m_stepper.story();
    m_remark->setText(m_stepper.isSearching() ? tr("Running on… Shift+F5 stops.") : m_stepper.remark());
    m_trail->setVisible(m_remark->text().isEmpty());
    m_body->setVisible(story != nullptr);
    showTypes();
    if (const QStringList notes = story ? describeProvenance(*story) : QStringList(); notes != m_notes->messages()) {
        m_notes->setMessages(notes);
    }
    if (!story) {
        m_trail->clear();
        m_table->setTable(nullptr, {}, 0, {}, {});
        update();
        return;
    }
    const std::size_t index = m_stepper.step();
    const Step& step = story->steps[index];
    const StepText text = describeStep(*story, step);
    m_trail->setText(trailOf(*story, step));
    m_sentence->setText(text.sentence);
    m_details->setText(text.details.join(u'\n'));
    m_details->setVisible(!text.details.isEmpty());

    const auto type = static_cast<std::size_t>(m_type->currentIndex());
    std::vector<StepRow> rows = tableAt(*story, index);
    m_picture->setPicture(pictureOf(*story, index, rows, type), index, m_colours,
                          [story](std::size_t tile) { return describeStep(*story, story->steps[tile]).sentence; });
    m_table->setVisible(!rows.empty());
    m_table->setTable(story, std::move(rows), type, m_colours, focusOf(*story, step));
}

void StepView::paintEvent(QPaintEvent*)
{
    if (!m_stepper.story()) {
        QPainter painter(this);
        const std::optional<Error>& problem = m_stepper.problem();
        paintEmptyState(painter, rect(), "step", problem ? translate(problem->text) : tr("Planning the round…"));
    }
}

} // namespace yarnscope
