#include "widgets/common/source_viewer.h"

#include "core/wording/notices.h"
#include "widgets/common/label.h"

#include <QAbstractTextDocumentLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPromise>
#include <QPushButton>
#include <QTextBlock>
#include <QThreadPool>
#include <QVBoxLayout>

namespace yarnscope {

SourceViewer::SourceViewer(Origin origin, std::string subject, QWidget* parent)
    : QDialog(parent),
      m_origin(std::move(origin)),
      m_subject(std::move(subject)),
      m_place(new Label({}, TextStyle::Strong)),
      m_text(new QPlainTextEdit),
      m_locate(new QPushButton(tr("Locate the File…")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Source"));
    resize(1040, 560);
    m_place->setElided();
    m_text->setReadOnly(true);
    m_text->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setAccessibleName(tr("The cited line and its neighbours"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_locate, QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(12);
    layout->addWidget(m_place);
    layout->addWidget(m_text);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_locate, &QPushButton::clicked, this, &SourceViewer::locate);
    connect(&m_reading, &QFutureWatcherBase::resultReadyAt, this, [this] {
        const Result<SourceExcerpt> excerpt = m_reading.result();
        m_locate->setVisible(!excerpt);
        if (excerpt) {
            showExcerpt(*excerpt);
        } else {
            m_text->setPlaceholderText(translate(excerpt.error().text));
        }
    });
    read();
}

SourceViewer::~SourceViewer()
{
    m_reading.cancel();
}

void SourceViewer::read()
{
    m_place->setText(describe(m_origin));
    m_text->setPlaceholderText(tr("Reading…"));
    m_locate->hide();
    const auto promise = std::make_shared<QPromise<Result<SourceExcerpt>>>();
    promise->start();
    m_reading.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, origin = m_origin, subject = m_subject] {
        promise->addResult(readSourceExcerpt(origin, subject, [&] { return promise->isCanceled(); }));
        promise->finish();
    });
}

void SourceViewer::locate()
{
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Locate the File")); !path.isEmpty()) {
        m_origin.file = path.toStdString();
        read();
    }
}

void SourceViewer::showExcerpt(const SourceExcerpt& excerpt)
{
    const auto digits = static_cast<int>(QString::number(excerpt.firstLine + std::ssize(excerpt.lines)).size());
    QTextCursor cursor(m_text->document());
    QTextCharFormat number;
    number.setForeground(theme().muted);
    for (std::size_t index = 0; index < excerpt.lines.size(); ++index) {
        if (index > 0) {
            cursor.insertBlock();
        }
        cursor.insertText(QStringLiteral("%1  ").arg(excerpt.firstLine + static_cast<qint64>(index), digits), number);
        cursor.insertText(QString::fromStdString(excerpt.lines[index]), {});
    }
    // Lines are wrapped only on demand, and scrolling counts wrapped lines.
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        m_text->document()->documentLayout()->blockBoundingRect(block);
    }
    QTextEdit::ExtraSelection cited{
        .cursor = QTextCursor(m_text->document()->findBlockByNumber(static_cast<int>(excerpt.cited))), .format = {}};
    m_text->setTextCursor(cited.cursor);
    m_text->centerCursor();
    cited.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cited.format.setBackground(theme().selection);
    m_text->setExtraSelections({cited});
}

} // namespace yarnscope
