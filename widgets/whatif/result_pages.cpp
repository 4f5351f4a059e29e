#include "widgets/whatif/result_pages.h"

#include "core/session/whatif/change_xml.h"
#include "core/wording/notices.h"
#include "core/wording/whatif/comparison_tables.h"
#include "core/wording/whatif/verdict_words.h"
#include "widgets/common/label.h"
#include "widgets/common/layouts.h"

#include <QClipboard>
#include <QFileDialog>
#include <QFontDatabase>
#include <QGridLayout>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>

namespace yarnscope {

namespace {

Label* createParagraph(const QString& text, Label::Tone tone = Label::Tone::Normal)
{
    auto* paragraph = new Label(text, TextStyle::Body, tone);
    paragraph->setWordWrap(true);
    paragraph->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return paragraph;
}

} // namespace

AssumptionsPage::AssumptionsPage(QWidget* parent)
    : QScrollArea(parent),
      m_notes(new QVBoxLayout),
      m_errorSentence(createParagraph({}, Label::Tone::Muted)),
      m_errors(new QGridLayout)
{
    setAccessibleName(tr("Assumptions"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setWidget(new QWidget);
    fillWith(*widget(), QPalette::Base);
    m_notes->setSpacing(8);
    m_errors->setHorizontalSpacing(16);
    auto* assumed = new QVBoxLayout;
    assumed->addWidget(new Label(tr("What was assumed"), TextStyle::Strong));
    assumed->addLayout(m_notes);
    assumed->addStretch();
    auto* error = new QVBoxLayout;
    error->addWidget(new Label(tr("The baseline against the recording"), TextStyle::Strong));
    error->addWidget(m_errorSentence);
    error->addLayout(m_errors);
    error->addStretch();
    auto* layout = new QHBoxLayout(widget());
    layout->setContentsMargins(16, 12, 16, 12);
    layout->setSpacing(32);
    for (QVBoxLayout* column : {assumed, error}) {
        column->setSpacing(8);
        layout->addLayout(column, 1);
    }
}

void AssumptionsPage::present(const ShownVariant& shown)
{
    clearLayout(*m_notes);
    const std::vector<Notice> caveats = whatif::caveatsOf(*shown.comparison, shown.variant());
    for (const Notice& caveat : caveats) {
        m_notes->addWidget(createParagraph(translate(caveat.text)));
    }
    if (caveats.empty()) {
        m_notes->addWidget(createParagraph(tr("Nothing had to be assumed."), Label::Tone::Muted));
    }
    m_errorSentence->setText(shown.comparison->errors ? whatif::describeBaselineError(*shown.comparison)
                                                      : tr("A simulation is forked exactly."));
    clearLayout(*m_errors);
    const auto& errors = shown.comparison->errors;
    const whatif::TextTable table = errors && !errors->empty() ? whatif::errorTable(*errors) : whatif::TextTable();
    for (int row = 0; row < std::ssize(table); ++row) {
        for (int column = 0; column < table[row].size(); ++column) {
            m_errors->addWidget(new Label(table[row][column], row == 0 ? TextStyle::Small : TextStyle::Body,
                                          row == 0 ? Label::Tone::Muted : Label::Tone::Normal),
                                row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        }
    }
}

ChangePage::ChangePage(QWidget* parent)
    : QWidget(parent),
      m_rollout(createParagraph({})),
      m_saved(new Label({}, TextStyle::Small, Label::Tone::Muted)),
      m_xml(new QPlainTextEdit)
{
    m_xml->setReadOnly(true);
    m_xml->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_xml->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_xml->setAccessibleName(tr("The change as XML"));
    m_saved->setObjectName("saved");
    auto* copy = new QPushButton(tr("Copy"));
    auto* save = new QPushButton(tr("Save…"));
    save->setObjectName("saveXml");
    connect(copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_xml->toPlainText()); });
    connect(save, &QPushButton::clicked, this, &ChangePage::askToSave);

    auto* header = new QHBoxLayout;
    header->addWidget(m_rollout, 1);
    header->addWidget(m_saved);
    for (QPushButton* button : {copy, save}) {
        button->setAutoDefault(false);
        header->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 8, 16, 16);
    layout->setSpacing(8);
    layout->addLayout(header);
    layout->addWidget(m_xml);
}

void ChangePage::present(const ShownVariant& shown)
{
    const whatif::Plan& plan = shown.variant().plan;
    m_rollout->setText(plan.changes.empty() ? tr("No setting differs.") : whatif::describeRollout(plan.rollout));
    m_xml->setPlainText(QString::fromUtf8(whatif::changeXml(plan)));
    m_saved->clear();
}

void ChangePage::showSaved(const QString& path)
{
    m_saved->setText(tr("Saved as %1").arg(QFileInfo(path).fileName()));
}

void ChangePage::askToSave()
{
    auto* dialog = new QFileDialog(this, tr("Save the Change"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(tr("Hadoop configuration (*.xml)"));
    dialog->setDefaultSuffix(QStringLiteral("xml"));
    dialog->selectFile(QStringLiteral("what-if.xml"));
    connect(dialog, &QFileDialog::fileSelected, this, &ChangePage::saveRequested);
    dialog->open();
}

} // namespace yarnscope
