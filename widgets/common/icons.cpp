#include "widgets/common/icons.h"

#include "core/model/ensure.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace yarnscope {

namespace {

class LineIconEngine : public QIconEngine {
public:
    LineIconEngine(QString name, QPalette::ColorRole role) : m_name(std::move(name)), m_role(role) {}

    QIconEngine* clone() const override { return new LineIconEngine(m_name, m_role); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QString colour = QApplication::palette().color(group, m_role).name();
        const QString key = QStringLiteral("icon %1 %2 %3 %4").arg(m_name, colour).arg(size.width()).arg(size.height());
        QPixmap picture;
        if (!size.isEmpty() && !QPixmapCache::find(key, &picture)) {
            picture = render(size, colour);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QPixmap render(const QSize& size, const QString& colour) const
    {
        QFile file(QStringLiteral(":/icons/%1.svg").arg(m_name));
        ENSURE(file.open(QIODevice::ReadOnly));
        QSvgRenderer drawing(file.readAll().replace("currentColor", colour.toLatin1()));
        drawing.setAspectRatioMode(Qt::KeepAspectRatio);
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        drawing.render(&painter);
        painter.end();
        return picture;
    }

    QString m_name;
    QPalette::ColorRole m_role;
};

} // namespace

QIcon lineIcon(const char* name, QPalette::ColorRole role)
{
    return QIcon(new LineIconEngine(QString::fromLatin1(name), role));
}

} // namespace yarnscope
