#include "core/model/ensure.h"

#include <cstdlib>
#include <iostream>

namespace yarnscope {

void invariantBroken(const char* condition, const char* file, int line)
{
    std::cerr << file << ':' << line << ": broken invariant: " << condition << '\n';
    std::abort();
}

} // namespace yarnscope
