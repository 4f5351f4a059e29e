#include "widgets/connect/connect_dialog.h"

#include "core/model/text.h"
#include "core/session/live/cluster_book.h"
#include "core/wording/notices.h"
#include "widgets/common/banner.h"
#include "widgets/common/label.h"
#include "widgets/connect/step_list.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>

namespace yarnscope {

namespace {

QString joinedField(const std::vector<std::string>& items, const char* separator)
{
    QStringList words;
    for (const std::string& item : items) {
        words += QString::fromStdString(item);
    }
    return words.join(QLatin1StringView(separator));
}

QGridLayout* createFieldGrid()
{
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(6);
    grid->setColumnMinimumWidth(0, 108);
    grid->setColumnStretch(1, 1);
    return grid;
}

QWidget* pageOfFields(QGridLayout* grid)
{
    grid->setRowStretch(grid->rowCount(), 1);
    auto* page = new QWidget;
    page->setLayout(grid);
    return page;
}

QPushButton* createSideButton(const QString& text)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    return button;
}

} // namespace

ConnectDialog::ConnectDialog(ClusterBook& book, QWidget* parent)
    : QDialog(parent),
      m_book(book),
      m_saved(new QComboBox),
      m_forget(createSideButton(tr("Forget"))),
      m_pages(new QStackedWidget),
      m_errors(new Banner(Banner::Kind::Error)),
      m_steps(new StepList)
{
    setWindowTitle(tr("Connect to a cluster"));
    auto* sentence = new Label(tr("yarnscope only reads. Kerberos uses the ticket that you have from kinit."),
                               TextStyle::Body, Label::Tone::Muted);
    auto* form = new QVBoxLayout;
    form->setSpacing(6);
    form->addStrut(560);
    form->addLayout(createSavedRow());
    m_pages->addWidget(createMainFields());
    m_pages->addWidget(createMoreFields());
    form->addWidget(m_pages);
    form->addWidget(createPageSwitch(), 0, Qt::AlignLeft);
    form->addStretch();
    auto* columns = new QHBoxLayout;
    columns->setSpacing(20);
    columns->addLayout(form);
    columns->addWidget(m_steps);

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(12);
    layout->addWidget(new Label(windowTitle(), TextStyle::Title));
    layout->addWidget(sentence);
    layout->addLayout(columns);
    layout->addWidget(m_errors);
    layout->addWidget(createButtons());

    connect(&book, &ClusterBook::changed, this, &ConnectDialog::showSavedClusters);
    connect(&book, &ClusterBook::failed, this, &ConnectDialog::showError);
    connect(&book, &ClusterBook::filled, this, &ConnectDialog::setProfile);
    connect(&book, &ClusterBook::stepTested, m_steps, &StepList::add);
    connect(&book, &ClusterBook::tested, m_steps, &StepList::finish);
    connect(&book, &ClusterBook::checked, this, [this] { QDialog::accept(); });
    showSavedClusters();
    m_fields.at("URL")->setFocus();
}

QLayout* ConnectDialog::createSavedRow()
{
    m_saved->setAccessibleName(tr("Saved cluster"));
    m_saved->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_saved, &QComboBox::activated, this, [this](int index) {
        setRequest({.profile = index > 0 ? m_book.clusters().at(index - 1) : ClusterProfile{},
                    .proxyPassword = m_proxyPassword,
                    .since = textOf("--since")});
    });
    connect(m_saved, &QComboBox::currentIndexChanged, this, [this](int index) { m_forget->setEnabled(index > 0); });
    connect(m_forget, &QPushButton::clicked, this, [this] {
        m_book.forget(m_saved->currentText().toStdString());
        m_fields.at("--save")->clear();
    });
    QGridLayout* grid = createFieldGrid();
    grid->addWidget(new Label(tr("Saved cluster")), 0, 0);
    grid->addWidget(m_saved, 0, 1);
    grid->addWidget(m_forget, 0, 2);
    return grid;
}

QWidget* ConnectDialog::createMainFields()
{
    QGridLayout* grid = createFieldGrid();
    addField(*grid, "URL", tr("Addresses"), tr("http://rm1:8088, http://rm2:8088, or a gateway's base path"));
    QLineEdit* files = addField(*grid, "--config", tr("Configuration"), tr("yarn-site.xml; capacity-scheduler.xml"));
    files->setToolTip(tr("A yarn-site.xml fills in the addresses. A capacity-scheduler.xml tells what HTTP does not."));
    const auto fill = [this] { m_book.fill(request().profile); };
    connect(files, &QLineEdit::editingFinished, this, fill);
    addFileButton(*grid, tr("Configuration files"), true, [files, fill](const QStringList& paths) {
        const QString before = files->text().trimmed();
        files->setText((before.isEmpty() ? paths : QStringList{before} + paths).join(QStringLiteral("; ")));
        fill();
    });
    QLineEdit* certificates = addField(*grid, "--ca-file", tr("CA file"), tr("Certificates in PEM form, for https"));
    addFileButton(*grid, tr("CA file"), false,
                  [certificates](const QStringList& paths) { certificates->setText(paths.value(0)); });
    addField(*grid, "--user", tr("User"), tr("For simple authentication or a gateway"));
    addField(*grid, "password", tr("Password"), tr("For a gateway; never saved"))->setEchoMode(QLineEdit::Password);
    addField(*grid, "--since", tr("Look back"), tr("Such as 6h; 15m if the log can be read"));
    addField(*grid, "--save", tr("Save as"), tr("A name, if you want to keep these settings"));
    return pageOfFields(grid);
}

QWidget* ConnectDialog::createMoreFields()
{
    QGridLayout* grid = createFieldGrid();
    addField(*grid, "--timeline", tr("Timeline server"), tr("http://host:8188, for looking back"));
    addField(*grid, "--proxy", tr("Proxy"), tr("http://host:port, socks5://host:port or system"));
    addField(*grid, "--jmx", tr("JMX address"), tr("If a gateway serves it apart"));
    addField(*grid, "--log", tr("Log file"), tr("Found by itself; “off” reads none"));
    addField(*grid, "--timezone", tr("Log's time zone"), tr("Worked out by itself"));
    addField(*grid, "--interval", tr("Poll every"), QStringLiteral("2s"));
    addField(*grid, "--budget", tr("Request budget"), tr("20 a second"));
    addField(*grid, "--timeout", tr("Give up after"), QStringLiteral("30s"));
    addField(*grid, "--hadoop", tr("Hadoop's rules"), tr("Those nearest to the cluster's version"));
    return pageOfFields(grid);
}

QWidget* ConnectDialog::createPageSwitch()
{
    QPushButton* button = createSideButton(tr("More settings"));
    button->setFlat(true);
    button->setFont(themeFont(TextStyle::Strong));
    connect(button, &QPushButton::clicked, this, [this] { m_pages->setCurrentIndex(1 - m_pages->currentIndex()); });
    connect(m_pages, &QStackedWidget::currentChanged, button,
            [button](int page) { button->setText(page == 0 ? tr("More settings") : tr("Back to the main settings")); });
    return button;
}

void ConnectDialog::resizeEvent(QResizeEvent* event)
{
    QDialog::resizeEvent(event);
    // The test's steps widen it, which must not push it off a small screen.
    if (isVisible()) {
        move(parentWidget()->geometry().center() - rect().center());
    }
}

QWidget* ConnectDialog::createButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    QPushButton* tryOut = buttons->addButton(tr("Test"), QDialogButtonBox::ActionRole);
    tryOut->setAutoDefault(false);
    buttons->addButton(tr("Connect"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(tryOut, &QPushButton::clicked, this, &ConnectDialog::test);
    connect(buttons, &QDialogButtonBox::accepted, this, &ConnectDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

QLineEdit* ConnectDialog::addField(QGridLayout& grid, const char* option, const QString& label, const QString& hint)
{
    auto* field = m_fields[option] = new QLineEdit;
    field->setAccessibleName(label);
    field->setPlaceholderText(hint);
    auto* name = new Label(label);
    name->setBuddy(field);
    const int row = grid.count() == 0 ? 0 : grid.rowCount();
    grid.addWidget(name, row, 0);
    grid.addWidget(field, row, 1, 1, 2);
    return field;
}

void ConnectDialog::addFileButton(QGridLayout& grid, const QString& title, bool many,
                                  const std::function<void(const QStringList&)>& chosen)
{
    const int row = grid.rowCount() - 1;
    QWidget* field = grid.itemAtPosition(row, 1)->widget();
    QPushButton* button = createSideButton(tr("Choose…"));
    button->setAccessibleName(tr("Choose: %1").arg(title));
    grid.removeWidget(field);
    grid.addWidget(field, row, 1);
    grid.addWidget(button, row, 2);
    m_forget->setMinimumWidth(button->sizeHint().width());
    connect(button, &QPushButton::clicked, this, [this, title, many, chosen] {
        auto* files = new QFileDialog(this, title);
        files->setAttribute(Qt::WA_DeleteOnClose);
        files->setFileMode(many ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
        connect(files, &QFileDialog::filesSelected, this, chosen);
        files->open();
    });
}

std::string ConnectDialog::textOf(const char* option) const
{
    return m_fields.at(option)->text().trimmed().toStdString();
}

ClusterRequest ConnectDialog::request() const
{
    std::string addresses = textOf("URL");
    std::ranges::replace(addresses, ' ', ',');
    ClusterRequest request{.profile = {.name = textOf("--save"),
                                       .addresses = splitList(addresses),
                                       .configurations = splitList(textOf("--config"), ';')},
                           .password = m_fields.at("password")->text().toStdString(),
                           .proxyPassword = m_proxyPassword,
                           .since = textOf("--since")};
    for (const ProfileField& field : profileFields) {
        request.profile.*field.member = textOf(field.option);
    }
    return request;
}

void ConnectDialog::setRequest(const ClusterRequest& request)
{
    m_book.stopTest();
    m_steps->hide();
    setProfile(request.profile);
    m_fields.at("password")->setText(QString::fromStdString(request.password));
    m_fields.at("--since")->setText(QString::fromStdString(request.since));
    m_proxyPassword = request.proxyPassword;
    showSavedClusters();
}

void ConnectDialog::setProfile(const ClusterProfile& profile)
{
    m_errors->setMessages({});
    m_fields.at("--save")->setText(QString::fromStdString(profile.name));
    m_fields.at("URL")->setText(joinedField(profile.addresses, ", "));
    m_fields.at("--config")->setText(joinedField(profile.configurations, "; "));
    for (const ProfileField& field : profileFields) {
        m_fields.at(field.option)->setText(QString::fromStdString(profile.*field.member));
    }
}

void ConnectDialog::showSavedClusters()
{
    m_saved->clear();
    m_saved->addItem(tr("A new cluster"));
    for (const ClusterProfile& profile : m_book.clusters()) {
        m_saved->addItem(QString::fromStdString(profile.name));
        if (profile.name == textOf("--save")) {
            m_saved->setCurrentIndex(m_saved->count() - 1);
        }
    }
}

void ConnectDialog::showError(const Notice& error)
{
    Notice shown = error;
    if (const auto field = m_fields.find(error.origin.file); field != m_fields.end()) {
        shown.origin.file = field->second->accessibleName().toStdString();
        m_pages->setCurrentWidget(field->second->parentWidget());
        field->second->setFocus();
    }
    m_errors->setMessages({describe(shown)});
}

void ConnectDialog::test()
{
    m_errors->setMessages({});
    m_steps->begin();
    m_book.test(request());
}

void ConnectDialog::accept()
{
    m_book.checkAndSave(request());
}

void ConnectDialog::done(int result)
{
    m_book.stopTest();
    m_book.disconnect(this);
    QDialog::done(result);
}

} // namespace yarnscope
