#include "app/window/language_menu.h"

#include "app/window/documents.h"
#include "app/window/language.h"
#include "app/window/preferences.h"

#include <QActionGroup>
#include <QMessageBox>
#include <QPushButton>

namespace yarnscope {

LanguageMenu::LanguageMenu(Preferences& preferences, Documents& documents, QWidget& window, QWidget* parent)
    : QMenu(tr("Lan&guage"), parent), m_preferences(preferences), m_documents(documents), m_window(window)
{
    auto* choices = new QActionGroup(this);
    const auto offer = [&](const QString& name, const QString& code) {
        QAction* choice = addAction(name, this, [this, code] { choose(code); });
        choice->setCheckable(true);
        choice->setChecked(code == languageNamed(preferences.language()));
        choices->addAction(choice);
    };
    offer(tr("As the &System"), {});
    for (const Language& language : languages) {
        offer(QString::fromUtf8(language.name), QString::fromLatin1(language.code));
    }
}

void LanguageMenu::choose(const QString& code)
{
    m_preferences.setLanguage(code);
    auto* question = new QMessageBox(QMessageBox::NoIcon, tr("Language"), tr("Reopen the window in this language?"),
                                     QMessageBox::NoButton, &m_window);
    question->setInformativeText(tr("That closes what is open. Otherwise the language changes at the next start."));
    QPushButton* now = question->addButton(tr("Reopen"), QMessageBox::AcceptRole);
    question->addButton(tr("Later"), QMessageBox::RejectRole);
    question->setDefaultButton(now);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QDialog::finished, this, [this, question, now] {
        if (question->clickedButton() == now) {
            m_documents.confirmLoss([this] { closeWindow(); });
        }
    });
    question->open();
}

void LanguageMenu::closeWindow()
{
    m_wantsNewWindow = true;
    m_documents.discardChanges();
    QMetaObject::invokeMethod(&m_window, &QWidget::close, Qt::QueuedConnection);
}

} // namespace yarnscope
