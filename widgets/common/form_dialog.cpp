#include "widgets/common/form_dialog.h"

#include "core/wording/notices.h"
#include "widgets/common/label.h"

#include <QDialogButtonBox>
#include <QGridLayout>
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

void FormDialog::addField(const QString& label, QWidget* field)
{
    auto* name = new Label(label);
    name->setBuddy(field);
    field->setAccessibleName(label);
    auto* error = new Label({}, TextStyle::Small, Label::Tone::Error);
    error->setWordWrap(true);
    error->hide();

    const int row = m_fields->rowCount();
    m_fields->addWidget(name, row, 0);
    m_fields->addWidget(field, row, 1);
    m_fields->addWidget(error, row + 1, 1);
    if (m_errors.isEmpty()) {
        field->setFocus();
    }
    m_errors.insert(field, error);
}

void FormDialog::refuse(QWidget* field, const QString& cause)
{
    m_errors[field]->setText(cause);
    m_errors[field]->show();
    field->setAccessibleDescription(cause);
    if (!std::exchange(m_refused, true)) {
        field->setFocus();
    }
}

void FormDialog::refuse(QWidget* field, const Error& error)
{
    refuse(field, translate(error.text));
}

void FormDialog::accept()
{
    m_refused = false;
    for (const auto& [field, error] : m_errors.asKeyValueRange()) {
        error->hide();
        field->setAccessibleDescription({});
    }
    read();
    if (!m_refused) {
        QDialog::accept();
    }
}

} // namespace yarnscope
