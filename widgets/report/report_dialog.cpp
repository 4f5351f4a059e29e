#include "widgets/report/report_dialog.h"

#include "core/wording/import_report.h"
#include "core/wording/notices.h"
#include "widgets/common/label.h"
#include "widgets/common/layouts.h"
#include "widgets/common/source_viewer.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace yarnscope {

namespace {

/// A folder of thousands of foreign files must not make as many widgets. Copy gives them all.
constexpr std::size_t mostNotesShown = 100;

QWidget* createPlace(const Origin& origin, QWidget* dialog)
{
    Origin brief = origin;
    brief.file = QFileInfo(QString::fromStdString(origin.file)).fileName().toStdString();
    brief.column = 0;
    const QString name = dialog->fontMetrics().elidedText(describe(brief), Qt::ElideMiddle, 200);
    QWidget* place = nullptr;
    if (origin.line > 0) {
        auto* link = new QPushButton(QString(name).replace(u'&', QStringLiteral("&&")));
        link->setFlat(true);
        link->setAutoDefault(false);
        link->setCursor(Qt::PointingHandCursor);
        QObject::connect(link, &QPushButton::clicked, dialog,
                         [origin, dialog] { (new SourceViewer(origin, {}, dialog))->show(); });
        place = link;
    } else {
        place = new Label(name, TextStyle::Small, Label::Tone::Muted);
    }
    place->setToolTip(plainToolTip(describe(origin)));
    return place;
}

void addReportSection(QVBoxLayout& page, const ReportSection& section, QWidget* dialog)
{
    page.addWidget(new Label(section.heading, TextStyle::Strong));
    for (std::size_t index = 0; index < std::min(section.notes.size(), mostNotesShown); ++index) {
        const Notice& note = section.notes[index];
        auto* text = new Label(translate(note.text));
        text->setWordWrap(true);
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        auto* row = new QHBoxLayout;
        row->setSpacing(16);
        row->addWidget(text, 1);
        if (!note.origin.file.empty()) {
            row->addWidget(createPlace(note.origin, dialog), 0, Qt::AlignTop);
        }
        page.addLayout(row);
    }
    if (section.notes.size() > mostNotesShown) {
        const int more = static_cast<int>(section.notes.size() - mostNotesShown);
        page.addWidget(new Label(ReportDialog::tr("Copy gives %Ln more note(s).", nullptr, more), TextStyle::Body,
                                 Label::Tone::Muted));
    }
    page.addSpacing(14);
}

} // namespace

ReportDialog::ReportDialog(const ImportReport& report, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Source Report"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* content = new QWidget;
    fillWith(*content, QPalette::Base);
    auto* page = new QVBoxLayout(content);
    page->setContentsMargins(24, 18, 24, 4);
    page->setSpacing(6);
    for (const ReportSection& section : sectionsOf(report)) {
        addReportSection(*page, section, this);
    }
    page->addStretch();

    auto* area = new QScrollArea;
    area->setAccessibleName(windowTitle());
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->setContentsMargins(24, 12, 24, 12);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [text = describe(report)] { QApplication::clipboard()->setText(text); });
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    stackIn(*this, {area, createDivider(), buttons});
    resize(820, 600);
}

} // namespace yarnscope
