#include "core/cluster/http/allowed_paths.h"

#include <QRegularExpression>

namespace yarnscope {

bool isAllowedPath(std::string_view path)
{
    static const QRegularExpression allowed(QRegularExpression::anchoredPattern(QStringLiteral(R"(
              /ws/v1/cluster/(info|metrics|scheduler|scheduler-conf|nodes|userinfo|get-node-labels)
            | /ws/v1/cluster/apps(\?(states|deSelects|finishedTimeBegin)=[\w,&=]+)?
            | /ws/v1/cluster/apps/application_\d+_\d+(/appattempts(/appattempt_\d+_\d+_\d+/containers)?)?
            | /ws/v1/timeline/YARN_(APPLICATION|APPLICATION_ATTEMPT|CONTAINER)\?[\w&=]+
            | /ws/v2/timeline/(health|apps/application_\d+_\d+/entities/YARN_CONTAINER\?[\w&=%.~-]+)
            | /jmx\?qry=Hadoop:service=ResourceManager,name=[\w,*]+
            | /conf
            | /logs/(\w[\w.-]*)?
        )")),
                                            QRegularExpression::ExtendedPatternSyntaxOption);
    return allowed.match(QString::fromUtf8(path)).hasMatch();
}

} // namespace yarnscope
