#include "widgets/transport/top_bar.h"

#include "core/model/rule_set.h"
#include "core/session/live/live_text.h"
#include "core/wording/expectations.h"
#include "core/wording/units.h"
#include "widgets/common/actions.h"
#include "widgets/common/icons.h"
#include "widgets/common/layouts.h"
#include "widgets/common/view_state.h"
#include "widgets/transport/find_field.h"
#include "widgets/transport/layout_switch.h"
#include "widgets/transport/readouts.h"
#include "widgets/transport/transport.h"

#include <QComboBox>
#include <QEvent>
#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace yarnscope {

namespace {

QToolButton* createBarButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setAutoRaise(true);
    button->setIconSize({20, 20});
    button->setFixedSize(32, 32);
    return button;
}

void collectControls(const QLayout& layout, QWidgetList& controls)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        QWidget* widget = item->widget();
        if (widget && widget->focusPolicy() != Qt::NoFocus) {
            controls += widget;
        } else if (const QLayout* inner = widget ? widget->layout() : item->layout()) {
            collectControls(*inner, controls);
        }
    }
}

/// Qt's own order is that in which the controls were added.
void tabFromLeftToRight(const QWidget& bar)
{
    QWidgetList controls;
    collectControls(*bar.layout(), controls);
    for (qsizetype index = 1; index < controls.size(); ++index) {
        QWidget::setTabOrder(controls[index - 1], controls[index]);
    }
}

} // namespace

TopBar::TopBar(Transport& transport, ViewState& state, const QList<QAction*>& tools, QMenu* menu, QWidget* parent)
    : QWidget(parent),
      m_transport(transport),
      m_state(state),
      m_controls(new QWidget),
      m_mode(new Chip),
      m_title(new Label({}, TextStyle::Strong)),
      m_speed(new QComboBox),
      m_clock(new ClockLabel),
      m_ending(new Label(tr("Finished"), TextStyle::Small, Label::Tone::Muted)),
      m_backToLive(new QPushButton),
      m_version(new QComboBox),
      m_versionMenu(new QMenu(tr("Hadoop &Version"), this)),
      m_recordedVersion(new Label({}, TextStyle::Body, Label::Tone::Muted)),
      m_pollingCost(new Label({}, TextStyle::Small, Label::Tone::Muted)),
      m_tools(createTools(tools)),
      m_find(new FindField(state)),
      m_menu(createBarButton(new QAction(tr("Menu"), this)))
{
    setFixedHeight(48);
    m_mode->setObjectName("mode");
    m_pollingCost->setObjectName("pollingCost");
    m_title->setElided();
    m_title->setMaximumWidth(320);
    m_menu->defaultAction()->setIcon(lineIcon("menu"));
    connect(m_menu->defaultAction(), &QAction::triggered, this, [this, menu] {
        menu->popup(m_menu->mapToGlobal(QPoint(m_menu->width() - menu->sizeHint().width(), m_menu->height() + 4)));
    });

    auto* controls = new QHBoxLayout(m_controls);
    controls->setContentsMargins({});
    controls->setSpacing(12);
    controls->addWidget(m_mode);
    controls->addWidget(m_title);
    controls->addSpacing(12);
    controls->addLayout(createTransport());
    controls->addStretch();
    controls->addWidget(m_pollingCost);
    controls->addWidget(m_recordedVersion);
    controls->addWidget(m_tools);
    controls->addWidget(m_version);
    // It gets only what the title leaves.
    m_find->setMaximumWidth(m_find->sizeHint().width());
    controls->addWidget(m_find, 1);
    controls->addWidget(m_mainAction);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 0, 8, 0);
    layout->setSpacing(8);
    layout->addWidget(m_controls, 1);
    layout->addWidget(m_menu, 0, Qt::AlignRight);

    connect(&transport, &Transport::changed, this, &TopBar::showTransport);
    connect(&state, &ViewState::playheadChanged, this, &TopBar::showClock);
    setStatus({});
}

QLayout* TopBar::createTransport()
{
    const Transport::Actions& actions = m_transport.actions();
    m_runOrPause = createBarButton(actions.run);
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed: from real time to as fast as possible"));
    m_speed->setFocusPolicy(Qt::TabFocus);
    m_speed->setMaxVisibleItems(16);
    m_speed->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_clock->setObjectName("clock");
    m_backToLive->setFlat(true);
    m_backToLive->setFocusPolicy(Qt::TabFocus);
    m_backToLive->setFont(themeFont(TextStyle::Strong));
    connect(m_speed, &QComboBox::activated, this, [this] { m_transport.setSpeed(m_speed->currentData().toDouble()); });
    connect(m_backToLive, &QPushButton::clicked, actions.backToLive, &QAction::trigger);

    auto* layout = new QHBoxLayout;
    layout->setSpacing(2);
    layout->addWidget(m_runOrPause);
    layout->addWidget(createBarButton(actions.step));
    layout->addWidget(createBarButton(actions.restart));
    layout->addSpacing(8);
    layout->addWidget(m_speed);
    layout->addSpacing(12);
    layout->addWidget(m_clock);
    layout->addSpacing(8);
    layout->addWidget(m_ending);
    layout->addWidget(m_backToLive);
    return layout;
}

QWidget* TopBar::createTools(const QList<QAction*>& tools)
{
    m_version->setAccessibleName(tr("Hadoop version"));
    m_version->setToolTip(tr("The scheduler follows this version's rules. Choosing another restarts the run."));
    m_version->setFocusPolicy(Qt::TabFocus);
    for (const HadoopVersion version : hadoopVersions) {
        const QString name = QString::fromStdString(std::string(toString(version)));
        m_version->addItem(tr("Hadoop %1").arg(name), name);
        m_versionMenu->addAction(tr("Hadoop %1").arg(name), this, [this, name] { emit hadoopVersionChosen(name); })
            ->setCheckable(true);
    }
    connect(m_versionMenu, &QMenu::aboutToShow, this, [this] {
        for (int index = 0; QAction * choice : m_versionMenu->actions()) {
            choice->setChecked(index++ == m_version->currentIndex());
        }
    });
    connect(m_version, &QComboBox::activated, this,
            [this] { emit hadoopVersionChosen(m_version->currentData().toString()); });

    auto* box = new QWidget;
    auto* layout = new QHBoxLayout(box);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QAction* tool : tools) {
        layout->addWidget(createBarButton(tool));
    }
    return box;
}

void TopBar::offerLayouts(const QList<QAction*>& layouts)
{
    auto* controls = static_cast<QHBoxLayout*>(m_controls->layout());
    controls->insertWidget(controls->indexOf(m_find), new LayoutSwitch(layouts));
    tabFromLeftToRight(*this);
}

void TopBar::setStatus(const SessionStatus& status)
{
    const bool simulated = status.mode == Mode::Simulated;
    const QString version = QString::fromStdString(status.hadoopVersion);
    m_controls->setVisible(status.mode != Mode::Closed);
    fillWith(*this, status.mode == Mode::Closed ? QPalette::Base : QPalette::Window);
    const QString replayed = status.epochTimes ? tr("Observed") : tr("Replay");
    m_mode->setText(simulated ? tr("Simulated") : replayed);
    m_title->setText(lessonText(status.title));
    m_simulated = simulated;
    m_versionMenu->menuAction()->setEnabled(simulated);
    m_version->setCurrentIndex(m_version->findData(version));
    m_recordedVersion->setText(tr("Hadoop %1").arg(version));
    m_knowsVersion = status.mode == Mode::Replay && !version.isEmpty();
    m_polls = status.live != nullptr;
    m_finished = simulated && status.playback == Playback::Finished;
    showPolling(status.live.get());
    showTransport();
    fitExtras();
}

void TopBar::showPolling(const LiveStatus* live)
{
    const QString details = live ? plainToolTip(describePolling(*live)) : QString();
    m_mode->setAlarmed(live && live->fault);
    m_mode->setToolTip(details);
    m_pollingCost->setToolTip(details);
    if (live) {
        m_mode->setText(live->fault ? tr("Not seen") : tr("Live"));
        m_pollingCost->setText(describePollingCost(*live));
    }
}

void TopBar::setSpare(bool spare)
{
    m_spare = spare;
    m_find->setVisible(!spare);
    fitExtras();
}

std::array<TopBar::Extra, 5> TopBar::extras() const
{
    constexpr int roomForTitle = 110;
    const int spared = std::min(m_title->sizeHint().width(), roomForTitle);
    return {{{m_mainAction, true, 0},
             {m_version, m_simulated && !m_spare, spared},
             {m_recordedVersion, m_knowsVersion, spared},
             {m_pollingCost, m_polls, spared},
             {m_tools, m_simulated && !m_spare, spared}}};
}

int TopBar::leastWidthOf(const QWidget& extra) const
{
    return std::max(extra.minimumSizeHint().width(), 0) + m_controls->layout()->spacing();
}

QSize TopBar::minimumSizeHint() const
{
    return m_controls->isHidden() ? QWidget::minimumSizeHint() : QSize(widthWithoutExtras(), height());
}

int TopBar::widthWithoutExtras() const
{
    // The outer layout hears only in the next turn that an extra has come or gone.
    const QMargins margins = layout()->contentsMargins();
    int least = margins.left() + m_controls->layout()->minimumSize().width() + layout()->spacing() + m_menu->width() +
                margins.right();
    for (const Extra& extra : extras()) {
        least -= extra.widget->isHidden() ? 0 : leastWidthOf(*extra.widget);
    }
    return least;
}

void TopBar::fitExtras()
{
    int room = width() - widthWithoutExtras();
    for (const Extra& extra : extras()) {
        room -= extra.wanted ? leastWidthOf(*extra.widget) : 0;
        extra.widget->setVisible(extra.wanted && room >= extra.spared);
    }
}

bool TopBar::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        fitExtras();
    }
    return QWidget::event(event);
}

void TopBar::showMenu()
{
    m_menu->click();
}

void TopBar::offerMainAction(QAction* action)
{
    QPushButton* button = createActionButton(*action, action->iconText());
    button->setDefault(true);
    stackIn(*m_mainAction, {button});
    tabFromLeftToRight(*this);
}

void TopBar::showTransport()
{
    const Transport::Actions& actions = m_transport.actions();
    if (QAction* next = m_transport.isRunning() ? actions.pause : actions.run; next != m_runOrPause->defaultAction()) {
        m_runOrPause->removeAction(m_runOrPause->defaultAction());
        m_runOrPause->setDefaultAction(next);
        m_runOrPause->setAccessibleName(next->iconText());
    }
    const std::vector<double> speeds = m_transport.speeds();
    if (m_speed->count() != std::ssize(speeds) || m_speed->findData(m_transport.speed()) < 0) {
        m_speed->clear();
        for (const double speed : speeds) {
            m_speed->addItem(speed == flatOut ? tr("Max") : tr("%1×").arg(QLocale().toString(speed)), speed);
        }
    }
    m_speed->setCurrentIndex(m_speed->findData(m_transport.speed()));
    m_backToLive->setText(actions.backToLive->iconText());
    m_backToLive->setVisible(actions.backToLive->isEnabled());
    m_ending->setVisible(m_finished && m_state.followsLive());
    showClock();
}

void TopBar::showClock()
{
    const QString clock = formatTimeOfDay(m_state.playhead());
    // The date is in the tooltip and the inspector, and here it would crowd out the title.
    m_clock->setText(isCalendarTime(m_state.playhead()) ? tr("%1 UTC").arg(clock) : clock);
    m_clock->setToolTip(formatPreciseClock(m_state.playhead()));
}

} // namespace yarnscope
