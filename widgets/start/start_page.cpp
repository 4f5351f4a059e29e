#include "widgets/start/start_page.h"

#include "core/wording/expectations.h"
#include "widgets/common/banner.h"
#include "widgets/common/icons.h"
#include "widgets/common/label.h"
#include "widgets/common/layouts.h"
#include "widgets/start/cluster_list.h"
#include "widgets/start/start_card.h"

#include <QAction>
#include <QDir>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace yarnscope {

namespace {

QLayout* createMasthead()
{
    auto* logo = new QLabel;
    logo->setPixmap(lineIcon("yarnscope").pixmap(QSize(44, 44), logo->devicePixelRatio()));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(new Label(QStringLiteral("yarnscope"), TextStyle::Display));
    words->addWidget(new Label(StartPage::tr("See how Hadoop YARN's Capacity Scheduler shares a cluster."),
                               TextStyle::Body, Label::Tone::Muted));
    auto* masthead = new QHBoxLayout;
    masthead->setSpacing(16);
    masthead->addWidget(logo);
    masthead->addLayout(words, 1);
    return masthead;
}

QLayout* createKeyHints(const QList<QAction*>& actions)
{
    auto* hints = new QGridLayout;
    hints->setVerticalSpacing(6);
    for (const QAction* action : actions) {
        const int row = hints->rowCount();
        hints->addWidget(new Label(action->iconText()), row, 0);
        hints->addWidget(
            new Label(action->shortcut().toString(QKeySequence::NativeText), TextStyle::Small, Label::Tone::Muted), row,
            1, Qt::AlignRight);
    }
    return hints;
}

} // namespace

StartPage::StartPage(const std::vector<Example>& examples, const std::vector<Example>& lessons,
                     const QList<QAction*>& hints, QWidget* parent)
    : QWidget(parent), m_errors(new Banner(Banner::Kind::Error)), m_clusters(new ClusterList), m_recent(new QVBoxLayout)
{
    auto* columns = new QHBoxLayout;
    columns->setSpacing(40);
    columns->addLayout(createExamples(examples, lessons), 5);
    columns->addLayout(createFiles(hints), 2);

    auto* content = new QWidget;
    content->setMaximumWidth(1080);
    auto* rows = new QVBoxLayout(content);
    rows->setContentsMargins(24, 0, 24, 24);
    rows->setSpacing(28);
    rows->addStretch(2);
    rows->addLayout(createMasthead());
    rows->addLayout(columns);
    rows->addStretch(3);

    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setAlignment(Qt::AlignHCenter);
    scroll->setBackgroundRole(QPalette::Base);
    scroll->setWidget(content);
    fillWith(*this, QPalette::Base);
    stackIn(*this, {m_errors, scroll});
}

QLayout* StartPage::createExamples(const std::vector<Example>& examples, const std::vector<Example>& lessons)
{
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addWidget(new Label(tr("Run an example"), TextStyle::Strong));
    auto* cards = new QGridLayout;
    cards->setSpacing(10);
    cards->setColumnStretch(0, 1);
    cards->setColumnStretch(1, 1);
    for (int index = 0; const Example& example : examples) {
        const QString name = QString::fromStdString(example.name);
        auto* card = new StartCard(index == 0 ? StartCard::Kind::Featured : StartCard::Kind::Example,
                                   lessonText(example.title), lessonText(example.description));
        card->setObjectName(name);
        card->setTag(name);
        connect(card, &StartCard::clicked, this, [this, name] { emit exampleChosen(name); });
        if (index == 0) {
            column->addWidget(card);
            setFocusProxy(card);
            column->addSpacing(6);
            column->addWidget(new Label(tr("Take a lesson"), TextStyle::Strong));
            column->addLayout(createLessons(lessons));
            column->addSpacing(6);
            column->addWidget(new Label(tr("More examples"), TextStyle::Strong));
        } else {
            cards->addWidget(card, (index - 1) / 2, (index - 1) % 2);
        }
        ++index;
    }
    column->addLayout(cards);
    column->addStretch();
    return column;
}

QLayout* StartPage::createLessons(const std::vector<Example>& lessons)
{
    constexpr int columns = 3;
    auto* cards = new QGridLayout;
    cards->setSpacing(6);
    for (int index = 0; const Example& lesson : lessons) {
        const QString name = QString::fromStdString(lesson.name);
        auto* card = new StartCard(StartCard::Kind::Example, lessonText(lesson.title), {});
        card->setObjectName(name);
        card->setToolTip(plainToolTip(lessonText(lesson.description)));
        connect(card, &StartCard::clicked, this, [this, name] { emit exampleChosen(name); });
        cards->addWidget(card, index / columns, index % columns);
        cards->setColumnStretch(index++ % columns, 1);
    }
    return cards;
}

QLayout* StartPage::createFiles(const QList<QAction*>& hints)
{
    auto* browse = new QPushButton(tr("Open…"));
    connect(browse, &QPushButton::clicked, this, &StartPage::browseRequested);
    auto* create = new QPushButton(tr("New Scenario…"));
    connect(create, &QPushButton::clicked, this, &StartPage::newScenarioRequested);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(browse);
    buttons->addWidget(create);
    buttons->addStretch();
    auto* kinds = new Label(tr("Logs, saved replies, configurations, traces, a scenario or a recording. "
                               "You can also drop them on this window."),
                            TextStyle::Small, Label::Tone::Muted);
    kinds->setWordWrap(true);
    m_recent->setSpacing(2);

    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addWidget(m_clusters);
    column->addSpacing(12);
    column->addWidget(new Label(tr("Open your own"), TextStyle::Strong));
    column->addWidget(kinds);
    column->addLayout(buttons);
    column->addSpacing(12);
    column->addWidget(new Label(tr("Recent"), TextStyle::Strong));
    column->addLayout(m_recent);
    column->addSpacing(12);
    column->addWidget(new Label(tr("Keys"), TextStyle::Strong));
    column->addLayout(createKeyHints(hints));
    column->addStretch();
    return column;
}

void StartPage::setRecentFiles(const QStringList& paths)
{
    constexpr qsizetype shown = 5;
    clearLayout(*m_recent);
    if (paths.isEmpty()) {
        m_recent->addWidget(
            new Label(tr("Files that you open will be listed here."), TextStyle::Small, Label::Tone::Muted));
    }
    for (const QString& path : paths.mid(0, shown)) {
        const QFileInfo file(path);
        auto* card = new StartCard(StartCard::Kind::File, file.fileName(), QDir::toNativeSeparators(file.path()));
        card->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        connect(card, &StartCard::clicked, this, [this, path] { emit fileChosen(path); });
        m_recent->addWidget(card);
    }
}

} // namespace yarnscope
