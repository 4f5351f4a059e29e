#include "tests/support/registry.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
#include <QCoreApplication>
using TestApplication = QCoreApplication;
#endif

int main(int argc, char** argv)
{
    // After a crash Qt Test would attach a debugger, and can then wait for it for ever.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    const TestApplication application(argc, argv);
    return yarnscope::testing::runRegisteredTests(TestApplication::arguments());
}
