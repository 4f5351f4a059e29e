#include "widgets/shortcuts/shortcut_sheet.h"

#include "widgets/common/label.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QSet>

namespace yarnscope {

namespace {

QString keysOf(const QAction& action)
{
    QStringList keys;
    for (const QKeySequence& key : action.shortcuts()) {
        keys += key.toString(QKeySequence::NativeText);
    }
    return keys.join(QStringLiteral("  ·  "));
}

void addShortcuts(QGridLayout& grid, const ShortcutSheet::Group& group)
{
    auto* title = new Label(group.title, TextStyle::Strong);
    title->setContentsMargins(0, 12, 0, 2);
    grid.addWidget(title, grid.rowCount(), 0, 1, 2);
    QSet<QString> listed;
    for (const QAction* action : group.actions) {
        const QString keys = keysOf(*action);
        // Sibling views each have their own action for one key.
        if (keys.isEmpty() || listed.contains(keys)) {
            continue;
        }
        listed.insert(keys);
        const int row = grid.rowCount();
        grid.addWidget(new Label(action->iconText()), row, 0);
        grid.addWidget(new Label(keys, TextStyle::Small, Label::Tone::Muted), row, 1, Qt::AlignRight);
    }
}

} // namespace

ShortcutSheet::ShortcutSheet(const std::vector<Group>& groups, QWidget* parent) : QDialog(parent)
{
    constexpr int rowsInColumn = 18;
    setWindowTitle(tr("Keyboard Shortcuts"));
    auto* columns = new QHBoxLayout;
    columns->setSpacing(48);
    QGridLayout* column = nullptr;
    for (const Group& group : groups) {
        if (!column || column->rowCount() + group.actions.size() > rowsInColumn) {
            column = new QGridLayout;
            column->setHorizontalSpacing(24);
            column->setVerticalSpacing(6);
            column->setAlignment(Qt::AlignTop);
            columns->addLayout(column);
        }
        addShortcuts(*column, group);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 4, 24, 16);
    layout->setSpacing(16);
    layout->addLayout(columns);
    layout->addWidget(buttons);
}

} // namespace yarnscope
