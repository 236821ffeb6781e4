#pragma once

#include <memory>

namespace fox {

template <auto release>
struct Releaser {
    template <class T>
    void operator()(T* resource) const {
        release(resource);
    }
};

// Owns something from a C library.
template <class T, auto release>
using Handle = std::unique_ptr<T, Releaser<release>>;

}  // namespace fox
