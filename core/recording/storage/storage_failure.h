#pragma once

#include "core/model/result.h"

#include <exception>
#include <new>
#include <type_traits>

namespace yarnscope {

/// Almost any line that touches the file can fail, and none can recover. So the code below Recorder and Reader
/// throws this, and guarded() turns it into an Error.
class StorageFailure : public std::exception {
public:
    explicit StorageFailure(Phrase cause) : m_cause(std::move(cause)) {}

    [[nodiscard]] const Phrase& cause() const { return m_cause; }
    [[nodiscard]] const char* what() const noexcept override { return m_cause.source; }

private:
    Phrase m_cause;
};

[[noreturn]] void failAsDamaged();

inline void requireIntact(bool condition)
{
    if (!condition) {
        failAsDamaged();
    }
}

/// Runs `action`, and names `path` in its failure.
template <class Action, class Value = std::invoke_result_t<Action>>
Result<Value> guarded(const std::string& path, const Action& action)
{
    try {
        if constexpr (std::is_void_v<Value>) {
            action();
            return {};
        } else {
            return action();
        }
    } catch (const StorageFailure& thrown) {
        return failure({.file = path}, thrown.cause());
    } catch (const std::bad_alloc&) {
        return failure({.file = path}, phrase("Recording", "There is not enough memory for this recording."));
    }
}

} // namespace yarnscope
