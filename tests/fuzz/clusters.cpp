#include "core/cluster/connection/saved_clusters.h"
#include "tests/fuzz/fuzz.h"

void yarnscope::fuzz::read(std::string_view bytes)
{
    std::ignore = readSavedClusters(fileOf(bytes));
}
