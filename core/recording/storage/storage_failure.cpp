#include "core/recording/storage/storage_failure.h"

namespace yarnscope {

void failAsDamaged()
{
    throw StorageFailure(phrase("Recording", "The recording is damaged or cut short."));
}

} // namespace yarnscope
