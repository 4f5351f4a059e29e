#include "widgets/common/form_dialog.h"

#include "core/wording/notices.h"
#include "widgets/common/label.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace yarnscope {

FormDialog::FormDialog(const QString& title, const QString& sentence, const QString& verb, QWidget* parent)
    : QDialog(parent), m_fields(new QGridLayout)
{
    setWindowTitle(title);
    auto* explanation = new Label(sentence, TextStyle::Body, Label::Tone::Muted);
    explanation->setWordWrap(true);
    m_fields->setHorizontalSpacing(16);
    m_fields->setVerticalSpacing(6);
    m_fields->setColumnMinimumWidth(1, 280);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    buttons->addButton(verb, QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(12);
    layout->addWidget(new Label(title, TextStyle::Title));
    layout->addWidget(explanation);
    layout->addLayout(m_fields);
    layout->addWidget(buttons);
}

void FormDialog::magnify(double factor)
{
    const QList<QWidget*> widgets = findChildren<QWidget*>();
    // Children inherit a font, so all are read before any is set.
    QList<QFont> fonts;
    for (const QWidget* widget : widgets) {
        fonts += widget->font();
        fonts.last().setPixelSize(qRound(widget->fontInfo().pixelSize() * factor));
    }
    for (qsizetype index = 0; index < widgets.size(); ++index) {
        widgets[index]->setFont(fonts[index]);
    }
}

Label* FormDialog::adopt(const QString& label, QWidget* field)
{
    field->setAccessibleName(label);
    auto* error = new Label({}, TextStyle::Small, Label::Tone::Error);
    error->setWordWrap(true);
    error->hide();
    m_errors.insert(field, error);
    return error;
}

void FormDialog::addField(const QString& label, QWidget* field)
{
    auto* name = new Label(label);
    name->setBuddy(field);
    const int row = m_fields->rowCount();
    m_fields->addWidget(name, row, 0);
    m_fields->addWidget(field, row, 1);
    m_fields->addWidget(adopt(label, field), row + 1, 1);
    if (!m_first) {
        m_first = field;
        field->setFocus();
    }
}

void FormDialog::addWideField(const QString& label, QWidget* field)
{
    const int row = m_fields->rowCount();
    if (m_first) {
        m_fields->addWidget(new Label(label, TextStyle::Strong), row, 0, 1, 2);
    } else {
        m_first = field;
    }
    m_fields->setColumnStretch(1, 1);
    m_fields->addWidget(field, row + 1, 0, 1, 2);
    m_fields->addWidget(adopt(label, field), row + 2, 0, 1, 2);
}

QLineEdit* FormDialog::addText(const QString& label, const QString& text)
{
    auto* field = new QLineEdit(text);
    field->setMaxLength(200);
    addField(label, field);
    return field;
}

std::string FormDialog::typedIn(const QLineEdit* field)
{
    return field->text().trimmed().toStdString();
}

std::string FormDialog::readName(QLineEdit* field)
{
    if (typedIn(field).empty()) {
        refuse(field, tr("This must not be empty."));
    }
    return typedIn(field);
}

void FormDialog::refuse(QWidget* field, const QString& cause)
{
    QWidget* added = field;
    while (!m_errors.contains(added)) {
        added = added->parentWidget();
    }
    if (Label* error = m_errors[added]; error->isHidden()) {
        error->setText(added == field ? cause : tr("%1: %2").arg(field->accessibleName(), cause));
        error->show();
    }
    field->setAccessibleDescription(cause);
    if (!isRefused()) {
        field->setFocus();
    }
    m_refused += field;
}

void FormDialog::refuse(QWidget* field, const Error& error)
{
    refuse(field, translate(error.text));
}

void FormDialog::accept()
{
    for (Label* error : std::as_const(m_errors)) {
        error->hide();
    }
    for (QWidget* field : std::exchange(m_refused, {})) {
        if (field) {
            field->setAccessibleDescription({});
        }
    }
    read();
    if (!isRefused()) {
        conclude();
    }
}

} // namespace yarnscope
