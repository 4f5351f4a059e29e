#include "widgets/shortcuts/shortcut_sheet.h"

#include "widgets/common/label.h"
#include "widgets/common/painting.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPainter>
#include <QScreen>
#include <QScrollArea>
#include <QSet>

namespace yarnscope {

namespace {

class KeyCap : public Label {
public:
    explicit KeyCap(const QKeySequence& keys) : Label(keys.toString(QKeySequence::NativeText), TextStyle::Small)
    {
        setAlignment(Qt::AlignCenter);
        setContentsMargins(7, 2, 7, 2);
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPainter painter(this);
        paintBox(painter, rect(), theme().surface, theme().border, 4);
        painter.end();
        Label::paintEvent(event);
    }
};

QLayout* createKeyCaps(const QAction& action)
{
    auto* caps = new QHBoxLayout;
    caps->setSpacing(4);
    caps->addStretch();
    for (const QKeySequence& keys : action.shortcuts()) {
        caps->addWidget(new KeyCap(keys));
    }
    return caps;
}

/// Those with keys that are not yet in `listed`. Sibling views each have their own action for one key.
QList<QAction*> takeUnlisted(const QList<QAction*>& actions, QSet<QString>& listed)
{
    QList<QAction*> unlisted;
    for (QAction* action : actions) {
        const QString entry = action->iconText() + QKeySequence::listToString(action->shortcuts());
        if (!action->shortcuts().isEmpty() && !listed.contains(entry)) {
            listed.insert(entry);
            unlisted += action;
        }
    }
    return unlisted;
}

void addShortcuts(QGridLayout& grid, const ShortcutSheet::Group& group)
{
    auto* title = new Label(group.title, TextStyle::Strong);
    title->setContentsMargins(0, 12, 0, 2);
    grid.addWidget(title, grid.rowCount(), 0, 1, 2);
    for (const QAction* action : group.actions) {
        const int row = grid.rowCount();
        grid.addWidget(new Label(action->iconText()), row, 0);
        grid.addLayout(createKeyCaps(*action), row, 1);
    }
}

QWidget* createShortcutColumns(const std::vector<ShortcutSheet::Group>& groups, int count)
{
    auto* sheet = new QWidget;
    auto* across = new QHBoxLayout(sheet);
    across->setContentsMargins(0, 0, 8, 0);
    across->setSpacing(40);
    std::vector<QGridLayout*> columns(count);
    for (QGridLayout*& column : columns) {
        column = new QGridLayout;
        column->setHorizontalSpacing(16);
        column->setVerticalSpacing(5);
        column->setAlignment(Qt::AlignTop);
        across->addLayout(column);
    }
    QSet<QString> listed;
    for (const ShortcutSheet::Group& group : groups) {
        if (const QList<QAction*> actions = takeUnlisted(group.actions, listed); !actions.isEmpty()) {
            addShortcuts(*std::ranges::min(columns, {}, &QGridLayout::rowCount), {group.title, actions});
        }
    }
    return sheet;
}

} // namespace

ShortcutSheet::ShortcutSheet(const std::vector<Group>& groups, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    const QSize room = screen()->availableSize() - QSize(16, 48);
    constexpr QSize aroundSheet(64, 72);
    QWidget* sheet = createShortcutColumns(groups, 3);
    for (int count = 2; count > 0 && (sheet->sizeHint() + aroundSheet).width() > room.width(); --count) {
        delete std::exchange(sheet, createShortcutColumns(groups, count));
    }

    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(windowTitle());
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(sheet);
    resize((sheet->sizeHint() + aroundSheet).boundedTo(room));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 4, 24, 16);
    layout->setSpacing(16);
    layout->addWidget(scroll);
    layout->addWidget(buttons);
}

} // namespace yarnscope
