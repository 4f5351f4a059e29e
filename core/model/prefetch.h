#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

/// A large cluster does not fit the processor's cache, and waiting for memory is then most of a run. These ask for
/// memory ahead of its use, so that the waits overlap. They change no result.
namespace yarnscope {

inline void prefetchBytes(const void* start, std::size_t count)
{
    constexpr std::size_t lineBytes = 64;
    const auto* const bytes = static_cast<const char*>(start);
    for (std::size_t offset = 0; offset < count; offset += lineBytes) {
        __builtin_prefetch(bytes + offset);
    }
    if (count > sizeof(void*)) {
        __builtin_prefetch(bytes + count - 1);
    }
    // GCC takes a function that only prefetches for one without effect, and drops the calls.
    asm volatile("");
}

template <class Object>
void prefetch(const Object& object)
{
    prefetchBytes(&object, sizeof(Object));
}

/// The object as far as its member `end`, which is left out.
void prefetchUpTo(const auto& object, const auto& end)
{
    prefetchBytes(&object, reinterpret_cast<const char*>(&end) - reinterpret_cast<const char*>(&object));
}

/// The start of the array; of an empty one, where its first element will be.
template <class Element>
void prefetchElements(const std::vector<Element>& elements)
{
    constexpr std::size_t mostBytes = 512;
    prefetchBytes(elements.data(),
                  std::min(std::min(elements.size() + 1, elements.capacity()) * sizeof(Element), mostBytes));
}

} // namespace yarnscope
