#pragma once

#include <QObject>

#include <memory>
#include <vector>

namespace yarnscope::testing {

using TestFactory = std::unique_ptr<QObject> (*)();

std::vector<TestFactory>& registeredTests();

template <class Test>
bool registerTest() noexcept
{
    registeredTests().push_back([]() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); });
    return true;
}

/// Runs the registered classes, or only the one named by the first argument. Other arguments go to Qt Test.
int runRegisteredTests(QStringList arguments);

} // namespace yarnscope::testing

#define YARNSCOPE_TEST(Test) const bool registered##Test = yarnscope::testing::registerTest<Test>();
