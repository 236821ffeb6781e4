#pragma once

#include <memory>

namespace fox {

// A deleter that calls a C library's function.
template <auto release>
struct HandleDeleter {
    template <class T>
    void operator()(T* resource) const {
        release(resource);
    }
};

// Owns a resource from a C library, and frees it with `release`.
template <class T, auto release>
using Handle = std::unique_ptr<T, HandleDeleter<release>>;

}  // namespace fox
