#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace yarnscope::testing {

std::vector<TestFactory>& registeredTests()
{
    static std::vector<TestFactory> factories;
    return factories;
}

int runRegisteredTests(QStringList arguments)
{
    // What a test leaves unsaved must not be offered to the user.
    const QTemporaryDir state;
    qputenv("XDG_STATE_HOME", state.path().toLocal8Bit());
    const QString wanted = arguments.size() > 1 && !arguments[1].startsWith(u'-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failures = 0;
    for (const TestFactory create : registeredTests()) {
        const auto test = create();
        const QString name = QString::fromLatin1(test->metaObject()->className()).section(u':', -1);
        if (wanted.isEmpty() || name == wanted) {
            failures += QTest::qExec(test.get(), arguments);
            ++ran;
        }
    }
    if (ran == 0) {
        qCritical("No test class ran.");
    }
    return ran > 0 && failures == 0 ? 0 : 1;
}

} // namespace yarnscope::testing
